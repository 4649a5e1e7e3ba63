// The whole screen for a room or a stream: the leaders beside one replay after another.

import { fill, h } from "joute/dom";
import { number } from "joute/format";
import { notice, progress } from "joute/frame";
import { player } from "joute/replay/player";
import { link } from "joute/route";
import { slideRows } from "joute/table";
import { t } from "joute/words";

const LEADERS = 12;
const SECONDS_A_REPLAY = 30;
const PAUSE_MILLISECONDS = 4000;

/** @param {import("joute/main").Context} context */
export async function projectorView(context) {
  const [heading, leaders] = [h("header"), h("ol.leaders")];
  const screen = h("div.screen", {}, notice(t("notStarted")));
  const fullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());

  context.onNews = () => {
    const { summary } = context;
    fill(heading, h("h1", {}, h("bdi", {}, summary.title)), h("p.kicker", {}, t(`game.${summary.game}`), progress(summary)));
    const most = Math.max(1, summary.standings[0]?.points ?? 0);
    slideRows(leaders, () => fill(leaders, summary.standings.slice(0, LEADERS).map((row) =>
      h("li", { "data-name": row.name, style: `--share: ${(100 * Math.max(0, row.points)) / most}%` },
        h(`span.medal.rank${row.rank}`, {}, row.rank), h("bdi", {}, row.name), h("strong", {}, number(row.points))))));
  };
  context.onNews();
  showReplays(context, screen);
  return [
    h("div.board", {}, heading, leaders),
    screen,
    h("div.buttons.corner", {},
      h("button.button", { onclick: fullScreen }, t("fullScreen")),
      h("a.button", { href: link({ view: "standings" }) }, t("leave"))),
  ];
}

/** @param {import("joute/main").Context} context @param {Element} screen */
async function showReplays(context, screen) {
  const { documents, viewer, signal } = context;
  for (let turn = 0; !signal.aborted; turn++) {
    const { featured } = context.summary;
    const match = featured[turn % featured.length];
    const replay = match && (await documents.json(`replays/${match}.json`).catch(() => null));
    if (replay && !signal.aborted) {
      const pace = Math.max(viewer.pace(replay) / 2, replay.frames.length / SECONDS_A_REPLAY);
      const shown = player(replay, viewer, { signal, pace });
      fill(screen, shown.scoreboard, shown.stage, shown.caption);
      await shown.play();
    }
    await new Promise((wake) => setTimeout(wake, replay ? PAUSE_MILLISECONDS : 500));
  }
}
