// Random numbers that follow JOUTE_SEED, so that a match can be played again.

import { createHash } from "node:crypto";

const seed = process.env.JOUTE_SEED ?? Math.random();
let draws = 0;

/**
 * @param {number} count
 * @returns {number} a whole number from 0 to count - 1
 */
export function below(count) {
  return createHash("sha256").update(`${seed} ${draws++}`).digest().readUIntBE(0, 6) % count;
}

/**
 * @template T
 * @param {T[]} choices
 * @returns {T}
 */
export function pick(choices) {
  return choices[below(choices.length)];
}
