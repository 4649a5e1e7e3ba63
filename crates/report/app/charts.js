// Small charts that the views share.

import { h, svg } from "joute/dom";
import { number, percent, signed, time } from "joute/format";
import { t } from "joute/words";

const MOST_POINTS = 600;

/** @param {{wins: number, draws: number, losses: number, voids: number}} results */
export function resultBar(results) {
  const kinds = ["wins", "draws", "voids", "losses"].filter((kind) => results[kind]);
  const title = kinds.map((kind) => `${t(kind)} ${number(results[kind])}`).join(" · ");
  return h("span.results", { title, role: "img", "aria-label": title }, kinds.map((kind) => h(`i.${kind}`, { style: `flex: ${results[kind]}` })));
}

/** Makes the plots of these rows' ratings, all on one scale. @param {{rating_interval: number[]}[]} rows */
export function ratingPlots(rows) {
  const ends = rows.flatMap((row) => row.rating_interval);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const at = (rating) => (100 * (rating - least)) / (most - least || 1);
  return ({ rating, rating_interval: [low, high] }) =>
    h("span.interval", { title: t("interval", signed(low), signed(high)) },
      h("i", { style: `left: ${at(low)}%; right: ${100 - at(high)}%` }),
      h("b", { style: `left: ${at(rating)}%` }));
}

/**
 * On a logarithmic axis.
 * @param {[number, number, number][]} bars Each one's two edges and its count.
 * @param {number[]} [span] The times that the axis must cover.
 */
export function timeHistogram(bars, span = [bars[0][0], bars.at(-1)[1]]) {
  const [width, height, margin] = [480, 110, 32];
  const first = Math.floor(Math.log10(Math.min(...span)));
  const last = Math.ceil(Math.log10(Math.max(...span)));
  const x = (micros) => margin + ((width - 2 * margin) * (Math.log10(micros) - first)) / (last - first);
  const total = bars.reduce((sum, bar) => sum + bar[2], 0);
  const tallest = Math.max(...bars.map((bar) => bar[2]));
  const bar = ([from, to, count]) => {
    const tall = Math.max(2, (height * count) / tallest);
    return svg("rect", { x: x(from), y: height - tall, width: x(to) - x(from) - 1.5, height: tall, rx: 1.5 },
      svg("title", {}, t("labelled", `${time(from)} – ${time(to)}`, `${number(count)} (${percent(count / total)})`)));
  };
  const decades = Array.from({ length: last - first + 1 }, (_, index) => 10 ** (first + index));
  return svg("svg.histogram", { viewBox: `0 0 ${width} ${height + 22}`, role: "img", "aria-label": t("replyTimes") },
    decades.map((micros) => [
      svg("line", { x1: x(micros), x2: x(micros), y1: 0, y2: height + 4 }),
      svg("text", { x: x(micros), y: height + 18 }, time(micros)),
    ]),
    bars.map(bar));
}

/** The scores from the first move to the last, dimmed past the present one. @param {number[][]} scores */
export function scoreChart(scores) {
  const last = Math.max(scores.length - 1, 1);
  const stride = Math.ceil(scores.length / MOST_POINTS);
  const moves = [...scores.keys()].filter((move) => move % stride === 0 || move === last);
  const shown = moves.flatMap((move) => scores[move]);
  const [least, most] = [Math.min(0, ...shown), Math.max(1, ...shown)];
  const point = (move, seat) => `${(1000 * move) / last},${97 - (94 * (scores[move][seat] - least)) / (most - least)}`;
  const future = svg("rect", { y: 0, width: 1000, height: 100 });
  const element = svg("svg.scores", { viewBox: "0 0 1000 100", preserveAspectRatio: "none", role: "img", "aria-label": t("scoreOverTime") },
    (scores[0] ?? []).map((_, seat) => svg(`polyline.seat${seat}`, { points: moves.map((move) => point(move, seat)).join(" ") })),
    future);
  return { element, draw: (move) => future.setAttribute("x", (1000 * move) / last) };
}
