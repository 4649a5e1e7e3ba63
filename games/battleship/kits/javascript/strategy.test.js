import assert from "node:assert/strict";
import test from "node:test";

import { GRID, chooseShot } from "./strategy.js";

test("it shoots at the last untried cell", () => {
  const answers = new Map(GRID.map((cell) => [cell, "miss"]));
  answers.delete("B7");
  assert.equal(chooseShot({ answers, theirShots: [] }), "B7");
});
