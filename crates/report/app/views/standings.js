// The ranking, and how it came about.

import { ratingPlots, resultBar } from "joute/charts";
import { isServed, wholePage } from "joute/documents";
import { card, explanation, facts, fill, h, save } from "joute/dom";
import { lead, number, signed, time } from "joute/format";
import { entryLink, notice } from "joute/frame";
import { live } from "joute/live";
import { featured } from "joute/replay/featured";
import { link } from "joute/route";
import { table } from "joute/table";
import { settingsCard } from "joute/views/settings";
import { endingName, t } from "joute/words";

const PODIUM = 3;

/** @param {import("joute/main").Context} context */
export async function standingsView(context) {
  const part = (draw) => live(context, () => draw(context.summary));
  const top = await part(leaders);
  return [
    isServed ? h("div.headline", {}, top, h("section.card", {}, featured(context))) : top,
    await part((summary) => [
      summary.standings.length > 0 && card("", ranking(summary), h("p.note", {}, notes(summary))),
      summary.remarks.length > 0 && card(t("remarks"), reasons(summary.remarks, "remark")),
      summary.disqualified.length > 0 && card(t("disqualified"), reasons(summary.disqualified, "reason")),
    ]),
    h("div.columns", {}, await part((summary) => [settingsCard(summary), summary.matches > 0 && endings(summary)]), exports(context)),
  ];
}

/** @param {object} summary */
function leaders(summary) {
  const { seats, scheduled, standings, names, matches } = summary;
  if (names.length === 0) return !isServed && notice(t("notStarted"));
  if (seats > 2 && scheduled === 0 && standings.length < seats) return notice(t("tooFew", seats));
  return matches > 0 && standings.length > 1 && podium(summary);
}

/** @param {object} summary */
function notes(summary) {
  return [basis(summary), summary.seats > 2 && t("groupNote"), t("ratingNote")].filter(Boolean).join(" ");
}

/** @param {{rating: number, rating_interval: number[]}} row */
export function rating(row) {
  return [signed(row.rating), h("small.muted", {}, ` ±\u00a0${number(Math.round(row.rating_interval[1] - row.rating))}`)];
}

/** @param {object[]} rows */
function isScaled(rows) {
  return rows.some((row) => "scaled" in row);
}

/** What the order is based on. @param {object} summary */
function basis({ gauntlet, names: [first], standings, matches, scheduled }) {
  if (!gauntlet) return t(isScaled(standings) ? "byScaled" : "byPoints");
  if (!standings.some((row) => row.name === first)) return t("byNothing", first);
  return matches < scheduled ? `${t("byLead", first)} ${t("projectedLead")}` : t("byLead", first);
}

/** @param {object} summary */
function podium({ standings, gauntlet, names }) {
  const merit = (row) => gauntlet
    ? [h("strong", {}, lead(row.lead)), " ", t("leadOver", names[0])]
    : [h("strong", {}, number(row.scaled ?? row.points)), " ", "scaled" in row ? t("scaledUnit") : t("pointUnit", row.points)];
  return h("ol.podium", {}, standings.slice(0, PODIUM).map((row) =>
    h("li.card", {},
      h(`span.medal.rank${row.rank}`, {}, row.rank),
      h("div", {}, entryLink(row.name), h("p", {}, merit(row))))));
}

/** @param {object} summary */
function ranking({ standings: rows, gauntlet }) {
  const plot = ratingPlots(rows);
  const count = (key) => ({ key, isExtra: true, by: (row) => row[key], cell: (row) => number(row[key]) });
  return table("standings", [
    { key: "rank", rising: true, by: (row) => row.rank, cell: (row) => row.rank },
    { key: "entry", isText: true, rising: true, by: (row) => row.name, cell: (row) => entryLink(row.name) },
    gauntlet && { key: "lead", by: (row) => row.lead, cell: (row) => lead(row.lead) },
    isScaled(rows) && { key: "scaled", by: (row) => row.scaled, cell: (row) => ("scaled" in row ? number(row.scaled) : "–") },
    { key: "points", isExtra: isScaled(rows), by: (row) => row.points, cell: (row) => number(row.points) },
    { key: "results", isText: true, isExtra: true, cell: resultBar },
    count("wins"),
    count("draws"),
    count("losses"),
    rows.some((row) => row.voids) && count("voids"),
    { ...count("faults"), cell: (row) => h(row.faults ? "span.bad" : "span.muted", {}, number(row.faults)) },
    { key: "rating", by: (row) => row.rating, cell: rating },
    { key: "plot", isText: true, isExtra: true, cell: plot },
    { key: "meanReply", isExtra: true, rising: true, by: (row) => row.mean_reply_micros, cell: (row) => time(row.mean_reply_micros) },
  ], rows, (row) => ({ "data-name": row.name }));
}

/** @param {object[]} entries @param {string} key */
function reasons(entries, key) {
  return h("ul.reasons", {}, entries.map((entry) => h("li", {}, entryLink(entry.name), explanation("div.detail", entry[key]))));
}

/** @param {object} summary */
function endings(summary) {
  return card(t("endings"), facts(summary.endings.map(([ending, matches]) => [endingName(ending), number(matches)])));
}

/** @param {import("joute/main").Context} context */
function exports({ documents, summary }) {
  const button = (name, format) => {
    const onclick = async () => save(name, await (await documents.open(name)).blob());
    return h("button.button", { onclick, "data-export": name }, format);
  };
  const formats = (what) => documents.has(`${what}.csv`)
    ? h("span.buttons", {}, button(`${what}.csv`, "CSV"), button(`${what}.json`, "JSON"))
    : h("code", {}, `joute report DIR --export ${what}.csv`);
  const onsubmit = (event) => {
    event.preventDefault();
    location.hash = link({ view: "match", number: event.target.elements.number.value });
  };
  const body = h("div");
  wholePage.then(() => fill(body,
    facts([[t("tab.standings"), formats("standings")], [t("matches"), formats("matches")]]),
    h("p.note", {}, replayNote(documents, summary)),
    h("form.buttons", { onsubmit },
      h("input", { name: "number", type: "number", min: 1, required: true, placeholder: t("matchNumber"), "aria-label": t("matchNumber") }),
      h("button.button", {}, t("watch")))));
  return card(t("exports"), body);
}

/** @param {import("joute/documents").Documents} documents @param {object} summary */
function replayNote(documents, { matches }) {
  const carried = documents.count("replays");
  if (isServed || carried >= matches) return t("everyReplay");
  return carried === 0 ? t("tooLong") : t("replayChoice", carried, matches);
}
