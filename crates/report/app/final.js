// The final as a reader may see it, once so many of its ties are revealed.

import { t } from "joute/words";

/**
 * @typedef {object} Tie
 * @property {number} round
 * @property {number} slot From the top of its round, counting the byes.
 * @property {Array<{name: string, seed: number, wins?: number} | null>} sides The upper first. One that is not known yet is null.
 * @property {string | null} winner
 * @property {number[]} matches
 */

/**
 * Round after round, which is the order in which they are revealed.
 * @param {{finalists: string[], rounds: object[][]}} final @param {number} [revealed] @returns {Tie[]}
 */
export function tiesOf({ finalists, rounds }, revealed = Infinity) {
  const ties = [];
  const inFirstRound = new Set(rounds[0].flatMap(({ a, b }) => [a, b]));
  rounds.forEach((stored, round) => stored.forEach(({ a, b, wins, winner, slot, matches }) => {
    const isShown = ties.length < revealed;
    const byes = [a, b].filter((name) => name !== null && !inFirstRound.has(name));
    const comingFrom = (half) => {
      const earlier = ties.find((tie) => tie.round === round - 1 && tie.slot === 2 * slot + half);
      return earlier ? earlier.winner : byes.shift();
    };
    const side = (name) => name && { name, seed: finalists.indexOf(name) + 1, wins: isShown && matches.length > 0 ? wins[name === a ? 0 : 1] : undefined };
    const names = round === 0 ? [a, b] : [0, 1].map(comingFrom);
    ties.push({ round, slot, sides: names.map(side), winner: isShown ? winner : null, matches: isShown ? matches : [] });
  }));
  return ties;
}

/** @param {number} round @param {{rounds: object[][]}} final */
export function roundName(round, { rounds }) {
  return t("final.round", 2 ** (rounds.length - round));
}

/** How a tie that has a winner ended. @param {Tie} tie */
export function verdict({ sides, winner }) {
  const [won, lost] = sides[0].name === winner ? sides : sides.toReversed();
  return t(won.wins > lost.wins ? "final.beats" : "final.bySeed", won.name, lost.name, won.wins, lost.wins);
}
