// The jury's sheet on one entry.

import { resultBar, timeHistogram } from "joute/charts";
import { card, explanation, facts, figures, h } from "joute/dom";
import { lead, number, rating, size, time } from "joute/format";
import { entryLink, notice, replayLink } from "joute/frame";
import { live } from "joute/live";
import { link } from "joute/route";
import { table } from "joute/table";
import { comparisonForm } from "joute/views/compare";
import { checkList, faultList, isAccommodation, withheldNote } from "joute/views/faults";
import { groupMatches, groupTable } from "joute/views/groups";
import { historyCard } from "joute/views/history";
import { sourceCard } from "joute/views/source";
import { t, told } from "joute/words";

/** @param {import("joute/main").Context} context */
export function entryView(context) {
  let source;
  const sourceOf = async (place, { hash }) => {
    if (source?.hash !== hash) source = { hash, document: await context.documents.json(`sources/${place}.json`) };
    return source.document;
  };
  return live(context, () => entry(context, sourceOf));
}

/** @param {import("joute/main").Context} context @param {Function} sourceOf Fetches each version's source once. */
async function entry(context, sourceOf) {
  const { summary, documents, viewer, place: { name } } = context;
  const place = summary.names.indexOf(name);
  const sheet = place >= 0 && (await documents.json(`entries/${place}.json`));
  if (!sheet) return notice(t("noSuchEntry"));

  const { measures } = sheet;
  const sample = () => h("p.note", {}, t("sample", measures.matches));
  const hasPlayed = measures.matches > 0;
  return [
    heading(name, summary),
    remarks(sheet, summary.remarks.filter((it) => it.name === name)),
    historyCard(sheet.history),
    h("div.columns.wide", {},
      hasPlayed && card(t("replyTimes"), measures.reply_bars.length > 0 && timeHistogram(measures.reply_bars), usage(measures), sample()),
      h("div.stack", {},
        hasPlayed && viewer.habits && card(t("habits"), viewer.habits(measures.habits, measures.matches), sample()),
        card(t("code"), code(sheet)))),
    !sheet.built_in && card(t("admission"), admission(sheet)),
    sheet.fault_counts.length > 0 && card(t("faults"), faultList(sheet, summary.names, (...link) => replayLink(documents, ...link))),
    sheet.opponents.length > 0 && card(t("byOpponent"), opponents(name, sheet, summary)),
    summary.seats > 2 && sheet.matches.length > 0 && card(t("matches"), groupTable(groupMatches(sheet), [place], context)),
    summary.disclosure.source && sheet.code && sourceCard(await sourceOf(place, sheet)),
    summary.names.length > 1 && card(t("sideBySide"), comparisonForm([name], summary)),
  ];
}

/** @param {string} name @param {object} summary */
function heading(name, summary) {
  const row = summary.standings.find((row) => row.name === name);
  const disqualification = summary.disqualified.find((entry) => entry.name === name);
  const isOnPanel = summary.panel.includes(name);
  return h("section.card.entry", {},
    h("h2", {},
      row && h(`span.medal.rank${row.rank}`, {}, row.rank),
      h("bdi", {}, name),
      disqualification && h("span.badge.bad", {}, t("isDisqualified")),
      isOnPanel && h("span.badge", {}, t("panel.member"))),
    row && [record(row, summary), resultBar(row)],
    isOnPanel && h("p.note", {}, t("panel.memberNote")),
    disqualification && [explanation("div.reason", disqualification.reason), withheldNote([disqualification])]);
}

/** @param {object} row @param {object} summary */
function record(row, { gauntlet, format }) {
  const count = (key) => [t(key), number(row[key])];
  return figures([
    gauntlet && [t("lead"), lead(row.lead)],
    "scaled" in row && count("scaled"),
    format === "ladder" ? [t(row.settled ? "rating" : "ladder.unsettledRating"), rating(row)] : count("points"),
    ...["wins", "draws", "losses"].map(count),
    row.voids > 0 && count("voids"),
    count("faults"),
    format !== "ladder" && [t("rating"), rating(row)],
  ]);
}

