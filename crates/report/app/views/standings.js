// The ranking, and how it came about.

import { ratingPlots, resultBar } from "joute/charts";
import { isOnDemand, isServed, wholePage } from "joute/documents";
import { card, facts, fill, h, save } from "joute/dom";
import { lead, list, number, rating, time } from "joute/format";
import { entryLink, notice } from "joute/frame";
import { live } from "joute/live";
import { featured } from "joute/replay/featured";
import { link } from "joute/route";
import { table } from "joute/table";
import { withheldNote } from "joute/views/faults";
import { settingsCard } from "joute/views/settings";
import { endingName, t, told } from "joute/words";

const PODIUM = 3;
const FIRST_ROWS_OF_MAP = 10;

/** @param {import("joute/main").Context} context */
export async function standingsView(context) {
  const part = (draw) => live(context, () => draw(context.summary));
  const top = await part(leaders);
  return [
    isServed ? h("div.headline", {}, top, h("section.card", {}, featured(context))) : top,
    await part((summary) => [
      summary.final && finalCard(summary.final),
      summary.standings.length > 0 && card("", summary.format === "ladder" ? ladder(summary) : ranking(summary), h("p.note", {}, notes(summary))),
      summary.matches > 0 && summary.variants.length > 1 && h("div.columns", {}, summary.variants.map((variant, index) => mapCard(variant, index, summary))),
      summary.remarks.length > 0 && card(t("remarks"), reasons(summary.remarks)),
      summary.disqualified.length > 0 && card(t("disqualified"), reasons(summary.disqualified)),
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
  const { format, seats, panel, retired, is_open: isOpen, matches, scheduled } = summary;
  return [
    format === "ladder" ? t("ladder.note") : basis(summary),
    isOpen && matches > 0 && matches === scheduled && t("ladder.resting"),
    retired > 0 && t("ladder.retired", retired),
    seats > 2 && t("groupNote"),
    format !== "ladder" && t("ratingNote"),
    format === "panel" && t("panel.note", list(panel)),
  ].filter(Boolean).join(" ");
}

/** It names no winner, since a presenter comes by here. @param {{finalists: string[]}} final */
function finalCard({ finalists }) {
  return card("", h("div.toolbar", {},
    h("p", {}, t("final.among", finalists.length)),
    h("div.buttons", {},
      h("a.button", { href: link({ view: "final" }) }, t("final.see")),
      h("a.button", { href: link({ view: "final-projector" }) }, t("final.project")))));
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
function podium({ standings, gauntlet, format, names }) {
  function merit(row) {
    if (format === "ladder") return [t("rating"), " ", h("strong", {}, rating(row))];
    if (gauntlet) return [h("strong", {}, lead(row.lead)), " ", t("leadOver", names[0])];
    return [h("strong", {}, number(row.scaled ?? row.points)), " ", "scaled" in row ? t("scaledUnit") : t("pointUnit", row.points)];
  }
  return h("ol.podium", {}, standings.slice(0, PODIUM).map((row) =>
    h("li.card", {},
      h(`span.medal.rank${row.rank}`, {}, row.rank),
      h("div", {}, entryLink(row.name), h("p", {}, merit(row))))));
}

const count = (key) => ({ key, isExtra: true, by: (row) => row[key], cell: (row) => number(row[key]) });
const RANK = { key: "rank", rising: true, by: (row) => row.rank, cell: (row) => row.rank };
const ENTRY = { key: "entry", isText: true, rising: true, by: (row) => row.name, cell: (row) => entryLink(row.name) };
const RESULTS = { key: "results", isText: true, isExtra: true, cell: resultBar };
const FAULTS = { ...count("faults"), cell: (row) => h(row.faults ? "span.bad" : "span.muted", {}, number(row.faults)) };
const MEAN_REPLY = { key: "meanReply", isExtra: true, rising: true, by: (row) => row.mean_reply_micros, cell: (row) => time(row.mean_reply_micros) };
const SLIDING = { attributes: (row) => ({ "data-name": row.name }) };

/** @param {object[]} rows @param {boolean} gauntlet */
function pointColumns(rows, gauntlet) {
  return [
    gauntlet && { key: "lead", by: (row) => row.lead, cell: (row) => lead(row.lead) },
    isScaled(rows) && { key: "scaled", by: (row) => row.scaled, cell: (row) => ("scaled" in row ? number(row.scaled) : "–") },
    { ...count("points"), isExtra: isScaled(rows) },
  ];
}

/** @param {object[]} rows */
function ratingColumns(rows) {
  return [{ key: "rating", by: (row) => row.rating, cell: rating }, { key: "plot", isText: true, isExtra: true, cell: ratingPlots(rows) }];
}

/** @param {object} summary */
function ranking({ standings: rows, gauntlet }) {
  return table("standings", [
    RANK,
    ENTRY,
    ...pointColumns(rows, gauntlet),
    RESULTS,
    ...["wins", "draws", "losses"].map(count),
    rows.some((row) => row.voids) && count("voids"),
    FAULTS,
    ...ratingColumns(rows),
    MEAN_REPLY,
  ], rows, SLIDING);
}

/** @param {object} summary */
function ladder({ standings: rows }) {
  const settled = (row) => h("span", { class: !row.settled && "muted" }, t(row.settled ? "yes" : "no"));
  return h("div.by-rating", {}, table("standings", [
    RANK,
    ENTRY,
    ...ratingColumns(rows),
    { key: "matches", by: (row) => row.rated_matches, cell: (row) => number(row.rated_matches) },
    { key: "settled", by: (row) => Number(row.settled), cell: settled },
    RESULTS,
    FAULTS,
    MEAN_REPLY,
  ], rows, SLIDING));
}

/** @param {{name: string, standings: object[]}} variant @param {number} index @param {object} summary */
function mapCard({ name, standings: rows }, index, { gauntlet }) {
  const columns = [RANK, ENTRY, ...pointColumns(rows, gauntlet), { ...RESULTS, isExtra: false }];
  return card(t("onMap", name), table(`map-${index}`, columns, rows, { firstRows: FIRST_ROWS_OF_MAP }));
}

/** The entry's sheet has the rest of each. @param {Array<{name: string, reason: object, is_withheld: boolean}>} entries */
function reasons(entries) {
  const item = ({ name, reason }) => {
    const [first, ...rest] = told(reason).split("\n");
    return h("li", {}, entryLink(name), h("p", {}, first, rest.length > 0 && [" ", h("a", { href: link({ view: "entry", name }) }, t("readOn"))]));
  };
  return [h("ul.reasons", {}, entries.map(item)), withheldNote(entries)];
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
function replayNote(documents, { matches: ranked, final, retired }) {
  const matches = ranked + (final?.rounds.flat().flatMap((tie) => tie.matches).length ?? 0);
  const carried = documents.count("replays");
  if (isOnDemand || carried >= matches) return t(retired > 0 ? "ladder.everyReplay" : "everyReplay");
  return carried === 0 ? t("tooLong") : t("replayChoice", carried, matches);
}
