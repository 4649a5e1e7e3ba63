// The whole screen for a room or a stream: the leaders beside one replay after another.

import { h } from "joute/dom";
import { lead, number, rating } from "joute/format";
import { progress, titles } from "joute/frame";
import { live } from "joute/live";
import { featured } from "joute/replay/featured";
import { current, link } from "joute/route";
import { t } from "joute/words";

const LEADERS = 12;

/** @param {import("joute/main").Context} context */
export async function projectorView(context) {
  const toFinal = () => context.summary.final && h("a.button", { href: link({ view: "final-projector" }) }, t("tab.final"));
  return [
    await live(context, () => [heading(context), leaders(context.summary)]),
    featured(context),
    corner(context, await live(context, toFinal)),
  ];
}

/** The presenter's buttons, after those that the view adds. @param {import("joute/main").Context} context @param {Element} added */
export function corner({ signal }, added) {
  const exit = link({ view: "standings" });
  const leaveFullScreen = () => document.fullscreenElement && document.exitFullscreen();
  addEventListener("keydown", ({ key }) => key === "Escape" && (location.hash = exit), { signal });
  signal.addEventListener("abort", () => current().view?.endsWith("projector") || leaveFullScreen());
  return h("div.buttons.corner", { onclick: releaseFocus },
    added,
    document.fullscreenEnabled
      && h("button.button", { onclick: () => leaveFullScreen() || document.documentElement.requestFullscreen() }, t("fullScreen")),
    h("a.button", { href: exit }, t("leave"), h("kbd.keys", {}, t("escapeKey"))));
}

/** After a click of the mouse, Space must not press that button again. @param {MouseEvent} event */
function releaseFocus({ detail: clicks, target }) {
  if (clicks > 0) target.blur();
}

/** A long title is set smaller. @param {import("joute/main").Context} context */
export function heading(context) {
  const { summary } = context;
  const { title, subtitle } = titles(context);
  return h("header", {},
    h("h1", { style: `--letters: ${title.length || 1}` }, h("bdi", {}, title)),
    h("p.kicker", {}, subtitle, progress(summary), summary.gauntlet && summary.names.length > 0 && h("span", {}, t("rankedByLead", summary.names[0]))));
}

/** @param {object} summary */
function leaders({ standings, gauntlet, format, names, played }) {
  const isLadder = format === "ladder";
  const weakest = Math.min(...standings.map((row) => row.rating_interval[0]));
  const merit = (row) => (isLadder ? row.rating - weakest : Math.max(0, (gauntlet ? row.lead : row.scaled ?? row.points) ?? 0));
  const score = (row) => (isLadder ? rating(row) : gauntlet ? lead(row.lead) : number(row.scaled ?? row.points));
  const most = Math.max(1, ...standings.map(merit));
  return h("ol.leaders", {}, standings.slice(0, LEADERS).map((row) =>
    h("li", { "data-name": row.name, style: `--share: ${(100 * merit(row)) / most}%` },
      h(`span.medal.rank${row.rank}`, {}, row.rank),
      h("bdi", { style: `--letters: ${row.name.length}` }, row.name),
      h("small", {}, t("matchCount", row.rated_matches ?? played[names.indexOf(row.name)]), isLadder && !row.settled && h("i", {}, t("ladder.unsettled"))),
      h("strong", {}, score(row)))));
}
