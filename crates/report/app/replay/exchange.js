// The lines that went between the referee and the bots.

import { fill, h, save } from "joute/dom";
import { time } from "joute/format";
import { t, told } from "joute/words";

const ARROWS = { to: "→", from: "←", failed: "✕" };
/** Enough for a few moves of short lines, or for one board. */
const LINES_IN_VIEW = 14;

/** @param {{way: "to" | "from" | "failed", micros: number | null, text: string, seat?: number, name?: string}} message */
export function messageRow({ way, micros, text, seat, name }) {
  return h(`div.message.${way}`, { class: seat !== undefined && `seat${seat}` },
    h("span.way", { title: t(`way.${way}`) }, ARROWS[way], " ", h("bdi", {}, name ?? t(`way.${way}`))),
    h("pre", {}, told(text)),
    h("span.muted", {}, micros !== null && time(micros)));
}

/** @param {string | null} text Null if it is not published. */
export function stderr(text) {
  if (text === null) return h("p.note", {}, t("stderrHidden"));
  return text.trim() && [h("h4", {}, t("stderr")), h("pre.log", { tabindex: 0 }, text.replaceAll("\r\n", "\n"))];
}

/** Each message counts the frames since the one before. A request comes as its changes from the previous one to that seat. @param {object} replay */
function messagesOf({ exchange, seats }) {
  const requests = seats.map(() => []);
  let frame = 0;
  return exchange.map(([framesOn, seat, way, micros, parts]) => {
    const lines = [];
    for (const part of parts) lines.push(...linesOf(part, requests[seat], lines.length));
    if (way === "to") requests[seat] = lines;
    frame += framesOn;
    return { frame, seat, way, micros, lines, name: seats[seat].name };
  });
}

/** @param {unknown} part @param {string[]} previous @param {number} index Of its first line. */
function linesOf(part, previous, index) {
  if (typeof part === "number") return previous.slice(index, index + part);
  if (part.left_out) return [t("requestLeftOut")];
  if (!Array.isArray(part)) return told(part).split("\n");
  const [column, text] = part;
  return [previous[index].slice(0, column) + text + previous[index].slice(column + text.length)];
}

/** The exchange up to the present move. @param {object} replay */
export function exchangePanel(replay) {
  const list = h("div.messages");
  let [messages, move] = [null, 0];

  function draw(next = move) {
    move = next;
    if (!element.open) return;
    messages ??= messagesOf(replay);
    const isOver = move === replay.frames.length - 1;
    const end = isOver ? messages.length : messages.findLastIndex(({ frame }) => frame <= move) + 1;
    let [start, lines] = [end, 0];
    while (start > 0 && (lines < LINES_IN_VIEW || messages[start - 1].frame >= move)) lines += messages[--start].lines.length;
    fill(list, end === 0 && h("p.muted", {}, t("nothingSaid")), messages.slice(start, end).map((message) => {
      const row = messageRow({ ...message, text: message.lines.join("\n") });
      row.classList.toggle("earlier", message.frame < move);
      return row;
    }));
  }

  function download() {
    const text = ({ seat, way, lines }) => lines.map((line) => `${seat + 1} ${ARROWS[way]} ${line}\n`).join("");
    save(`match-${replay.number ?? replay.seed}.txt`, new Blob(messages.map(text)));
  }

  const isAbridged = replay.exchange.some(([, , , , parts]) => parts[0]?.left_out);
  const element = h("details.card", { id: "exchange", ontoggle: () => draw() },
    h("summary", {}, t("rawExchange")),
    list,
    isAbridged && h("p.note.abridged", {}, t("abridged", replay.number)),
    h("button.button", { onclick: download }, t("downloadExchange")));
  return { element, draw };
}
