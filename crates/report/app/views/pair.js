// The matches between two entries.

import { resultBar } from "joute/charts";
import { card, h } from "joute/dom";
import { number } from "joute/format";
import { entryLink, notice, replayLink } from "joute/frame";
import { live } from "joute/live";
import { link } from "joute/route";
import { table } from "joute/table";
import { groupMatches, groupTable, mapColumn } from "joute/views/groups";
import { endingName, named, t } from "joute/words";

/** @param {import("joute/main").Context} context */
export function pairView(context) {
  return live(context, () => pair(context));
}

/** @param {import("joute/main").Context} context */
async function pair(context) {
  const { summary, documents, place } = context;
  const names = [place.name, place.against];
  const [own, other] = names.map((name) => summary.names.indexOf(name));
  const sheet = own >= 0 && (await documents.json(`entries/${own}.json`));
  const meeting = sheet?.opponents?.find((opponent) => opponent.place === other);
  if (!meeting) return notice(t("neverMet"));

  const played = meeting.wins + meeting.draws + meeting.losses + meeting.voids;
  const isOfGroups = summary.seats > 2;
  const matches = isOfGroups
    ? groupMatches(sheet).filter(({ seats }) => seats.some((seat) => seat.place === other))
    : pairMatches(sheet).filter(({ opponent }) => opponent === other);
  return [
    card("",
      h("div.scoreboard", {}, names.map((name, side) => h(`div.side.seat${side}`, {}, entryLink(name), h("strong", {}, number(meeting.points[side]))))),
      resultBar(meeting),
      h("p.note.centred", {}, t("record", meeting.wins, meeting.draws, meeting.losses, meeting.voids), !meeting.counts && ` · ${t("notCounted")}`),
      h("p.note.centred", {}, h("a", { href: link({ view: "compare", name: names }) }, t("sideBySide")))),
    card(t("matches"),
      isOfGroups ? groupTable(matches, [own, other], context) : pairTable(matches, names, context),
      matches.length < played && h("p.note", {}, t("listedOf", matches.length, played)),
      matches.some((row) => !documents.has(`replays/${row.match}.json`)) && h("p.note", {}, t("notCarried", t("anyNumber")))),
  ];
}

/** @param {object} sheet */
function pairMatches(sheet) {
  return sheet.matches.map(([match, opponent, seat, result, ending, scores, faults, variant = 0]) =>
    ({ match, opponent, seat, result, ending, scores, faults, variant }));
}

/** @param {object[]} matches @param {string[]} names @param {import("joute/main").Context} context */
function pairTable(matches, names, { summary, documents }) {
  const winner = ({ result }) => ({ win: names[0], loss: names[1] })[result] ?? t(result);
  const ending = (row) => endingName(summary.endings[row.ending]?.[0] ?? "");
  const faults = (row) => row.faults.map((kind, side) => kind && h("span.badge.bad", {}, h("bdi", {}, names[side]), ` · ${named("fault", kind)}`));
  return table("matches", [
    { key: "match", isText: true, rising: true, by: (row) => row.match, cell: (row) => replayLink(documents, row.match, t("numbered", row.match)) },
    mapColumn(summary),
    { key: "firstSeat", isText: true, isExtra: true, rising: true, by: (row) => row.seat, cell: (row) => h("bdi", {}, names[row.seat]) },
    { key: "winner", isText: true, rising: true, by: winner, cell: (row) => h(`bdi.outcome.${row.result}`, {}, winner(row)) },
    { key: "score", by: (row) => row.scores[0] - row.scores[1], cell: (row) => row.scores.map((score) => number(score)).join(" – ") },
    { key: "ending", isText: true, isExtra: true, rising: true, by: ending, cell: ending },
    matches.some((row) => row.faults.some(Boolean)) && { key: "faults", isText: true, by: (row) => row.faults.filter(Boolean).length, cell: faults },
  ], matches);
}
