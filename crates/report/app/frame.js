// What surrounds every view: the title, the tabs and the reader's choices.

import { isServed, setup } from "joute/documents";
import { h } from "joute/dom";
import { number } from "joute/format";
import { prefer, preference } from "joute/preferences";
import { link } from "joute/route";
import { language, t } from "joute/words";

const TABS = ["standings", "cross", "projector"];
const POLL_MILLISECONDS = 2000;

if (preference("theme")) document.documentElement.dataset.theme = preference("theme");

/** @param {object} summary */
export function progress({ matches, scheduled, phase }) {
  if (matches === scheduled && matches > 0) return h("span", {}, t("matchCount", matches));
  return h("span.progress", {},
    h("span", { class: `badge ${phase === "playing" ? "live" : ""}` }, t(`phase.${phase ?? "unfinished"}`)),
    scheduled > 0 && [h("progress", { value: matches, max: scheduled }), t("matchesOf", number(matches), number(scheduled))]);
}

/** @param {{game: string, summary?: object, viewer?: object}} context @param {string} view @param {() => void} redraw */
export function masthead({ game, summary, viewer }, view, redraw) {
  const tab = (href, label, isCurrent) => h("a", { href, "aria-current": isCurrent && "page" }, label);
  const games = (setup.summaries ?? []).map((other) => other.game);
  const tabs = viewer?.rules ? [...TABS, "rules"] : TABS;
  const title = summary?.title ?? setup.title;
  return h("header.masthead", {},
    h("div.titles", {},
      h("p.kicker", {}, t(`game.${game}`), summary && progress(summary)),
      h("h1", {}, h("bdi", {}, title))),
    choices(redraw),
    summary && h("nav", {},
      h("div.tabs", {}, tabs.map((name) => tab(link({ view: name }), t(`tab.${name}`), name === view))),
      games.length > 1 && h("div.tabs.games", {}, games.map((name) => tab(link({ game: name }), t(`game.${name}`), name === game)))));
}

/** @param {() => void} redraw */
function choices(redraw) {
  const root = document.documentElement;
  const other = language() === "fr" ? "en" : "fr";
  const switchLanguage = () => {
    root.lang = other;
    prefer("language", other);
    redraw();
  };
  const switchTheme = () => {
    const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = isDark ? "light" : "dark";
    prefer("theme", root.dataset.theme);
    redraw();
  };
  return h("div.choices", {},
    h("button.button", { id: "language", lang: other, onclick: switchLanguage }, { en: "English", fr: "Français" }[other]),
    h("button.button", { id: "theme", onclick: switchTheme, title: t("theme"), "aria-label": t("theme") }, h("i.half-moon")));
}

/** Says so while the server does not answer. A hidden tab asks nothing. @param {() => Promise<void>} poll */
export async function keepPolling(poll) {
  for (let isFirst = true; ; isFirst = false) {
    if (isFirst || !document.hidden) {
      const isOffline = await poll().then(() => false, () => true);
      document.body.classList.toggle("offline", isOffline);
      document.body.dataset.offline = t("offline");
    }
    await new Promise((wake) => setTimeout(wake, POLL_MILLISECONDS));
  }
}

export function footer() {
  return h("footer", {}, t(isServed ? "footer.served" : "footer.file"));
}

/** @param {string} name */
export function entryLink(name) {
  return h("a.name", { href: link({ view: "entry", name }) }, h("bdi", {}, name));
}

/** A replay's link, or only its label if the page does not carry it. @param {import("joute/documents").Documents} documents */
export function replayLink(documents, match, label, move) {
  if (!documents.has(`replays/${match}.json`)) return h("span.muted", { title: t("notCarried", match) }, label);
  return h("a.watch", { href: link({ view: "match", number: match, move }) }, label);
}

/** @param {string} text */
export function notice(text) {
  return h("p.notice", {}, text);
}
