// Takes any move that does not crash.

import { createHash } from "node:crypto";
import process from "node:process";
import { createInterface } from "node:readline";

/** @param {string[]} grid @param {number} row @param {number} column */
function choose(grid, row, column) {
  const moves = Object.entries({ up: grid[row - 1]?.[column], down: grid[row + 1]?.[column], left: grid[row][column - 1], right: grid[row][column + 1] });
  const safe = moves.filter(([, cell]) => cell === ".").map(([move]) => move);
  const [roll] = createHash("sha256").update(`${process.env.JOUTE_SEED} ${row} ${column}`).digest();
  return safe[roll % safe.length] ?? "up";
}

const lines = [];
for await (const line of createInterface(process.stdin)) {
  lines.push(line);
  const [size, row, column] = lines[0].split(" ").map(Number);
  if (lines.length > size) process.stdout.write(`${choose(lines.splice(0).slice(1), row, column)}\n`);
}
