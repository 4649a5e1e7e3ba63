// The whole screen for a room or a stream: the leaders beside one replay after another.

import { fill, h } from "joute/dom";
import { lead, number } from "joute/format";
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
    fill(heading, h("h1", {}, h("bdi", {}, summary.title)), h("p.kicker", {}, t(`game.${summary.game}`), progress(summary)),
      summary.gauntlet && summary.names.length > 0 && h("p.note", {}, t("byLead", summary.names[0])));
    const merit = (row) => Math.max(0, (summary.gauntlet ? row.lead : row.scaled ?? row.points) ?? 0);
    const most = Math.max(1, ...summary.standings.map(merit));
    slideRows(leaders, () => fill(leaders, summary.standings.slice(0, LEADERS).map((row) =>
      h("li", { "data-name": row.name, style: `--share: ${(100 * merit(row)) / most}%` },
        h(`span.medal.rank${row.rank}`, {}, row.rank), h("bdi", {}, row.name), h("strong", {}, summary.gauntlet ? lead(row.lead) : number(row.scaled ?? row.points))))));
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
