// Rock-Paper-Scissors on the results page: the moves as a strip, and an entry's counts of each.

import { number, percent } from "joute/format";
import { Board, words as shared } from "joute/games/matrix";
import { t } from "joute/words";

export { pace, style } from "joute/games/matrix";

export const words = {
  en: {
    ...shared.en,
    "game.rps": "Rock-Paper-Scissors",
    "rps.ready": "Both bots throw at once. The throw that gains more is filled in.",
  },
  fr: {
    ...shared.fr,
    "game.rps": "Pierre-feuille-ciseaux",
    "rps.ready": "Les deux robots jouent en même temps. Le coup qui rapporte le plus est en couleur pleine.",
    rock: "pierre",
    paper: "feuille",
    scissors: "ciseaux",
  },
};

const THROWS = ["rock", "paper", "scissors"];
const SHAPES = [
  "M5 14l2.5-6.5L13 5.5l5 3 1.5 6-4 4h-7.5zM7.5 7.5l4 4.5 6.5-3.5M11.5 12l-1 6.5",
  "M7 4.5h7l4 4v11H7zM14 4.5v4h4M10 12.5h5M10 15.5h5",
  "M9.5 15.2L17 4.5M14.5 15.2L7 4.5M10 17a2.4 2.4 0 1 0 0 .1zM18.8 17a2.4 2.4 0 1 0 0 .1z",
];

const board = new Board(THROWS, SHAPES);

/** @param {object} replay */
export function stage(replay) {
  const gain = (round, seat) => replay.scores[round][seat] - replay.scores[round - 1][seat];
  return board.stage(replay, "rps.ready", (round, seat) => gain(round, seat) > gain(round, 1 - seat));
}

/** @param {{throws?: number[]}} counted */
export function habits({ throws = [] }) {
  return board.tally(0, throws, (thrown, share) => `${t(THROWS[thrown])} · ${number(throws[thrown] ?? 0)} · ${percent(share)}`);
}
