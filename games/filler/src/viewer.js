// Filler on the results page: the board, and the piece to place.

import { blend, colour, fill, h, svg } from "joute/dom";
import { t } from "joute/words";

export const words = {
  en: {
    "game.filler": "Filler",
    "unit.pieces": "pieces",
    "unit.cells": "cells",
    toPlace: "To place",
    isOut: "Out",
    places: (name, row, column) => `${name} places its piece at row ${row}, column ${column}`,
    goesOut: (name) => `${name} does not place its piece, and is out`,
    firstCells: "Each player starts from its own cell.",
    "setting.map": "Map",
    "setting.rules": "Rules",
  },
  fr: {
    "game.filler": "Filler",
    "unit.pieces": "pièces",
    "unit.cells": "cases",
    toPlace: "À poser",
    isOut: "Éliminé",
    places: (name, row, column) => `${name} pose sa pièce en ligne ${row}, colonne ${column}`,
    goesOut: (name) => `${name} ne pose pas sa pièce et sort du jeu`,
    firstCells: "Chaque joueur part de sa propre case.",
    "setting.map": "Plateau",
    "setting.rules": "Règles",
    "value.strict": "strictes",
    "value.wrap": "avec rebouclage aux bords",
  },
};

export const style = `
.filler { display: grid; grid-template-columns: minmax(12%, 1fr) minmax(0, calc(var(--stage) * var(--columns) / var(--rows))) minmax(12%, 1fr); gap: 2%; align-items: center; }
.ground { position: relative; border-radius: 4px; overflow: hidden; }
.ground canvas { display: block; width: 100%; image-rendering: pixelated; }
.ground svg { position: absolute; inset: 0; width: 100%; height: 100%; stroke: var(--card); stroke-width: .08; }
.hand { margin: 0; white-space: nowrap; text-align: center; color: var(--muted); }
.hand svg { display: block; width: min(100%, var(--stage) / 3.2); aspect-ratio: 1; margin: 0 auto .4rem; }
.hand rect { fill: var(--even); }
.hand .filled { fill: var(--seat); }
.hand:not(.waiting) { color: var(--ink); }
.hand.waiting svg { opacity: .3; }
@media (max-width: 640px) { .hand { font-size: .65rem; } }
`;

/** The oldest ground is paler by this much, so that the board shows how it was won. */
const FADE = 0.42;
const SECONDS_A_GAME = 40;

/** @param {object} replay */
export function pace({ frames }) {
  return Math.max(4, frames.length / SECONDS_A_GAME);
}

/** Spells out each turn: its piece, and the cells of the board that it covers. @param {unknown[]} frames */
function unpack([board, ...turns]) {
  const around = (at, length) => (at < 0 ? at + length : at);
  return [board, ...turns.map(([by, corner, rows, columns, steps]) => {
    let index = 0;
    const filled = steps.map((step) => (index += step));
    const onBoard = (cell) => around(corner[0] + Math.floor(cell / columns), board.rows) * board.columns + around(corner[1] + (cell % columns), board.columns);
    return { by, corner, piece: { rows, columns, cells: filled }, cells: corner && filled.map(onBoard) };
  })];
}

/** Who ends up with each cell, and from which move. @param {object[]} frames */
function conquest([opening, ...turns]) {
  const owners = [...opening.cells];
  const since = Int32Array.from(owners, (owner) => (owner === "." ? turns.length + 1 : 0));
  turns.forEach(({ by, cells }, index) => {
    for (const cell of cells ?? []) {
      if (owners[cell] === ".") [owners[cell], since[cell]] = [String(by), index + 1];
    }
  });
  return { owners, since };
}

/** @param {{rows: number, columns: number, cells: number[]}} piece */
function drawPiece({ rows, columns, cells }) {
  const side = Math.max(rows, columns, 4);
  const at = (cell) => ({ x: cell % columns, y: Math.floor(cell / columns), width: 0.92, height: 0.92 });
  return svg("svg", { viewBox: `${(columns - side) / 2} ${(rows - side) / 2} ${side} ${side}` },
    svg("rect", { width: columns - 0.08, height: rows - 0.08 }), cells.map((cell) => svg("rect.filled", at(cell))));
}

/** @param {object} replay */
export function stage({ frames: packed, seats }) {
  const frames = unpack(packed);
  const [{ rows, columns }, ...turns] = frames;
  const { owners, since } = conquest(frames);
  const [free, ink, wall, ...own] = ["even", "ink", "muted", "seat0", "seat1"].map(colour);
  const shades = owners.map((owner, cell) =>
    own[owner] ? blend(own[owner], free, since[cell] && FADE * (1 - since[cell] / frames.length)) : wall);

  const canvas = h("canvas", { width: columns, height: rows });
  const image = new ImageData(columns, rows);
  image.data.fill(255);
  const line = (count, path) => Array.from({ length: count - 1 }, (_, index) => path(index + 1)).join("");
  const lines = svg("svg", { viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio: "none" },
    svg("path", { d: line(columns, (x) => `M${x} 0V${rows}`) + line(rows, (y) => `M0 ${y}H${columns}`) }));
  const hands = seats.map((_, seat) => h(`figure.hand.seat${seat}`));

  return {
    element: h("div.filler", { style: `--rows: ${rows}; --columns: ${columns}` }, hands[0], h("div.ground", {}, canvas, lines), hands[1]),
    marks: [...frames.keys()].filter((move) => move > 0 && !frames[move].cells && seats[frames[move].by].fault),
    draw(move) {
      shades.forEach((shade, cell) => image.data.set(since[cell] <= move ? shade : free, 4 * cell));
      for (const cell of (move > 0 && frames[move].cells) || []) image.data.set(blend(own[frames[move].by], ink, 0.55), 4 * cell);
      canvas.getContext("2d").putImageData(image, 0, 0);
      hands.forEach((hand, seat) => {
        // A player that is out keeps the piece that it did not place.
        const next = turns.slice(move, move + 2).find(({ by }) => by === seat);
        const { piece } = next ?? turns.findLast(({ by }) => by === seat) ?? {};
        hand.classList.toggle("waiting", !next || next !== turns[move]);
        fill(hand, piece && drawPiece(piece), h("figcaption", {}, t(next ? "toPlace" : "isOut")));
      });
    },
    caption(move) {
      if (move === 0) return t("firstCells");
      const { by, corner } = frames[move];
      return corner ? t("places", seats[by].name, ...corner) : t("goesOut", seats[by].name);
    },
  };
}
