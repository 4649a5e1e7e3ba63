// A page that shows one document of the server's, and draws it again when it changes.

import { bookmark } from "joute/bookmark";
import { setup } from "joute/documents";
import { fill, h, untilReleased } from "joute/dom";
import { keepPolling, masthead } from "joute/frame";
import { Refusal, get } from "joute/portal/api";
import en from "joute/portal/words/en";
import fr from "joute/portal/words/fr";
import { viewerOf } from "joute/viewers";
import { learn, t } from "joute/words";

const BAD_LINK = ["unknown-token", "forbidden", "not-found"];

let page;
let shown;
/** Why the link shows nothing. */
let lockedOut = null;
/** Why the reader's last action failed. */
let problem = null;
let polls = 0;
let wasUnreachable = false;

/** @param {string} name @param {string} path @param {(document: any, viewer: object) => unknown} view */
export async function portal(name, path, view) {
  learn({ en, fr });
  page = { name, path, view, viewer: await viewerOf(setup.game) };
  addEventListener("hashchange", () => location.reload());
  keepPolling(poll);
}

/** Does something for the reader, and shows on the page what came of it. @param {() => Promise<unknown>} action */
export async function act(action) {
  problem = await attempt(action);
  draw();
}

/** Like `act`, but gives back the error, if any, for the caller to show. @param {() => Promise<unknown>} action */
export async function attempt(action) {
  problem = null;
  const error = await action().then(() => null, (thrown) => thrown);
  await poll().catch(() => {});
  return error;
}

/** @param {Error} error */
export function explain(error) {
  if (!(error instanceof Refusal)) return t("notSent");
  return page.name === "organiser" && error.code === "unknown-token" ? t("unknownOrganiser") : error.tell();
}

export function draw() {
  const app = document.getElementById("app");
  const putBack = bookmark(app);
  const dismiss = h("button.button", { onclick: () => act(async () => {}) }, t("close"));
  const alert = lockedOut ?? problem;
  app.className = `portal ${page.name}`;
  fill(app,
    masthead({ game: setup.game }, page.name, draw),
    h("main", {},
      alert && h("div.reason.alert", {}, h("p", { role: "alert" }, explain(alert)), !lockedOut && dismiss),
      shown && !lockedOut && page.view(shown, page.viewer)),
    h("footer", {}, h("a", { href: "./" }, t("toResults"))));
  putBack();
}

async function poll() {
  const number = ++polls;
  let latest = shown;
  let refusal = null;
  try {
    latest = await get(page.path);
  } catch (error) {
    if (!BAD_LINK.includes(error.code)) {
      wasUnreachable = true;
      throw error;
    }
    refusal = error;
  }
  await untilReleased();
  // A slow answer must not replace a later one.
  if (number !== polls) return;
  const isOutdated = problem && isProblemOutdated(latest);
  wasUnreachable = false;
  if (!isOutdated && refusal?.code === lockedOut?.code && JSON.stringify(latest) === JSON.stringify(shown)) return;
  if (isOutdated) problem = null;
  lockedOut = refusal;
  shown = latest;
  draw();
}

/** The server answers again, or what it refused may now be allowed. @param {{phase: string, call: object}} latest */
function isProblemOutdated(latest) {
  if (!(problem instanceof Refusal)) return wasUnreachable;
  return latest.phase !== shown.phase || latest.call.closed !== shown.call.closed;
}
