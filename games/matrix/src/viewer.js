// What the viewers of the matrix games share: the last round, the strip of recent ones, and counts of each move.

import { fill, h, svg } from "joute/dom";
import { number } from "joute/format";
import { t } from "joute/words";

export const words = {
  en: {
    "unit.points": "points",
    round: (round, first, second) => `Round ${round}: ${first} against ${second}`,
    flippedMove: (move) => `${move} (by noise)`,
    forfeit: (name, round, survivor, score) =>
      `${name} committed a fault in round ${round}, with the score at ${score}. That round and all the remaining ones go to ${survivor}, at the highest payoff.`,
    doubleForfeit: (round, score) =>
      `Both bots committed a fault in round ${round}, with the score at ${score}. Each gets the lowest payoff for that round and all the remaining ones.`,
    "setting.rounds": "Rounds",
    "setting.payoff": "Payoffs",
    "setting.reveal-names": "Names revealed",
    "setting.noise": "Noise",
  },
  fr: {
    "unit.points": "points",
    round: (round, first, second) => `Manche ${round}\u00a0: ${first} contre ${second}`,
    flippedMove: (move) => `${move} (à cause du bruit)`,
    forfeit: (name, round, survivor, score) =>
      `${name} a commis une faute à la manche\u00a0${round}, sur le score de ${score}. Cette manche et toutes les suivantes reviennent à ${survivor}, avec le gain maximal.`,
    doubleForfeit: (round, score) =>
      `Les deux robots ont commis une faute à la manche\u00a0${round}, sur le score de ${score}. Chacun reçoit le gain minimal pour cette manche et toutes les suivantes.`,
    "setting.rounds": "Manches",
    "setting.payoff": "Gains",
    "setting.reveal-names": "Noms dévoilés",
    "setting.noise": "Bruit",
  },
};

export const style = `
.matrix { display: grid; gap: 1.2rem; }
.throw { display: block; aspect-ratio: 1; border-radius: 20%; background: var(--even); }
.throw path { fill: none; stroke: var(--seat, var(--ink)); stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round; }
.throw.filled { background: var(--seat); }
.throw.filled path { stroke: var(--card); }
.throw.flipped { outline: 2px dashed var(--ink); outline-offset: -2px; }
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

/** @param {object} replay */
export function pace({ frames }) {
  return Math.max(4, frames.length / 125);
}

/** A fault ends the match in the round after the last frame. @param {object} replay */
function forfeit({ frames, scores, seats }) {
  const faulty = seats.find(({ fault }) => fault);
  const survivor = seats.find(({ fault }) => !fault);
  if (!faulty) return undefined;
  const round = number(frames.length);
  const score = scores.at(-1).map((points) => number(points)).join("\u00a0–\u00a0");
  return survivor ? t("forfeit", faulty.name, round, survivor.name, score) : t("doubleForfeit", round, score);
}

/** Draws one game's moves. A frame has both moves, and then whether noise changed each. */
export class Board {
  /** @param {string[]} moves @param {string[]} shapes A path for each move, in a square of 24. */
  constructor(moves, shapes) {
    this.moves = moves;
    this.shapes = shapes;
  }

  /** @param {number | undefined} move @param {string} [classes] */
  sign(move, classes) {
    return svg("svg.throw", { viewBox: "0 0 24 24", class: classes },
      move !== undefined && [svg("title", {}, t(this.moves[move])), svg("path", { d: this.shapes[move] })]);
  }

  /** @param {number} seat @param {number[]} counts @param {(move: number, share: number) => string} label */
  tally(seat, counts, label) {
    const total = counts.reduce((sum, count) => sum + count, 0) || 1;
    return h(`div.throws.seat${seat}`, {}, this.moves.map((_, move) => {
      const share = (counts[move] ?? 0) / total;
      return [this.sign(move), h("i.bar", { style: `--share: ${100 * share}%` }), h("span", {}, label(move, share))];
    }));
  }

  /**
   * @param {object} replay
   * @param {string} ready The phrase for before the first round.
   * @param {(round: number, seat: number) => boolean} isFilled
   */
  stage(replay, ready, isFilled) {
    const { frames } = replay;
    const epilogue = forfeit(replay);
    const rounds = innerWidth < 640 ? 12 : 30;
    const duel = h("div.duel");
    const strip = h("div.strip", { style: `--rounds: ${rounds}` });
    const isFlipped = (round, seat) => frames[round]?.[2 + seat] === 1;
    const signs = (round) => [0, 1].map((seat) => this.sign(frames[round]?.[seat],
      `seat${seat}${round > 0 && isFilled(round, seat) ? " filled" : ""}${isFlipped(round, seat) ? " flipped" : ""}`));
    const soFar = (last, seat) => {
      const counts = this.moves.map(() => 0);
      for (let round = 1; round <= last; round++) counts[frames[round][seat]]++;
      return this.tally(seat, counts, (move) => number(counts[move]));
    };
    const named = (round, seat) => {
      const move = t(this.moves[frames[round][seat]]);
      return isFlipped(round, seat) ? t("flippedMove", move) : move;
    };
    return {
      element: h("div.matrix", {}, duel, strip),
      epilogue,
      marks: epilogue ? [frames.length - 1] : [],
      draw(round) {
        fill(duel, soFar(round, 0), signs(round), soFar(round, 1));
        fill(strip, Array.from({ length: rounds }, (_, index) => signs(round - rounds + 1 + index)));
      },
      caption: (round) => round === 0 ? t(ready) : t("round", number(round), named(round, 0), named(round, 1)),
    };
  }
}
