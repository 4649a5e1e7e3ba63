// An entry's source, when the organiser publishes it.

import { card, disclosure, h } from "joute/dom";
import { t } from "joute/words";

/** @param {{files: {path: string, text: string}[], left_out: number}} source */
export function sourceCard({ files, left_out: leftOut }) {
  const items = files.map(({ path, text }) => disclosure(h("code", {}, path), () => listing(text)));
  if (items.length === 1) items[0].setAttribute("open", "");
  return card(t("source"),
    items,
    files.length + leftOut === 0 && h("p.muted", {}, t("sourceGone")),
    leftOut > 0 && h("p.note", {}, t("filesLeftOut", leftOut)));
}

/** @param {string} text */
function listing(text) {
  const lines = text.trimEnd().split(/\r?\n/);
  return h("div.listing", { tabindex: 0 },
    h("pre.muted", { "aria-hidden": "true" }, lines.map((_, index) => index + 1).join("\n")),
    h("pre", {}, lines.join("\n")));
}
