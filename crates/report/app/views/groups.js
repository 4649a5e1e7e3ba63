// A list of matches of more than two seats.

import { h } from "joute/dom";
import { number } from "joute/format";
import { replayLink } from "joute/frame";
import { table } from "joute/table";
import { endingName, named, t } from "joute/words";

/** @param {object} sheet */
export function groupMatches(sheet) {
  return sheet.matches.map(([match, ending, seats, variant = 0]) =>
    ({ match, ending, variant, seats: seats.map(([place, rank, score, fault]) => ({ place, rank, score, fault })) }));
}

/** For a list of matches, if they were played on several maps. @param {object} summary */
export function mapColumn({ variants }) {
  return variants.length > 0 && { key: "map", isText: true, rising: true, by: (row) => row.variant, cell: (row) => h("bdi", {}, variants[row.variant].name) };
}

/**
 * @param {ReturnType<typeof groupMatches>} matches
 * @param {number[]} places The one or two entries that the list is about, which are in every match.
 * @param {import("joute/main").Context} context
 */
export function groupTable(matches, places, { summary, documents }) {
  const own = (row) => places.map((place) => row.seats.find((seat) => seat.place === place));
  const figures = (key, of, rising) => ({
    key,
    rising,
    by: (row) => of(own(row)[0], row),
    cell: (row) => own(row).map((seat) => of(seat, row)).map((value) => (value === null ? t("void") : number(value))).join(" – "),
  });
  const others = (row) => row.seats.filter(({ place }) => !places.includes(place)).toSorted((a, b) => a.rank - b.rank)
    .map(({ place, rank }) => [h("span.other", {}, h("span.muted", {}, rank), h("bdi", {}, summary.names[place])), " "]);
  const ending = (row) => endingName(summary.endings[row.ending]?.[0] ?? "");
  const faulty = (row) => own(row).filter(({ fault }) => fault);
  const faults = (row) => faulty(row).map(({ place, fault }) =>
    h("span.badge.bad", {}, places.length > 1 && [h("bdi", {}, summary.names[place]), " · "], named("fault", fault)));
  return table("groups", [
    { key: "match", isText: true, rising: true, by: (row) => row.match, cell: (row) => replayLink(documents, row.match, t("numbered", row.match)) },
    mapColumn(summary),
    { ...figures("seat", (seat, row) => row.seats.indexOf(seat) + 1, true), isExtra: true },
    figures("rank", (seat) => seat.rank, true),
    figures("score", (seat) => seat.score, false),
    { key: "others", isText: true, cell: others },
    { key: "ending", isText: true, isExtra: true, rising: true, by: ending, cell: ending },
    matches.some((row) => faulty(row).length > 0) && { key: "faults", isText: true, by: (row) => faulty(row).length, cell: faults },
  ], matches);
}
