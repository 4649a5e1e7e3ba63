// The whole screen for a room or a stream: the leaders beside one replay after another.

import { h } from "joute/dom";
import { lead, number } from "joute/format";
import { progress, titles } from "joute/frame";
import { live } from "joute/live";
import { featured } from "joute/replay/featured";
import { current, link } from "joute/route";
import { t } from "joute/words";

const LEADERS = 12;

/** @param {import("joute/main").Context} context */
export async function projectorView(context) {
  const { signal } = context;
  const exit = link({ view: "standings" });
  const leaveFullScreen = () => document.fullscreenElement && document.exitFullscreen();
  addEventListener("keydown", ({ key }) => key === "Escape" && (location.hash = exit), { signal });
  signal.addEventListener("abort", () => current().view === "projector" || leaveFullScreen());
  return [
    await live(context, () => [heading(context), leaders(context.summary)]),
    featured(context),
    h("div.buttons.corner", {},
      document.fullscreenEnabled
        && h("button.button", { onclick: () => leaveFullScreen() || document.documentElement.requestFullscreen() }, t("fullScreen")),
      h("a.button", { href: exit }, t("leave"), h("kbd.keys", {}, t("escapeKey")))),
  ];
}

/** A long title is set smaller. @param {import("joute/main").Context} context */
function heading(context) {
  const { summary } = context;
  const { title, subtitle } = titles(context);
  return h("header", {},
    h("h1", { style: `--letters: ${title.length || 1}` }, h("bdi", {}, title)),
    h("p.kicker", {}, subtitle, progress(summary), summary.gauntlet && summary.names.length > 0 && h("span", {}, t("rankedByLead", summary.names[0]))));
}

/** @param {object} summary */
function leaders({ standings, gauntlet, names, played }) {
  const merit = (row) => Math.max(0, (gauntlet ? row.lead : row.scaled ?? row.points) ?? 0);
  const most = Math.max(1, ...standings.map(merit));
  return h("ol.leaders", {}, standings.slice(0, LEADERS).map((row) =>
    h("li", { "data-name": row.name, style: `--share: ${(100 * merit(row)) / most}%` },
      h(`span.medal.rank${row.rank}`, {}, row.rank),
      h("bdi", { style: `--letters: ${row.name.length}` }, row.name),
      h("small", {}, t("matchCount", played[names.indexOf(row.name)])),
      h("strong", {}, gauntlet ? lead(row.lead) : number(row.scaled ?? row.points)))));
}
