// The Battleship protocol: one line in, one line out.

import { createInterface } from "node:readline";

import { GRID, chooseShot, placeFleet } from "./strategy.js";

// Each ship holds the cells that are not hit yet.
const fleet = placeFleet().map((ship) => new Set(ship));

/**
 * @param {string} cell
 * @returns {string}
 */
function takeShot(cell) {
  const ship = fleet.find((cells) => cells.has(cell));
  if (!ship) return "miss";
  ship.delete(cell);
  if (ship.size > 0) return "hit";
  return fleet.some((cells) => cells.size > 0) ? "sunk" : "won";
}

/** @type {Map<string, string>} */
const answers = new Map();
/** @type {string[]} */
const theirShots = [];
let shot = null;

for await (const line of createInterface({ input: process.stdin })) {
  const message = line.trim();
  if (message === "your turn") {
    shot = chooseShot({ answers, theirShots });
    console.log(shot);
  } else if (shot && ["miss", "hit", "sunk", "won"].includes(message)) {
    answers.set(shot, message);
    shot = null;
    console.log("ok");
  } else if (GRID.includes(message)) {
    theirShots.push(message);
    console.log(takeShot(message));
  } else {
    console.log("cheater: that message makes no sense");
  }
}
