// Every view, by the name that it has in the address.

import { replayView } from "joute/replay/view";
import { compareView } from "joute/views/compare";
import { crossView } from "joute/views/cross";
import { entryView } from "joute/views/entry";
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
export const VIEWS = new Map([
  ["standings", { draw: standingsView, hasTab: always }],
  ["cross", { draw: crossView, hasTab: always }],
  ["jury", { draw: juryView, hasTab: always }],
  ["projector", { draw: projectorView, hasTab: always }],
  ["rules", { draw: rulesView, hasTab: ({ viewer }) => Boolean(viewer.rules) }],
  ["entry", { draw: entryView }],
  ["compare", { draw: compareView }],
  ["pair", { draw: pairView }],
  ["match", { draw: replayView }],
]);

/** @param {import("joute/main").Context} context */
export function tabsOf(context) {
  return [...VIEWS].filter(([, view]) => view.hasTab?.(context)).map(([name]) => name);
}
