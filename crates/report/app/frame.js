// What surrounds every view: the title, the tabs and the reader's choices.

import { setup } from "joute/documents";
import { h, visible } from "joute/dom";
import { prefer, preference } from "joute/preferences";
import { link } from "joute/route";
import { inEnglish, language, t } from "joute/words";

const POLL_MILLISECONDS = 2000;

if (preference("theme")) document.documentElement.dataset.theme = preference("theme");

/** @param {object} summary */
export function progress(summary) {
  const { matches, scheduled, is_open: isOpen } = summary;
  const state = stateOf(summary);
  return h("span.progress", {},
    h("span.badge", { class: state === "playing" && "live" }, t(`phase.${state}`)),
    isOpen || (matches === scheduled && matches > 0)
      ? t("matchCount", matches)
      : scheduled > 0 && [h("progress", { value: matches, max: scheduled, "aria-label": t("matches") }), t("matchesOf", matches, scheduled)]);
}

/** An open ladder has no end. It rests when nothing is left to learn. @param {object} summary */
function stateOf({ matches, scheduled, is_open: isOpen, phase = "unfinished" }) {
  const isComplete = matches === scheduled && matches > 0;
  if (!isOpen) return isComplete && !["preparing", "playing"].includes(phase) ? "finished" : phase;
  if (["pausing", "paused"].includes(phase)) return phase;
  if (isComplete) return "resting";
  return phase === "unfinished" ? "open" : phase;
}

/** A tournament without a title has its game's, which is translated. @param {{game: string, summary?: object}} context */
export function titles({ game, summary }) {
  const name = t(`game.${game}`);
  const title = summary?.title ?? setup.title;
  return title === inEnglish(`game.${game}`) ? { title: name } : { title, subtitle: name };
}

/** @param {{game: string, summary?: object, tabs?: string[]}} context @param {string} view @param {() => void} redraw */
export function masthead(context, view, redraw) {
  const { game, summary, tabs } = context;
  const tab = (href, label, isCurrent) => h("a", { href, "aria-current": isCurrent && "page" }, label);
  const games = (setup.summaries ?? []).map((other) => other.game);
  const { title, subtitle } = titles(context);
  document.title = visible(title);
  return h("header.masthead", {},
    h("div.titles", {},
      h("p.kicker", {}, subtitle, summary && progress(summary)),
      h("h1", {}, h("bdi", {}, title))),
    choices(redraw),
    tabs?.length > 0 && h("nav", {},
      games.length > 1 && h("div.tabs.games", {}, games.map((name) => tab(link({ game: name }), t(`game.${name}`), name === game))),
      h("div.tabs", {}, tabs.map((name) => tab(link({ view: name }), t(`tab.${name}`), name === view)))));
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
  return h("footer", {}, t(`footer.${setup.kind === "replay" ? "file" : setup.kind}`));
}

/** @param {string} name */
export function entryLink(name) {
  return h("a.name", { href: link({ view: "entry", name }) }, h("bdi", {}, breakable(name)));
}

/** A long name wraps after an underscore, rather than inside a word. @param {string} name */
export function breakable(name) {
  return name.split("_").map((word, index) => [index > 0 && ["_", h("wbr")], word]);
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
