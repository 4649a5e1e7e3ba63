// What the entrant's page and the organiser's have in common.

import { setup } from "joute/documents";
import { fill, h, save } from "joute/dom";
import { keepPolling, masthead } from "joute/frame";
import { Refusal, get, request } from "joute/portal/api";
import words from "joute/portal/words";
import { viewerOf } from "joute/viewers";
import { language, learn, t } from "joute/words";

/**
 * Shows a document of the server's, and draws it again when it changes.
 * @param {string} name @param {string} path
 * @param {(document: any, act: (action: () => Promise<unknown>) => Promise<void>, viewer: object) => unknown} view
 */
export async function portal(name, path, view) {
  learn(words);
  const viewer = await viewerOf(setup.game);
  const app = document.getElementById("app");
  let [shown, problem] = [undefined, null];

  function draw() {
    const focused = document.activeElement;
    const alert = problem && h("p.reason", { role: "alert" }, problem);
    app.className = name;
    fill(app, masthead({ game: setup.game }, name, draw), h("main", {}, alert, shown && view(shown, act, viewer)),
      h("footer", {}, h("a", { href: "./" }, t("toResults"))));
    focused?.focus({ preventScroll: true });
  }

  async function poll() {
    const latest = await get(path).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      problem = error.message;
      return null;
    });
    if (JSON.stringify(latest) === JSON.stringify(shown)) return;
    shown = latest;
    draw();
  }

  async function act(action) {
    problem = await action().then(() => null, (error) => (error instanceof Refusal ? error.message : t("notSent")));
    await poll().catch(() => {});
    draw();
  }

  addEventListener("hashchange", () => location.reload());
  keepPolling(poll);
}

/** In the reader's own time zone, which it names. @param {string} instant */
export function moment(instant) {
  const parts = { day: "numeric", month: "short", year: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23", timeZoneName: "short" };
  return new Date(instant).toLocaleString(language(), parts);
}

/** @param {{status: string} | null} upload */
export function status(upload) {
  const name = upload?.status ?? "none";
  return h(`span.badge.${name}`, {}, t(`status.${name}`));
}

/** @param {{deadline: string | null, closed: string | null}} call */
export function opening({ deadline, closed }) {
  if (closed) return t(`closed.${closed}`, deadline && moment(deadline));
  return deadline ? t("openUntil", moment(deadline)) : t("openUntilStart");
}

/** A link cannot carry a token, so the file is fetched. @param {number} entrant @param {object} upload @param {Function} act */
export function downloadButton(entrant, { number, file }, act) {
  const download = async () => save(file, await (await request(`entrants/${entrant}/uploads/${number}`)).blob());
  return h("button.button", { onclick: () => act(download) }, t("download"));
}
