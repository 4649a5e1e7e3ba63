// Every view, by the name that it has in the address.

import { setup } from "joute/documents";
import { replayView } from "joute/replay/view";
import { finalView, tieView } from "joute/views/bracket";
import { compareView } from "joute/views/compare";
import { crossView } from "joute/views/cross";
import { entryView } from "joute/views/entry";
import { feedbackView } from "joute/views/feedback";
import { finalProjectorView } from "joute/views/final-projector";
import { juryView } from "joute/views/jury";
import { pairView } from "joute/views/pair";
import { projectorView } from "joute/views/projector";
import { rulesView } from "joute/views/rules";
import { standingsView } from "joute/views/standings";

/**
 * @typedef {object} View
 * @property {(context: import("joute/main").Context) => Promise<unknown>} draw
 * @property {(context: import("joute/main").Context) => boolean} [hasTab] Its label is the phrase `tab.NAME`.
 */

const always = () => true;

/** @type {Map<string, View>} In the order of the tabs. */
const OF_TOURNAMENT = new Map([
  ["standings", { draw: standingsView, hasTab: always }],
  ["cross", { draw: crossView, hasTab: always }],
  ["final", { draw: finalView, hasTab: ({ summary }) => Boolean(summary.finalists) }],
  ["jury", { draw: juryView, hasTab: always }],
  ["projector", { draw: projectorView, hasTab: always }],
  ["rules", { draw: rulesView, hasTab: ({ viewer }) => Boolean(viewer.rules) }],
  ["entry", { draw: entryView }],
  ["compare", { draw: compareView }],
  ["pair", { draw: pairView }],
  ["tie", { draw: tieView }],
  ["final-projector", { draw: finalProjectorView }],
  ["match", { draw: replayView }],
]);

/** @type {Map<string, View>} Those of this kind of page. It opens on the first. */
export const VIEWS = {
  replay: new Map([["match", { draw: replayView }]]),
  feedback: new Map([["feedback", { draw: feedbackView, hasTab: always }], ["match", { draw: replayView }]]),
}[setup.kind] ?? OF_TOURNAMENT;

/** @param {import("joute/main").Context} context */
export function tabsOf(context) {
  return [...VIEWS].filter(([, view]) => view.hasTab?.(context)).map(([name]) => name);
}
