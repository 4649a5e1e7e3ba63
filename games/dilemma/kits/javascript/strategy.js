// What to play.

import { below } from "./random.js";

export const MOVES = ["friend", "foe"];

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
export function chooseMove({ rounds }) {
  // Be a friend to a friend, and forgive one foe in four, so that a quarrel can end.
  // A first improvement: stop forgiving an opponent that is never a friend.
  return rounds.at(-1)?.theirs === "foe" && below(4) !== 0 ? "foe" : "friend";
}
