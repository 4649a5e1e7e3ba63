// The protocol: one line in, one line out.

import { createInterface } from "node:readline";

import { MOVES, chooseMove } from "./strategy.js";

/**
 * @param {string[]} words
 * @returns {import("./strategy.js").Match}
 */
function readStart(words) {
  const values = Object.fromEntries(words.map((word) => word.split("=").map(decodeURIComponent)));
  const gains = values.payoff.split(",").map(Number);
  const row = () => Object.fromEntries(MOVES.map((theirs) => [theirs, gains.shift()]));
  const payoff = Object.fromEntries(MOVES.map((mine) => [mine, row()]));
  return { payoff, side: values.side, name: values.name, opponent: values.opponent, rounds: [] };
}

let match;
for await (const line of createInterface({ input: process.stdin })) {
  const [kind, ...words] = line.trim().split(" ");
  if (kind === "start") {
    match = readStart(words);
  } else if (kind === "round") {
    const [mine, theirs, myGain, theirGain] = words;
    match.rounds.push({ mine, theirs, myGain: Number(myGain), theirGain: Number(theirGain) });
  } else {
    break;
  }
  console.log(chooseMove(match));
}
