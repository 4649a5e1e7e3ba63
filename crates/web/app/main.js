// Shows the view that the address names, and keeps a served page up to date.

import { Documents, isServed, setup } from "joute/documents";
import { fill, h } from "joute/dom";
import { footer, masthead, notice } from "joute/frame";
import { replayView } from "joute/replay/view";
import { current } from "joute/route";
import { slideRows } from "joute/table";
import { crossView } from "joute/views/cross";
import { entryView } from "joute/views/entry";
import { pairView } from "joute/views/pair";
import { projectorView } from "joute/views/projector";
import { standingsView } from "joute/views/standings";
import { learn, t } from "joute/words";

/**
 * @typedef {object} Context What a view is drawn from.
 * @property {string} game
 * @property {object} viewer The game's module.
 * @property {object} [summary]
 * @property {Documents} documents
 * @property {Record<string, string>} place
 * @property {AbortSignal} signal Fires when the reader leaves the view.
 * @property {() => void} [onNews] Set by a view that follows a new summary by itself.
 */

const VIEWS = new Map([
  ["standings", standingsView],
  ["cross", crossView],
  ["entry", entryView],
  ["pair", pairView],
  ["match", replayView],
  ["projector", projectorView],
]);
const FOLLOW_THE_NEWS = ["standings", "cross"];
const POLL_MILLISECONDS = 2000;

const app = document.getElementById("app");
const viewers = new Map();
let summaries = setup.summaries ?? [];
let shown = { leave: new AbortController() };

/** @param {string} game */
async function loadViewer(game) {
  const viewer = await import(`joute/games/${game}`);
  learn(viewer.words);
  document.head.append(h("style", {}, viewer.style));
  return viewer;
}

async function draw() {
  shown.leave.abort();
  const [place, leave] = [current(), new AbortController()];
  const summary = summaries.find(({ game }) => game === place.game) ?? summaries[0];
  const game = summary?.game ?? setup.game;
  const name = setup.kind === "replay" ? "match" : VIEWS.has(place.view) ? place.view : "standings";
  /** @type {Context} */
  const context = { game, summary, place, documents: new Documents(game), signal: leave.signal };
  shown = { name, context, leave };

  if (!viewers.has(game)) viewers.set(game, loadViewer(game));
  context.viewer = await viewers.get(game);
  const content = await VIEWS.get(name)(context).catch((error) => notice(t("failed", error.message)));
  if (leave.signal.aborted) return;
  app.className = name;
  slideRows(app, () => fill(app, masthead(context, name, draw), h("main", {}, content), footer()));
}

async function poll() {
  const summary = await new Documents(setup.game).json("summary.json").catch(() => null);
  document.body.classList.toggle("offline", !summary);
  document.body.dataset.offline = t("offline");
  if (!summary || JSON.stringify(summary) === JSON.stringify(summaries[0])) return;
  summaries = [summary];
  const isTyping = document.activeElement?.matches("input[type=number]");
  if (!shown.context || (FOLLOW_THE_NEWS.includes(shown.name) && !isTyping)) return draw();
  shown.context.summary = summary;
  app.querySelector(".masthead")?.replaceWith(masthead(shown.context, shown.name, draw));
  shown.context.onNews?.();
}

addEventListener("hashchange", () => draw().then(() => scrollTo(0, 0)));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);

if (!isServed) await draw();
while (isServed) {
  if (!document.hidden || !shown.context) await poll();
  await new Promise((wake) => setTimeout(wake, POLL_MILLISECONDS));
}
