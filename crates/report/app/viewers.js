// Each game's own part of the page.

import { h } from "joute/dom";
import { learn } from "joute/words";

const viewers = new Map();

/** @param {string} game @returns {Promise<import("joute/replay/player").Viewer>} */
export function viewerOf(game) {
  if (!viewers.has(game)) viewers.set(game, load(game));
  return viewers.get(game);
}

/** @param {string} game */
async function load(game) {
  const viewer = await import(`joute/games/${game}`);
  learn(viewer.words);
  document.head.append(h("style", {}, viewer.style));
  return viewer;
}
