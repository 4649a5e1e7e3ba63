// The whole screen for a room or a stream: the leaders beside one replay after another.

import { fill, h } from "joute/dom";
import { number } from "joute/format";
import { progress } from "joute/frame";
import { featured } from "joute/replay/featured";
import { link } from "joute/route";
import { slideRows } from "joute/table";
import { t } from "joute/words";

const LEADERS = 12;

/** @param {import("joute/main").Context} context */
export async function projectorView(context) {
  const [heading, leaders] = [h("header"), h("ol.leaders")];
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
  return [
    h("div.board", {}, heading, leaders),
    featured(context),
    h("div.buttons.corner", {},
      h("button.button", { onclick: fullScreen }, t("fullScreen")),
      h("a.button", { href: link({ view: "standings" }) }, t("leave"))),
  ];
}
