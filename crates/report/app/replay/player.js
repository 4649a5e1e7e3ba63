// Plays a replay's frames through its game's viewer.

import { fill, h } from "joute/dom";
import { list, number } from "joute/format";
import { endingName, t } from "joute/words";

/**
 * @typedef {object} Viewer What a game's `viewer.js` exports.
 * @property {Record<string, object>} words Its phrases, by language.
 * @property {string} style
 * @property {(replay: object) => number} pace Moves a second, at the normal speed.
 * @property {(replay: object) => {element: Element, draw: (move: number) => void, caption: (move: number) => unknown, marks?: number[], epilogue?: string}} stage
 *   An epilogue explains a final score that the moves do not add up to.
 * @property {(habits: object, matches: number) => unknown} [habits]
 */

/**
 * @param {object} replay
 * @param {Viewer} viewer
 * @param {{signal: AbortSignal, pace: number, onChange?: () => void, label?: (name: string) => Element}} options
 */
export function player(replay, viewer, { signal, pace, onChange, label = (name) => h("bdi.name", {}, name) }) {
  const stage = viewer.stage(replay);
  const scores = replay.seats.map(() => h("strong"));
  const isGroup = replay.seats.length > 2;
  const ranks = replay.seats.map(({ rank }) => isGroup && h(`span.medal.rank${rank}`, { title: t("rank") }, rank));
  /** Ends the present spell of playing. */
  let finish = null;

  const self = {
    move: 0,
    last: replay.frames.length - 1,
    speed: 1,
    marks: stage.marks ?? [],
    scoreboard: h("div.scoreboard", { class: isGroup && "group", style: `--columns: ${columns(replay.seats.length)}` },
      replay.seats.map(({ name }, seat) => h(`div.side.seat${seat}`, { style: `--letters: ${name.length}` }, label(name), ranks[seat], scores[seat]))),
    stage: h("div.stage", {}, stage.element),
    caption: h("p.caption"),

    get isPlaying() {
      return finish !== null;
    },

    /** @param {number} move */
    seek(move) {
      self.pause();
      show(move);
    },

    pause() {
      finish?.();
      finish = null;
      onChange?.();
    },

    /** Resolves when it stops, at the end or before. */
    play() {
      self.pause();
      let [position, then] = [self.move === self.last ? 0 : self.move, performance.now()];
      return new Promise((resolve) => {
        finish = resolve;
        const tick = (now) => {
          if (finish !== resolve) return;
          // A hidden tab gets no ticks, and should not skip ahead when it is back.
          position += (Math.min(Math.max(now - then, 0), 100) * pace * self.speed) / 1000;
          then = now;
          if (Math.floor(position) !== self.move) show(Math.floor(position));
          if (self.move === self.last) self.pause();
          else requestAnimationFrame(tick);
        };
        requestAnimationFrame(tick);
        onChange?.();
      });
    },
  };

  function show(move, tell = onChange) {
    self.move = Math.max(0, Math.min(self.last, move));
    const isOver = self.move === self.last;
    scores.forEach((score, seat) => fill(score, number(isOver ? replay.seats[seat].score : replay.scores[self.move][seat])));
    self.scoreboard.classList.toggle("ranked", isOver && replay.end !== "void");
    stage.draw(self.move);
    fill(self.caption, isOver ? [h("strong", {}, verdict(replay)), stage.epilogue && h("span.epilogue", {}, stage.epilogue)] : stage.caption(self.move));
    tell?.();
  }

  signal.addEventListener("abort", () => self.pause());
  show(0, null);
  return self;
}

/** Rows of the scoreboard that are about equally full. @param {number} seats */
function columns(seats) {
  return seats > 4 ? Math.ceil(seats / 2) : seats;
}

/** @param {object} replay */
function verdict({ end, winner, ending, seats }) {
  const best = seats.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (end === "draw" && best.length < seats.length) return `${t("drawBetween", list(best))} · ${endingName(ending)}`;
  return `${end === "win" ? t("winsMatch", seats[winner].name) : t(end)} · ${endingName(ending)}`;
}
