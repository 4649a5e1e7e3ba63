// The Filler protocol, as 42 ("Plateau") and 01-edu ("Anfield") speak it.

import { createInterface } from "node:readline";

import { chooseMove } from "./strategy.js";

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/** @returns {Promise<string>} empty once the input has closed */
async function readLine() {
  return (await lines.next()).value?.trim() ?? "";
}

/**
 * @param {string} header such as "Piece 2 3:"
 * @param {boolean} columnsFirst
 * @returns {Promise<string[][]>} the symbols in the rows under it
 */
async function readGrid(header, columnsFirst) {
  const [word, first, second] = header.split(/[ :]/);
  if (word !== "Piece") await readLine(); // The numbers of the columns.
  const rows = [];
  while (rows.length < Number(columnsFirst ? second : first)) {
    rows.push([...(await readLine()).replace(/^\d+ /, "")]);
  }
  return rows;
}

/**
 * @param {string[][]} grid
 * @param {string} symbols
 * @returns {import("./strategy.js").Cell[]}
 */
function find(grid, symbols) {
  return grid.flatMap((line, row) => line.flatMap((symbol, column) => (symbols.includes(symbol) ? [[row, column]] : [])));
}

/**
 * @param {string} symbol
 * @param {boolean} isFirst
 * @returns {"free" | "mine" | "theirs" | "wall"}
 */
function square(symbol, isFirst) {
  if ("Oo@a".includes(symbol)) return isFirst ? "mine" : "theirs";
  if ("Xx$s".includes(symbol)) return isFirst ? "theirs" : "mine";
  return symbol === "." ? "free" : "wall";
}

const isFirst = (await readLine()).startsWith("$$$ exec p1");

for (let header = await readLine(); header; header = await readLine()) {
  const columnsFirst = header.startsWith("Anfield");
  const rows = await readGrid(header, columnsFirst);
  const piece = await readGrid(await readLine(), columnsFirst);
  const move = chooseMove({
    board: rows.map((line) => line.map((symbol) => square(symbol, isFirst))),
    piece: find(piece, "*O"),
    box: [piece.length, piece[0].length],
    latest: find(rows, "as"),
    isFirst,
  });
  // There is no pass: a player with no legal move says anything, and is out.
  const [row, column] = move ?? [0, 0];
  console.log(columnsFirst ? `${column} ${row}` : `${row} ${column}`);
}
