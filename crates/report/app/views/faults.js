// What went wrong with an entry, with the evidence.

import { disclosure, explanation, h } from "joute/dom";
import { number } from "joute/format";
import { messageRow, stderr } from "joute/replay/exchange";
import { named, t, told } from "joute/words";

/** @typedef {(match: number, label: string, move?: number) => Element} Watch Makes what leads to a replay. */

/** @param {{name: string, passed: boolean, required: boolean, detail: object}[]} checks */
export function checkList(checks) {
  return h("ul.checks", {}, checks.map(({ name, passed, required, detail }) => {
    const [verdict, sign] = isAccommodation({ name }) ? ["warned", "i"] : passed ? ["passed", "✓"] : required ? ["refused", "✕"] : ["warned", "!"];
    return h(`li.${verdict}`, {},
      h("span.sign", { role: "img", "aria-label": t(verdict), title: t(verdict) }, sign),
      h("div", {}, h("strong", {}, named("check", name)), told(detail ?? "") && explanation("div.detail", detail)));
  }));
}

/** @param {{name: string}} check */
export function isAccommodation({ name }) {
  return name === "accommodation";
}

/** Says who can see what these checks or reasons lack, if they lack anything. @param {{is_withheld: boolean}[]} items */
export function withheldNote(items) {
  return items.some((item) => item.is_withheld) && h("p.note.withheld", {}, t("withheld"));
}

/** @param {number[]} places @param {string[]} names */
export function opponentNames(places, names) {
  return [...new Set(places)].map((place, index) => [index > 0 && ", ", h("bdi", {}, names[place])]);
}

/** @param {object} sheet @param {string[]} names @param {Watch} watch */
export function faultList({ fault_counts: counts, evidence }, names, watch) {
  const total = counts.reduce((sum, [, matches]) => sum + matches, 0);
  const items = evidence.map(({ number: match, opponents, frame, fault, exchange, stderr: log }) =>
    disclosure([h("span.badge.bad", {}, named("fault", fault.kind)), " ", t("numbered", match), " ", t("against"), " ",
      opponentNames(opponents, names)], () => [
      explanation("div.reason", fault.detail),
      h("div.messages", {}, exchange.map(([way, micros, text]) => messageRow({ way, micros, text }))),
      stderr(log),
      h("p", {}, watch(match, t("watchFault"), frame)),
    ]));
  items[0]?.setAttribute("open", "");
  return [
    h("p", {}, counts.map(([kind, matches]) => h("span.badge.bad", {}, `${named("fault", kind)} × ${number(matches)}`))),
    items,
    evidence.length < total && h("p.note", {}, t("evidenceOf", evidence.length, total)),
  ];
}
