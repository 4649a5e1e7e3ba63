// An entrant's rating on a ladder, over time and by version.

import { card, h, svg } from "joute/dom";
import { number, rating, signed } from "joute/format";
import { table } from "joute/table";
import { language, t } from "joute/words";

/**
 * @typedef {{time: number, version: number, matches: number, rating: number, rating_interval: number[]}} Point
 */

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const FIRST_VERSIONS = 8;
const GRID_LINES = 5;
const GRID_STEPS = [10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
/** A version's label needs this much of the chart's width, in hundredths. */
const LABEL_WIDTH = 9;

/** Nothing, unless the entrant has played on a ladder. @param {Point[]} history */
export function historyCard(history) {
  if (history.length === 0) return null;
  const numbers = [...new Set(history.map(({ version }) => version))];
  const versions = numbers.map((number) => history.filter(({ version }) => version === number));
  const axis = history.at(-1).time - history[0].time < HOUR ? matchAxis(versions) : timeAxis(history);
  return card(t("history"), chart(versions, axis), h("p.note", {}, t("history.note")), versions.length > 1 && versionTable(versions));
}

/** @param {Point[]} history */
function timeAxis(history) {
  const span = history.at(-1).time - history[0].time;
  const parts = span > 3 * DAY ? { day: "numeric", month: "short" } : { weekday: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
  return { of: (point) => point.time, label: new Intl.DateTimeFormat(language(), parts).format };
}

/** For a ladder that was played in one go, where the time says nothing. @param {Point[][]} versions */
function matchAxis(versions) {
  const earlier = new Map();
  let total = 0;
  for (const points of versions) {
    earlier.set(points[0].version, total);
    total += points.at(-1).matches;
  }
  return { of: (point) => earlier.get(point.version) + point.matches, label: (matches) => t("matchCount", Math.round(matches)) };
}

/** Round ratings that frame the lines. A new version's wide interval would flatten them, so it is cut. @param {Point[][]} versions */
function gridLines(versions) {
  const ratings = versions.flatMap((points) => [...points.map((point) => point.rating), ...points.at(-1).rating_interval]);
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = GRID_STEPS.find((step) => step * GRID_LINES >= most - least) ?? GRID_STEPS.at(-1);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 2 }, (_, index) => (first + index) * step);
}

/**
 * The last of those at each hundredth of the width. Over weeks, the swings of a version's first minutes would be a spike.
 * @param {Point[]} points @param {(point: Point) => number} x
 */
function lasting(points, x) {
  return points.filter((point, index) => index === points.length - 1 || Math.round(x(point)) !== Math.round(x(points[index + 1])));
}

/** The labels are outside the picture, so that they keep their size on a phone. @param {Point[][]} whole @param {object} axis */
function chart(whole, axis) {
  const latest = whole.at(-1).at(-1);
  const [from, to] = [axis.of(whole[0][0]), axis.of(latest)];
  const x = (point) => (to > from ? (100 * (axis.of(point) - from)) / (to - from) : 0);
  const versions = whole.map((points) => lasting(points, x));
  const grid = gridLines(versions);
  const y = (elo) => (100 * (grid.at(-1) - elo)) / (grid.at(-1) - grid[0]);

  const spans = versions.map((points, index) => ({ points, start: x(points[0]), end: versions[index + 1] ? x(versions[index + 1][0]) : 100 }));
  const corners = ({ points, end }, elo) =>
    points.flatMap((point, index) => [x(point), points[index + 1] ? x(points[index + 1]) : end].map((at) => `${Math.min(at, end)},${y(elo(point))}`));
  const drawVersion = (span, index) => svg(`g.seat${(spans.length - 1 - index) % 2}`, {},
    index > 0 && svg("line.release", { x1: span.start, x2: span.start, y1: 0, y2: 100 }),
    svg("polygon", { points: [...corners(span, (point) => point.rating_interval[0]), ...corners(span, (point) => point.rating_interval[1]).reverse()].join(" ") }),
    svg("polyline", { points: corners(span, (point) => point.rating).join(" ") }));
  const labelled = spans.length > 1 ? spans.filter(({ start, end }) => end - start >= LABEL_WIDTH) : [];

  return h("div.history", { role: "img", "aria-label": t("history.label", signed(versions[0][0].rating), signed(latest.rating)) },
    h("div.plot", {},
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        grid.map((elo) => svg("line", { x1: 0, x2: 100, y1: y(elo), y2: y(elo) })),
        spans.map(drawVersion)),
      grid.map((elo) => h("span.elo", { style: `top: ${y(elo)}%` }, signed(elo))),
      labelled.map(({ points, start }) => h("span.version", { style: `left: ${start}%` }, `v${points[0].version}`)),
      h("i", { style: `top: ${y(latest.rating)}%` })),
    h("div.axis", {}, (to > from ? [from, (from + to) / 2, to] : [to]).map((at) => h("span", {}, axis.label(at)))));
}

/** The latest first. @param {Point[][]} versions */
function versionTable(versions) {
  const rows = versions.map((points, index) => ({ ...points.at(-1), since: points[0].time, before: versions[index - 1]?.at(-1).rating }));
  const day = new Intl.DateTimeFormat(language(), { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
  return table("versions", [
    { key: "version", isText: true, cell: (row) => `v${row.version}` },
    { key: "since", isText: true, cell: (row) => day.format(row.since) },
    { key: "matches", isExtra: true, cell: (row) => number(row.matches) },
    { key: "rating", cell: rating },
    { key: "change", cell: (row) => (row.before === undefined ? "–" : signed(row.rating - row.before)) },
  ], rows.reverse(), { firstRows: FIRST_VERSIONS });
}
