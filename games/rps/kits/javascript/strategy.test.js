import assert from "node:assert/strict";
import test from "node:test";

import { chooseMove } from "./strategy.js";

test("it answers rock with paper", () => {
  const payoff = {
    rock: { rock: 1, paper: 0, scissors: 5 },
    paper: { rock: 5, paper: 1, scissors: 0 },
    scissors: { rock: 0, paper: 5, scissors: 1 },
  };
  const rounds = [{ mine: "rock", theirs: "rock", myGain: 1, theirGain: 1 }];
  assert.equal(chooseMove({ payoff, side: "a", name: "ada", opponent: "bob", rounds }), "paper");
});
