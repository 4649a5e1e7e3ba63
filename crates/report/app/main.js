// Shows the view that the address names, and keeps a served page up to date.

import { bookmark } from "joute/bookmark";
import { Documents, isServed, setup } from "joute/documents";
import { fill, h, untilReleased } from "joute/dom";
import { footer, keepPolling, masthead, notice } from "joute/frame";
import { current, visit } from "joute/route";
import { viewerOf } from "joute/viewers";
import { VIEWS, tabsOf } from "joute/views";
import { t } from "joute/words";

/**
 * @typedef {object} Context What a view is drawn from.
 * @property {string} game
 * @property {object} viewer The game's module.
 * @property {object} [summary] Always the latest.
 * @property {Documents} documents
 * @property {Record<string, string>} place
 * @property {AbortSignal} signal Fires when the reader leaves the view.
 * @property {Array<() => unknown>} followers Called after each new summary. `live` adds to them.
 * @property {() => Promise<void>} redraw Draws the whole view again.
 */

const app = document.getElementById("app");
let summaries = setup.summaries ?? [];
/** The view that is on show, or on its way. */
let shown = null;
/** The visit whose view is in the document, and how to return to where the reader was in each. */
let onScreen = null;
const positions = new Map();

function draw() {
  shown?.leave.abort();
  const place = current();
  const leave = new AbortController();
  const summary = summaries.find(({ game }) => game === place.game) ?? summaries[0];
  const game = summary?.game ?? setup.game;
  const name = VIEWS.has(place.view) ? place.view : VIEWS.keys().next().value;
  /** @type {Context} */
  const context = { game, summary, place, documents: new Documents(game), signal: leave.signal, followers: [], redraw: draw };
  shown = { name, context, leave, followed: JSON.stringify(summary), hasFailed: false };
  shown.drawn = show(shown);
  return shown.drawn;
}

/** @param {typeof shown} view */
async function show(view) {
  const { name, context } = view;
  // The tabs name every game of the page, each in its viewer's words.
  await Promise.all(summaries.map(({ game }) => viewerOf(game)));
  context.viewer = await viewerOf(context.game);
  const content = await VIEWS.get(name).draw(context).catch((error) => {
    console.error(`${name}: ${error}`, error);
    view.hasFailed = true;
    return notice(isServed ? t("notLoaded") : t("failed", error.message));
  });
  if (context.signal.aborted) return;
  keepingPosition(() => {
    app.className = name;
    fill(app, heading(view), h("main", { tabindex: -1 }, content), footer());
  });
}

/** @param {typeof shown} view */
function heading({ name, context }) {
  return masthead({ ...context, tabs: tabsOf(context) }, name, draw);
}

/** A new visit starts at the top, and any other goes on where the reader was. @param {() => void} replace */
function keepingPosition(replace) {
  const left = { top: scrollY, restore: bookmark(app) };
  const isFirst = onScreen === null;
  positions.set(onScreen, left);
  onScreen = visit();
  replace();
  if (isFirst) return scrollTo(0, history.state.top ?? 0);
  const { top, restore } = positions.get(onScreen) ?? { top: 0, restore: () => false };
  if (!restore()) app.querySelector("main").focus({ preventScroll: true });
  scrollTo(0, top);
}

async function poll() {
  const summary = await new Documents(setup.game).json("summary.json");
  await untilReleased();
  summaries = [summary];
  await (!shown || shown.hasFailed ? draw() : follow(shown, summary));
}

/** If it fails half way, the next poll tries again. @param {typeof shown} view @param {object} summary */
async function follow(view, summary) {
  await view.drawn;
  const latest = JSON.stringify(summary);
  if (latest === view.followed || view !== shown) return;
  view.context.summary = summary;
  const header = app.querySelector(".masthead");
  const restore = bookmark(header);
  header.replaceChildren(...heading(view).childNodes);
  restore();
  await Promise.all(view.context.followers.map((follower) => follower()));
  view.followed = latest;
}

// The browser would scroll before the view is there.
history.scrollRestoration = "manual";
addEventListener("beforeunload", () => history.replaceState({ visit: visit(), top: scrollY }, ""));
addEventListener("popstate", () => shown && draw());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => shown && draw());

if (isServed) keepPolling(poll);
else draw();
