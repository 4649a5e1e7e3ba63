// Shows the view that the address names, and keeps a served page up to date.

import { Documents, isServed, setup } from "joute/documents";
import { card, fill, h } from "joute/dom";
import { footer, keepPolling, masthead, notice } from "joute/frame";
import { replayView } from "joute/replay/view";
import { current } from "joute/route";
import { viewerOf } from "joute/viewers";
import { crossView } from "joute/views/cross";
import { entryView } from "joute/views/entry";
import { pairView } from "joute/views/pair";
import { projectorView } from "joute/views/projector";
import { standingsView } from "joute/views/standings";
import { t } from "joute/words";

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
  ["rules", rulesView],
]);

const app = document.getElementById("app");
let summaries = setup.summaries ?? [];
let shown = { leave: new AbortController() };

/** @param {Context} context */
async function rulesView({ viewer }) {
  return viewer.rules ? card("", viewer.rules()) : notice(t("noRules"));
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

  context.viewer = await viewerOf(game);
  const content = await VIEWS.get(name)(context).catch((error) => notice(t("failed", error.message)));
  if (leave.signal.aborted) return;
  app.className = name;
  fill(app, masthead(context, name, draw), h("main", {}, content), footer());
}

async function poll() {
  const summary = await new Documents(setup.game).json("summary.json");
  if (JSON.stringify(summary) === JSON.stringify(summaries[0])) return;
  const hasOtherNames = String(summary.names) !== String(summaries[0]?.names);
  summaries = [summary];
  if (!shown.context || hasOtherNames) return draw();
  shown.context.summary = summary;
  app.querySelector(".masthead")?.replaceWith(masthead(shown.context, shown.name, draw));
  await shown.context.onNews?.();
}

addEventListener("hashchange", () => draw().then(() => scrollTo(0, 0)));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);

if (isServed) keepPolling(poll);
else draw();
