// Any game that is a folder, on the results page: its text frames, its own viewer and its rules.

import { fill, h } from "joute/dom";
import { t, told } from "joute/words";

/** @type {{name: string, title: string, viewer: string | null, host: string, rules: unknown[] | null}} */
const game = /* GAME */ null;

const SECONDS_A_REPLAY = 40;
const SLOWEST_PACE = 3;
const TALLEST_DRAWING = 1200;
/** The frame can load nothing and reach nobody. It inherits the page's ban on parsing markup. */
const POLICY = "default-src 'none'; script-src data:; style-src 'unsafe-inline'; img-src data:";

export const words = {
  en: {
    [`game.${game.name}`]: game.title,
    "unit.points": "points",
    viewerFailed: (cause) => `The game's viewer failed, so this is its text: ${cause}`,
  },
  fr: {
    [`game.${game.name}`]: game.title,
    "unit.points": "points",
    viewerFailed: (cause) => `La visionneuse du jeu a échoué, voici donc son texte\u00a0: ${cause}`,
  },
};

export const style = `
.text-frame { width: fit-content; max-width: 100%; margin: auto; padding: .8rem 1rem; overflow: auto; box-sizing: border-box; border-radius: .5rem;
  background: var(--even); font-size: clamp(.7rem, 2.6vw, 1rem); line-height: 1.25; height: min(var(--stage), var(--lines) * 1.25em + 1.7rem); }
.drawing { display: block; width: 100%; border: 0; }
.external [hidden] { display: none; }
.rulebook { max-width: 46rem; margin: auto; overflow-wrap: anywhere; }
.rulebook :is(p, ul, ol, pre, table, blockquote) { margin: .7rem 0; }
.rulebook :is(ul, ol) { padding-left: 1.4rem; list-style: revert; }
.rulebook :is(h3, h4) { margin: 1.3rem 0 .4rem; }
.rulebook pre { padding: .7rem .9rem; overflow: auto; border-radius: .5rem; background: var(--even); }
.rulebook table { border-collapse: collapse; }
.rulebook td { padding: .3rem .8rem .3rem 0; border-top: 1px solid var(--line); text-align: left; white-space: normal; }
.rulebook tr:first-child td { border: 0; font-weight: 600; }
`;

/** @param {object} replay */
export function pace(replay) {
  return Math.max(SLOWEST_PACE, replay.frames.length / SECONDS_A_REPLAY);
}

/** @param {object} replay */
export function stage(replay) {
  const { frames } = replay;
  const lines = frames.reduce((most, { text }) => Math.max(most, text ? text.split("\n").length : 0), 0);
  const text = h("pre.text-frame", { tabindex: 0, style: `--lines: ${lines}` });
  const failure = h("p.note");
  let shown = 0;
  const drawing = game.viewer !== null && sandbox(replay, (cause) => {
    fill(failure, t("viewerFailed", cause));
    draw(shown);
  });

  function draw(move) {
    shown = move;
    const isDrawn = drawing && !drawing.hasFailed && frames[move].data !== null;
    if (drawing) drawing.element.hidden = !isDrawn;
    text.hidden = isDrawn || lines === 0;
    if (isDrawn) drawing.draw({ ...frames[move], move, scores: replay.scores[move] });
    else fill(text, frames[move].text);
  }

  return {
    element: h("div.external", {}, drawing && drawing.element, text, failure),
    draw,
    caption: (move) => told(frames[move].caption ?? ""),
    marks: frames.flatMap((frame, move) => (frame.has_fault ? [move] : [])),
  };
}

/**
 * The game's own viewer, in a frame that has no origin, and so nothing of the page's.
 * @param {object} replay @param {(cause: string) => void} onFailure
 */
function sandbox(replay, onFailure) {
  const address = (type, source) => `data:text/${type};charset=utf-8,${encodeURIComponent(source)}`;
  const page = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">`
    + `<body><script type="module" src="${address("javascript", game.host)}"></script>`;
  const { port1: port, port2: hostsPort } = new MessageChannel();
  const element = h("iframe.drawing", { sandbox: "allow-scripts", title: game.title, src: address("html", page), onload: start });
  const self = { element, hasFailed: false, draw: (frame) => port.postMessage(frame) };

  function start() {
    const theme = getComputedStyle(element);
    const colour = (name) => theme.getPropertyValue(`--${name}`).trim();
    const match = {
      names: replay.seats.map(({ name }) => name),
      colours: replay.seats.map((_, seat) => colour(`seat${seat}`)),
      ink: colour("ink"),
      background: colour("even"),
      height: Math.round(innerHeight * 0.6),
    };
    element.contentWindow.postMessage({ source: game.viewer, match, scheme: theme.colorScheme }, "*", [hostsPort]);
  }

  port.onmessage = ({ data }) => {
    if (Number.isFinite(data?.height)) element.style.height = `${Math.min(data.height, TALLEST_DRAWING)}px`;
    if (typeof data?.failure === "string" && !self.hasFailed) {
      self.hasFailed = true;
      onFailure(data.failure.slice(0, 300));
    }
  };
  return self;
}

/** @param {unknown} node Text, or a tag, an address and children. */
function markup(node) {
  if (typeof node === "string") return node;
  const [tag, href, ...children] = node;
  return h(tag, { href, rel: href && "noreferrer" }, children.map(markup));
}

export const rules = game.rules && (() => h("div.rulebook", {}, game.rules.map(markup)));
