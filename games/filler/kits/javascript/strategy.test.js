import assert from "node:assert/strict";
import test from "node:test";

import { chooseMove } from "./strategy.js";

test("the box may lie off the board", () => {
  const board = [["mine", "free", "theirs"]];
  const piece = [[0, 1], [0, 2]];
  assert.deepEqual(chooseMove({ board, piece, box: [1, 3], latest: [], isFirst: true }), [0, -1]);
});
