// A Light Cycles bot. Improve `choose`; anything written with console.error is only logged.

import process from "node:process";
import { createInterface } from "node:readline";

const around = (y, x) => [["up", y - 1, x], ["down", y + 1, x], ["left", y, x - 1], ["right", y, x + 1]];

/** @param {string[]} grid @param {number} row @param {number} column */
function choose(grid, row, column) {
  const safe = around(row, column).find(([, y, x]) => grid[y]?.[x] === ".");
  return safe?.[0] ?? "up";
}

const lines = [];
for await (const line of createInterface(process.stdin)) {
  lines.push(line);
  const [size, row, column] = lines[0].split(" ").map(Number);
  if (lines.length > size) process.stdout.write(`${choose(lines.splice(0).slice(1), row, column)}\n`);
}
