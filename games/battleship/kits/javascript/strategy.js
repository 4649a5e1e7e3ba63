// Where to hide the fleet, and where to shoot. A cell is its name, from "A1" to "J10".

import { below, pick } from "./random.js";

const SIZE = 10;
const COLUMNS = "ABCDEFGHIJ";
const SHIP_LENGTHS = [5, 4, 3, 3, 2];

/** @type {(column: number, row: number) => string} Both count from 0. */
const cellAt = (column, row) => `${COLUMNS[column]}${row + 1}`;
/** @type {(cell: string) => number} */
const column = (cell) => COLUMNS.indexOf(cell[0]);
/** @type {(cell: string) => number} */
const row = (cell) => Number(cell.slice(1)) - 1;
/** @type {(a: string, b: string) => boolean} */
const touch = (a, b) => Math.abs(column(a) - column(b)) <= 1 && Math.abs(row(a) - row(b)) <= 1;

export const GRID = Array.from({ length: SIZE * SIZE }, (_, n) => cellAt(n % SIZE, Math.floor(n / SIZE)));

/**
 * @param {object} game
 * @param {Map<string, string>} game.answers "miss", "hit" or "sunk" for each of your shots so far
 * @param {string[]} game.theirShots the opponent's, oldest first
 * @returns {string}
 */
export function chooseShot({ answers }) {
  const untried = GRID.filter((cell) => !answers.has(cell));
  // A first improvement: prefer the cells next to a hit.
  return pick(untried.length > 0 ? untried : GRID);
}

/** @returns {string[][]} straight ships that do not touch, even at a corner */
export function placeFleet() {
  /** @type {string[][]} */
  const fleet = [];
  while (fleet.length < SHIP_LENGTHS.length) {
    const ship = randomShip(SHIP_LENGTHS[fleet.length]);
    if (!fleet.flat().some((taken) => ship.some((cell) => touch(cell, taken)))) fleet.push(ship);
  }
  return fleet;
}

/**
 * @param {number} length
 * @returns {string[]}
 */
function randomShip(length) {
  const line = below(SIZE);
  const start = below(SIZE - length + 1);
  const across = pick([true, false]);
  return Array.from({ length }, (_, step) => (across ? cellAt(start + step, line) : cellAt(line, start + step)));
}
