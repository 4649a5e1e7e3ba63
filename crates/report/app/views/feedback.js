// What one student may know of their own entry.

import { resultBar } from "joute/charts";
import { card, explanation, figures, h } from "joute/dom";
import { list, number, percent, rating } from "joute/format";
import { replayLink } from "joute/frame";
import { table } from "joute/table";
import { checkList, faultList, opponentNames } from "joute/views/faults";
import { historyCard } from "joute/views/history";
import { named, t } from "joute/words";

const FIRST_DEFEATS = 15;

/** The page that `joute report` writes. @param {import("joute/main").Context} context */
export async function feedbackView({ documents }) {
  const feedback = await documents.json("feedback.json");
  return feedbackCards(feedback, { watch: (...link) => replayLink(documents, ...link) });
}

/**
 * @param {object} feedback
 * @param {object} options
 * @param {import("joute/views/faults").Watch} options.watch
 * @param {boolean} [options.withChecks] False on a page that shows the admission tests already.
 */
export function feedbackCards(feedback, { watch, withChecks = true }) {
  const { names, marks, panel, entry } = feedback;
  return [
    heading(feedback),
    marks && card(t("feedback.marks"), markList(marks, feedback)),
    panel.length > 0 && card(t("feedback.panel"), panelTable(panel)),
    entry?.remarks.length > 0 && card(t("remarks"), entry.remarks.map((remark) => explanation("div.detail", remark))),
    entry && historyCard(entry.history),
    withChecks && entry?.checks.length > 0 && card(t("admission"), checkList(entry.checks)),
    entry?.fault_counts.length > 0 && card(t("faults"), faultList(entry, names, watch)),
    entry?.defeat_count > 0 && card(t("feedback.defeats"), defeats(entry, names, watch)),
  ];
}

/** @param {object} feedback */
function heading({ name, status, is_provisional: isProvisional, ranked, marks, entry }) {
  const row = entry?.row;
  const outOf = (own, all) => [number(own), h("small.muted", {}, ` / ${number(all)}`)];
  const counts = ["wins", "draws", "losses", "voids", "faults"].filter((key) => key !== "voids" || row?.voids > 0);
  return h("section.card.entry", { id: "feedback" },
    h("h2", {}, h("bdi", {}, name), h("span.badge", { class: status !== "ranked" && "bad" }, t(`feedback.${status}`))),
    status === "missing" && h("p.reason", {}, t("feedback.nothing")),
    entry?.disqualification && explanation("div.reason", entry.disqualification),
    (marks || row) && figures([
      marks && [t("feedback.mark"), outOf(marks.total, marks.out_of)],
      row && [t("rank"), outOf(row.rank, ranked)],
      row?.rating !== undefined && [t("rating"), rating(row)],
      ...counts.map((key) => row && [t(key), number(row[key])]),
    ]),
    row && resultBar(row),
    row && row.wins > 0 && row.losses + row.faults + entry.defeat_count === 0 && h("p.note", {}, t("feedback.unbeaten")),
    isProvisional && h("p.note", {}, t("feedback.provisional")));
}

/** @param {{lines: object[]}} marks @param {object} feedback */
function markList({ lines }, { status }) {
  const line = ({ mark, score, is_earned: isEarned }) =>
    h("li", { class: isEarned ? "passed" : "refused" },
      h("span.sign", { role: "img", "aria-label": t(isEarned ? "feedback.earned" : "feedback.notEarned") }, isEarned ? "✓" : "✕"),
      h("div", {},
        condition(mark),
        mark.wins !== null && score.matches > 0 && h("p", {}, t("feedback.won", score.wins, score.matches, percent(score.wins / score.matches)))),
      h("strong", {}, number(isEarned ? mark.points : 0), h("span.muted", {}, ` / ${number(mark.points)}`)));
  return [
    h("ul.checks.marks", {}, lines.map(line)),
    status !== "ranked" && h("p.note", {}, t("feedback.onlyRanked")),
  ];
}

/** @param {{wins: {percent: number} | null, against: string | null, map: string | null}} mark */
function condition({ wins, against, map }) {
  if (wins === null) return t("feedback.beAdmitted");
  return t("feedback.winShare", number(wins.percent / 100, { style: "percent", maximumFractionDigits: 4 }), against, map);
}

/** @param {object[]} panel */
function panelTable(panel) {
  return table("panel", [
    { key: "opponent", isText: true, cell: ({ name }) => h("bdi", {}, name) },
    panel.some(({ map }) => map) && { key: "map", isText: true, cell: ({ map }) => h("bdi", {}, map) },
    { key: "wins", cell: ({ wins, matches }) => `${number(wins)} / ${number(matches)}` },
    { key: "results", isText: true, cell: ({ wins, matches }) => shareBar(wins / matches) },
  ], panel);
}

/** @param {number} share */
function shareBar(share) {
  return h("span.results", { role: "img", "aria-label": percent(share) }, h("i.wins", { style: `width: ${100 * share}%` }));
}

/** @param {object} entry @param {string[]} names @param {import("joute/views/faults").Watch} watch */
function defeats({ defeats: rows, defeat_count: count }, names, watch) {
  const opponents = (row) => list(row.opponents.map((place) => names[place]));
  return [
    table("defeats", [
      { key: "match", isText: true, rising: true, by: (row) => row.number, cell: (row) => watch(row.number, t("numbered", row.number)) },
      { key: "opponent", isText: true, rising: true, by: opponents, cell: (row) => opponentNames(row.opponents, names) },
      rows.some(({ map }) => map) && { key: "map", isText: true, rising: true, by: (row) => row.map, cell: (row) => h("bdi", {}, row.map) },
      { key: "seat", isExtra: true, rising: true, by: (row) => row.seat, cell: (row) => row.seat + 1 },
      { key: "score", by: (row) => row.scores[0] - row.scores[1], cell: (row) => row.scores.map((score) => number(score)).join(" – ") },
      rows.some(({ fault }) => fault) && { key: "faults", isText: true, cell: ({ fault }) => fault && h("span.badge.bad", {}, named("fault", fault)) },
    ], rows, { firstRows: FIRST_DEFEATS }),
    rows.length < count && h("p.note", {}, t("feedback.defeatsOf", rows.length, count)),
  ];
}
