// One match, with its controls.

import { scoreChart } from "joute/charts";
import { isOnDemand, setup } from "joute/documents";
import { card, explanation, fill, h, svg } from "joute/dom";
import { roundName, tiesOf } from "joute/final";
import { number } from "joute/format";
import { entryLink, notice } from "joute/frame";
import { exchangePanel, stderr } from "joute/replay/exchange";
import { logPanel } from "joute/replay/log";
import { player } from "joute/replay/player";
import { amend, link } from "joute/route";
import { named, t } from "joute/words";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const ICONS = {
  start: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10.5 2.5 5 8l5.5 5.5 1.4-1.4L7.8 8l4.1-4.1z",
  play: "M4.5 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  forward: "M5.5 2.5 11 8l-5.5 5.5-1.4-1.4L8.2 8 4.1 3.9z",
  end: "M11 3h2v10h-2zM3 3v10l7-5z",
};
/** Safari refuses an address that changes more than 100 times in 30 seconds. */
const ADDRESS_MILLISECONDS = 320;

/** @param {import("joute/main").Context} context */
export async function replayView(context) {
  const { documents, summary, viewer, place, signal } = context;
  const match = Number.parseInt(place.number) || 0;
  const replay = await documents.json(setup.kind === "replay" ? "replay.json" : `replays/${match}.json`);
  if (!replay) {
    context.followers.push(context.redraw);
    return notice(whyMissing(match, context));
  }

  const [chart, exchange] = [scoreChart(replay.scores), exchangePanel(replay)];
  const logs = logPanel(replay);
  const shown = player(replay, viewer, { signal, pace: viewer.pace(replay), onChange, label: summary && entryLink });
  const deck = controls(shown, signal);
  let addressTimer = null;

  function onChange() {
    [chart, exchange, logs, deck].forEach((part) => part.draw(shown.move));
    addressTimer ??= setTimeout(() => {
      addressTimer = null;
      if (!signal.aborted) amend({ move: shown.move });
    }, ADDRESS_MILLISECONDS);
  }

  shown.seek(Number.parseInt(place.move) || 0);
  return [
    h("section.card.replay", {},
      h("p.kicker", {},
        replay.number && h("span", {}, `${t("match")} ${t("numbered", replay.number)}`),
        replay.seed && h("span", {}, `${t("seed")} ${replay.seed}`),
        h("span", {}, t("scoredIn", t(`unit.${replay.score_unit}`))),
        summary && relatedMatches(replay, summary)),
      !replay.is_faithful && notice(t("unfaithful")),
      shown.scoreboard, shown.stage, shown.caption,
      h("div.timeline", {}, chart.element, deck.scrubber, deck.marks),
      deck.buttons,
      logs.element,
      h("p.note.centred.keys", {}, t("keys"))),
    replay.seats.map(trouble),
    exchange.element,
  ];
}

/** Leads to the tie or the pair that it belongs to. @param {object} replay @param {object} summary */
function relatedMatches({ number: match, seats }, { final, format, panel }) {
  const tie = final && tiesOf(final).find(({ matches }) => matches.includes(match));
  if (tie) return h("a", { href: link({ view: "tie", round: tie.round + 1, slot: tie.slot + 1 }) }, roundName(tie.round, final));
  const [name, against] = seats.map((seat) => seat.name);
  const isForMarks = format !== "panel" && (panel.includes(name) || panel.includes(against));
  return seats.length === 2 && !isForMarks && h("a", { href: link({ view: "pair", name, against }) }, t("pairsMatches"));
}

/** @param {number} match @param {import("joute/main").Context} context */
function whyMissing(match, { summary, documents }) {
  if (!summary) return t("notCarried", match);
  if (summary.retired > 0 && match >= 1 && match <= summary.last_match && isOnDemand) return t("ladder.retiredMatch", match);
  if (isOnDemand || match < 1 || match > summary.last_match) return t("noSuchMatch", match);
  return documents.count("replays") === 0 ? t("tooLong", match) : t("notCarried", match);
}

/** @param {{name: string, fault: object | null, stderr: string | null}} seat */
function trouble({ name, fault, stderr: log }) {
  return (fault || log?.trim()) && card([h("bdi", {}, name), " ", fault && h("span.badge.bad", {}, named("fault", fault.kind))],
    fault && explanation("div.reason", fault.detail), stderr(log)) || null;
}

/** @param {ReturnType<typeof player>} shown @param {AbortSignal} signal */
function controls(shown, signal) {
  const icon = (name) => svg("svg", { viewBox: "0 0 16 16" }, svg("path", { d: ICONS[name] }));
  const button = (name, onclick) => h("button.button.icon", { id: name, onclick, title: t(name), "aria-label": t(name) }, icon(name));
  const toggle = () => (shown.isPlaying ? shown.pause() : shown.play());
  const step = (moves) => shown.seek(shown.move + moves);
  const hasten = (steps) => {
    shown.speed = SPEEDS[SPEEDS.indexOf(shown.speed) + steps] ?? shown.speed;
    speed.value = shown.speed;
  };

  const [play, counter] = [button("play", toggle), h("span.counter")];
  const speed = h("select.button", { id: "speed", "aria-label": t("speed"), onchange: () => (shown.speed = Number(speed.value)) },
    SPEEDS.map((value) => h("option", { value, selected: value === 1 }, `${number(value)}×`)));
  const scrubber = h("input", { type: "range", max: shown.last, "aria-label": t("move"), oninput: () => shown.seek(scrubber.valueAsNumber) });
  const mark = (move) => h("button.mark", { style: `left: ${(100 * move) / (shown.last || 1)}%`, title: t("goToFault"), "aria-label": t("goToFault"), onclick: () => shown.seek(move) }, "!");

  addEventListener("keydown", (event) => {
    const stride = event.shiftKey ? 10 : 1;
    const action = {
      " ": !event.target.closest("summary, button:not(.icon)") && toggle,
      ArrowLeft: () => step(-stride),
      ArrowRight: () => step(stride),
      Home: () => step(-Infinity),
      End: () => step(Infinity),
      "+": () => hasten(1),
      "-": () => hasten(-1),
    }[event.key];
    if (!action || event.target === speed || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  }, { signal });

  return {
    scrubber,
    marks: shown.marks.map(mark),
    buttons: h("div.controls", {},
      counter,
      h("span.buttons", {}, button("start", () => step(-Infinity)), button("back", () => step(-1)), play,
        button("forward", () => step(1)), button("end", () => step(Infinity))),
      speed),
    draw(move) {
      const action = shown.isPlaying ? "pause" : "play";
      play.title = t(action);
      play.setAttribute("aria-label", t(action));
      play.querySelector("path").setAttribute("d", ICONS[action]);
      scrubber.value = move;
      fill(counter, `${number(move)} / ${number(shown.last)}`);
    },
  };
}
