// What to play.

import { pick } from "./random.js";

export const MOVES = ["rock", "paper", "scissors"];

/**
 * @typedef {object} Match
 * @property {Record<string, Record<string, number>>} payoff your gain, as payoff[mine][theirs]
 * @property {string} side
 * @property {string} name
 * @property {string} opponent
 * @property {{mine: string, theirs: string, myGain: number, theirGain: number}[]} rounds so far, oldest first
 */

/**
 * @param {Match} match
 * @returns {string}
 */
export function chooseMove({ payoff, rounds }) {
  if (rounds.length === 0) return pick(MOVES);
  // Expect the opponent to play each move as often as it has so far.
  // A first improvement: look at its last few moves only.
  const expected = pick(rounds).theirs;
  return MOVES.reduce((best, move) => (payoff[move][expected] > payoff[best][expected] ? move : best));
}
