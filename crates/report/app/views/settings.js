// The terms on which a tournament was played.

import { card, facts, h } from "joute/dom";
import { number } from "joute/format";
import { entryLink } from "joute/frame";
import { named, t } from "joute/words";

/** What a game folder's own settings start with. Only their author knows what they mean. */
const OWN = "settings.";

/** @param {object} summary */
export function settingsCard(summary) {
  return card(t("settings"), facts([
    [t("format"), format(summary)],
    summary.panel.length > 0 && [t("panel"), summary.panel.map((name, index) => [index > 0 && ", ", entryLink(name)])],
    summary.finalists && [t("tab.final"), t("final.terms", summary.finalists, summary.games)],
    [t("seed"), summary.seed ? h("code", {}, summary.seed) : t("secretSeed")],
    ...Object.entries(summary.settings).map(setting),
  ]));
}

/** @param {object} summary */
function format({ format: name, seats, gauntlet, games }) {
  if (name === "ladder" || name === "panel") return t(`format.${name}`, games);
  return seats > 2 ? t(gauntlet ? "gauntletOfGroups" : "groups", seats, games) : t(gauntlet ? "gauntlet" : "roundRobin", games);
}

/** @param {[string, string | null]} setting */
function setting([name, value]) {
  if (name.startsWith(OWN)) return [h("code", {}, name.slice(OWN.length)), value ?? t("fromFile")];
  return [h("span", { title: `--${name}` }, named("setting", name)), value === null ? t("fromFile") : name === "maps" ? value.replaceAll(",", ", ") : spelt(value)];
}

/** A word, or figures with their units as in `1m 30s`, `512MiB` and `5,1,0`. @param {string} value */
function spelt(value) {
  if (!/^-?\d/.test(value)) return named("value", value);
  const quantities = [...value.matchAll(/(-?[\d.]+)([a-zµ]*)/gi)];
  const quantity = ([, figure, unit]) => number(Number(figure), { maximumFractionDigits: 9 }) + (unit && `\u00a0${named("value", unit)}`);
  return quantities.map(quantity).join(value.includes(",") ? " · " : " ");
}
