// Rock-Paper-Scissors on the results page: the moves as a strip, and an entry's counts of each.

import { fill, h, svg } from "joute/dom";
import { number, percent } from "joute/format";
import { t } from "joute/words";

export const words = {
  en: {
    "game.rps": "Rock-Paper-Scissors",
    "unit.points": "points",
    round: (round, first, second) => `Round ${round}: ${first} against ${second}`,
    ready: "Both bots throw at once. The throw that gains more is filled in.",
  },
  fr: {
    "game.rps": "Pierre-feuille-ciseaux",
    "unit.points": "points",
    round: (round, first, second) => `Manche ${round}\u00a0: ${first} contre ${second}`,
    ready: "Les deux robots jouent en même temps. Le coup qui rapporte le plus est en couleur pleine.",
    rock: "pierre",
    paper: "feuille",
    scissors: "ciseaux",
    "class-name": "nom de la classe",
    "forbidden-code": "code interdit",
    "all rounds played": "toutes les manches jouées",
  },
};

export const style = `
.rps { display: grid; gap: 1.2rem; }
.throw { display: block; aspect-ratio: 1; border-radius: 20%; background: var(--even); }
.throw path { fill: none; stroke: var(--seat, var(--ink)); stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round; }
.throw.better { background: var(--seat); }
.throw.better path { stroke: var(--card); }
.duel { display: grid; grid-template-columns: 1fr repeat(2, min(22%, var(--stage) / 2.6)) 1fr; gap: 2.5%; align-items: center; }
.strip { display: grid; grid-template: auto auto / repeat(var(--rounds), minmax(0, 1fr)); grid-auto-flow: column; gap: 3px; }
.throws { display: grid; grid-template-columns: 2rem 1fr auto; gap: .5rem .6rem; align-items: center; font-variant-numeric: tabular-nums; }
.throws .bar { height: .6rem; border-radius: .3rem; background: linear-gradient(to right, var(--seat) var(--share), var(--even) 0); }
.duel .throws { width: min(100%, 15rem); justify-self: center; }
.duel .throws > span { min-width: 2.6em; text-align: right; }
@media (max-width: 640px) {
  .duel { grid-template-columns: 1fr 1fr; gap: 1rem 10%; }
  .duel .throws { order: 1; }
}
`;

const THROWS = ["rock", "paper", "scissors"];
const SHAPES = [
  "M5 14l2.5-6.5L13 5.5l5 3 1.5 6-4 4h-7.5zM7.5 7.5l4 4.5 6.5-3.5M11.5 12l-1 6.5",
  "M7 4.5h7l4 4v11H7zM14 4.5v4h4M10 12.5h5M10 15.5h5",
  "M9.5 15.2L17 4.5M14.5 15.2L7 4.5M10 17a2.4 2.4 0 1 0 0 .1zM18.8 17a2.4 2.4 0 1 0 0 .1z",
];

/** @param {number | undefined} thrown @param {string} [classes] */
function sign(thrown, classes) {
  return svg("svg.throw", { viewBox: "0 0 24 24", class: classes },
    thrown !== undefined && [svg("title", {}, t(THROWS[thrown])), svg("path", { d: SHAPES[thrown] })]);
}

/** @param {number} seat @param {number[]} counts @param {(thrown: number, share: number) => string} label */
function tally(seat, counts, label) {
  const total = counts.reduce((sum, count) => sum + count, 0) || 1;
  return h(`div.throws.seat${seat}`, {}, THROWS.map((_, thrown) => {
    const share = (counts[thrown] ?? 0) / total;
    return [sign(thrown), h("i.bar", { style: `--share: ${100 * share}%` }), h("span", {}, label(thrown, share))];
  }));
}

/** @param {object} replay */
export function pace({ frames }) {
  return Math.max(4, frames.length / 125);
}

/** @param {object} replay */
export function stage({ frames, scores }) {
  const rounds = innerWidth < 640 ? 12 : 30;
  const [duel, strip] = [h("div.duel"), h("div.strip", { style: `--rounds: ${rounds}` })];
  const gain = (round, seat) => scores[round][seat] - scores[round - 1][seat];
  const signs = (round) => [0, 1].map((seat) =>
    sign(frames[round]?.[seat], `seat${seat}${round > 0 && gain(round, seat) > gain(round, 1 - seat) ? " better" : ""}`));
  const soFar = (move, seat) => {
    const counts = [0, 0, 0];
    for (let round = 1; round <= move; round++) counts[frames[round][seat]]++;
    return tally(seat, counts, (thrown) => number(counts[thrown]));
  };
  return {
    element: h("div.rps", {}, duel, strip),
    draw(move) {
      fill(duel, soFar(move, 0), signs(move), soFar(move, 1));
      fill(strip, Array.from({ length: rounds }, (_, index) => signs(move - rounds + 1 + index)));
    },
    caption(move) {
      return move === 0 ? t("ready") : t("round", number(move), ...frames[move].map((thrown) => t(THROWS[thrown])));
    },
  };
}

/** @param {{throws?: number[]}} counted */
export function habits({ throws = [] }) {
  return tally(0, throws, (thrown, share) => `${t(THROWS[thrown])} · ${number(throws[thrown] ?? 0)} · ${percent(share)}`);
}
