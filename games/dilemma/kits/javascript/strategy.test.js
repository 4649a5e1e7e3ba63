import assert from "node:assert/strict";
import test from "node:test";

import { chooseMove } from "./strategy.js";

test("it is a friend to a friend", () => {
  const payoff = {
    friend: { friend: 3, foe: 0 },
    foe: { friend: 5, foe: 1 },
  };
  const rounds = [{ mine: "foe", theirs: "friend", myGain: 5, theirGain: 0 }];
  assert.equal(chooseMove({ payoff, side: "a", name: "ada", opponent: "bob", rounds }), "friend");
});
