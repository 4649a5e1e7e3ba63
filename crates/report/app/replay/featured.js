// One replay after another, between neighbours at the top of the ranking.

import { wholePage } from "joute/documents";
import { fill, h } from "joute/dom";
import { notice } from "joute/frame";
import { player } from "joute/replay/player";
import { link } from "joute/route";
import { t } from "joute/words";

const SECONDS_A_REPLAY = 30;
const PAUSE_MILLISECONDS = 4000;

/** It plays until the reader leaves the view. @param {import("joute/main").Context} context */
export function featured(context) {
  const screen = h("div.screen");
  showReplays(context, screen);
  return screen;
}

/** @param {import("joute/main").Context} context @param {Element} screen */
async function showReplays(context, screen) {
  const { documents, viewer, signal } = context;
  await wholePage;
  for (let turn = 0; !signal.aborted; turn++) {
    const matches = context.summary.featured.filter((match) => documents.has(`replays/${match}.json`));
    if (matches.length === 0) fill(screen, notice(whyNone(context)));
    const match = matches[turn % matches.length];
    const replay = match && (await documents.json(`replays/${match}.json`).catch(() => null));
    if (replay && !signal.aborted) {
      const pace = Math.max(viewer.pace(replay), replay.frames.length / SECONDS_A_REPLAY);
      const shown = player(replay, viewer, { signal, pace });
      const watch = h("a.watch", { href: link({ view: "match", number: match }) }, `${t("match")} ${t("numbered", match)}`);
      const hadFocus = screen.contains(document.activeElement);
      fill(screen, shown.scoreboard, shown.stage, shown.caption, watch);
      if (hadFocus) watch.focus({ preventScroll: true });
      await shown.play();
    }
    await new Promise((wake) => setTimeout(wake, replay ? PAUSE_MILLISECONDS : 500));
  }
}

/** @param {import("joute/main").Context} context */
function whyNone({ summary, documents }) {
  if (summary.matches === 0) return t("notStarted");
  return documents.count("replays") === 0 ? t("tooLong") : t("notCarried", t("anyNumber"));
}
