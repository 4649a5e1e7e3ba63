// What the bots wrote to stderr during the move that is shown.

import { fill, h } from "joute/dom";
import { t } from "joute/words";

/** It has no element if the replay has no log. @param {object} replay */
export function logPanel({ logs = [], seats }) {
  const writers = seats.map((_, seat) => seat).filter((seat) => logs.some((log) => log[1] === seat));
  const boxes = writers.map((seat) => h("pre.log", { tabindex: 0, role: "group", "aria-label": t("logOf", seats[seat].name) }));
  const byMove = new Map();
  for (const [move, seat, text, leftOut] of logs) {
    if (!byMove.has(move)) byMove.set(move, []);
    byMove.get(move).push({ seat, text, leftOut });
  }
  let shown = null;

  /** @param {number} move */
  function draw(move) {
    // Drawing again would lose what the reader has selected.
    if (move === shown) return;
    shown = move;
    writers.forEach((seat, place) => {
      const entries = (byMove.get(move) ?? []).filter((entry) => entry.seat === seat);
      fill(boxes[place], entries.length === 0 ? h("i.muted", {}, t("nothingLogged")) : entries.map(entryLines));
    });
  }

  const column = (seat, place) => h(`div.seat${seat}`, {}, h("p.note", {}, t("logOf", seats[seat].name)), boxes[place]);
  return { element: writers.length > 0 && h("div.move-logs", {}, writers.map(column)), draw };
}

/** @param {{text: string, leftOut: number}} entry */
function entryLines({ text, leftOut }) {
  return [h("span", {}, text.replaceAll("\r\n", "\n")), leftOut > 0 && h("i.muted", {}, t("logLeftOut", leftOut))];
}
