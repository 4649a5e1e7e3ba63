// Goes where the most cells are still in reach, and keeps close to walls to save them.

import process from "node:process";
import { createInterface } from "node:readline";

const around = (y, x) => [["up", y - 1, x], ["down", y + 1, x], ["left", y, x - 1], ["right", y, x + 1]];

/** Fills the cells that it counts. @param {string[][]} cells @param {number} y @param {number} x */
function reach(cells, y, x) {
  if (cells[y]?.[x] !== ".") return 0;
  cells[y][x] = "#";
  return around(y, x).reduce((sum, [, ...next]) => sum + reach(cells, ...next), 1);
}

/** @param {string[]} grid @param {number} row @param {number} column */
function choose(grid, row, column) {
  const exits = (y, x) => around(y, x).filter(([, r, c]) => grid[r]?.[c] === ".").length;
  const merits = around(row, column).map(([move, y, x]) => [move, 5 * reach(grid.map((cells) => [...cells]), y, x) - exits(y, x)]);
  return merits.reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

const lines = [];
for await (const line of createInterface(process.stdin)) {
  lines.push(line);
  const [size, row, column] = lines[0].split(" ").map(Number);
  if (lines.length > size) process.stdout.write(`${choose(lines.splice(0).slice(1), row, column)}\n`);
}