/** @param {object} sheet @param {Array<{reason: object, is_withheld: boolean}>} inStandings */
function remarks({ checks, measures, set_aside: setAside }, inStandings) {
  const texts = [
    ...checks.filter(isAccommodation).map((check) => check.detail),
    ...inStandings.map((it) => it.reason),
    measures.worked_off_turn > 0 && t("workedOffTurn", measures.worked_off_turn, measures.matches),
    setAside.matches.length > 0 && t("matchesSetAside", setAside.matches.join(", ")),
    setAside.admissions > 0 && t("admissionSetAside"),
  ].filter(Boolean);
  return texts.length > 0 && card(t("remarks"), texts.map((text) => explanation("div.detail", text)), withheldNote(inStandings));
}

/** @param {object} measures */
function usage(measures) {
  const rows = [["reply_micros", time], ["startup_micros", time], ["cpu_micros", time], ["memory_bytes", size]]
    .filter(([key]) => measures[key]);
  const percentile = (key) => ({ key, cell: ([measure, format]) => format(measures[measure][key]) });
  return table("usage", [{ key: "measure", isText: true, cell: ([key]) => t(key) }, ...["median", "p99", "most"].map(percentile)], rows);
}

/** @param {object} sheet */
function code({ code, built_in: isBuiltIn, hash }) {
  const version = [t("version"), h("code", {}, hash.slice(0, 12))];
  if (!code) return [h("p.muted", {}, t(isBuiltIn ? "builtIn" : "noSource")), facts([version])];
  return facts([
    [t("size"), t("codeSize", code.files, code.lines, size(code.bytes))],
    [t("dependencies"), code.dependencies.length > 0 ? code.dependencies.map((library) => h("code.badge", {}, library)) : t("none")],
    [t("unitTests"), t(code.has_tests ? "yes" : "no")],
    version,
  ]);
}

/** @param {object} sheet */
function admission({ checks, ruling }) {
  return [
    ruling && h("p.reason", { class: ruling.admit && "favourable" }, t(ruling.admit ? "ruledIn" : "ruledOut", told(ruling.reason ?? ""))),
    checks.length > 0 ? checkList(checks.filter((check) => !isAccommodation(check))) : h("p.muted", {}, t("notTested")),
    withheldNote(checks),
  ];
}

/** @param {string} name @param {object} sheet @param {object} summary */
function opponents(name, sheet, summary) {
  const ranks = new Map(summary.standings.map((row) => [row.name, row.rank]));
  const rank = (row) => ranks.get(row.name) ?? ranks.size + 1;
  const rows = sheet.opponents.map((row) => ({ ...row, name: summary.names[row.place] })).sort((a, b) => rank(a) - rank(b));
  const count = (key) => ({ key, isExtra: true, by: (row) => row[key], cell: (row) => number(row[key]) });
  const points = (row) => h("a", { href: link({ view: "pair", name, against: row.name }) }, row.points.map((own) => number(own)).join(" – "));
  return [
    table("opponents", [
      rows.some((row) => ranks.has(row.name)) && { key: "rank", rising: true, by: rank, cell: (row) => ranks.get(row.name) ?? "–" },
      { key: "opponent", isText: true, rising: true, by: (row) => row.name, cell: (row) => entryLink(row.name) },
      { key: "points", by: (row) => row.points[0] - row.points[1], cell: points },
      { key: "results", isText: true, cell: resultBar },
      count("wins"),
      count("draws"),
      count("losses"),
      rows.some((row) => row.voids) && count("voids"),
    ], rows, { attributes: (row) => ({ class: !row.counts && "struck" }) }),
    rows.some((row) => !row.counts) && h("p.note", {}, t(summary.seats > 2 ? "struckNoteOfGroups" : "struckNote")),
  ];
}
