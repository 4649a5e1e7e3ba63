// The final for a room, tie by tie. The presenter reveals them, unless the organiser does it on the server.

import { h } from "joute/dom";
import { roundName, tiesOf, verdict } from "joute/final";
import { notice } from "joute/frame";
import { live } from "joute/live";
import { amend } from "joute/route";
import { bracket, whyNoFinal } from "joute/views/bracket";
import { corner, heading } from "joute/views/projector";
import { t } from "joute/words";

/** More would be too small to read from the back of a room. */
const MOST_ROUNDS = 4;
const STEPS = { " ": 1, ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1, Home: -Infinity };

/** @param {import("joute/main").Context} context */
export async function finalProjectorView(context) {
  const { place, signal } = context;
  const isPresented = () => !context.summary.is_final_secret && Boolean(context.summary.final);
  let revealed = Math.max(0, Number.parseInt(place.revealed) || 0);

  function step(ties) {
    if (!isPresented()) return;
    const decided = context.summary.final.rounds.flat().filter(({ winner }) => winner).length;
    revealed = Math.max(0, Math.min(decided, Math.min(decided, revealed) + ties));
    amend({ revealed });
    context.followers.forEach((follower) => follower());
  }

  addEventListener("keydown", (event) => {
    const isForButton = event.key === " " && event.target.closest("button");
    if (!(event.key in STEPS) || isForButton || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    step(STEPS[event.key]);
  }, { signal });
  addEventListener("click", ({ target }) => target.closest("a, button") || step(1), { signal });

  const button = (id, ties, sign) => h("button.button", { id, onclick: () => step(ties), "aria-label": t(`final.${id}`), title: t(`final.${id}`) }, sign);
  return [
    await live(context, () => [heading(context), ...stage(context.summary, isPresented() ? revealed : Infinity, isPresented())]),
    corner(context, await live(context, () => [isPresented() && [button("previous", -1, "←"), button("next", 1, "→")]])),
  ];
}

/** @param {object} summary @param {number} revealed @param {boolean} isPresented */
function stage(summary, revealed, isPresented) {
  const { final } = summary;
  if (!final) return [notice(whyNoFinal(summary))];
  const ties = tiesOf(final, revealed);
  const latest = ties.findLast(({ winner }) => winner);
  return [bracket(ties, final, around(latest ?? ties[0], final), latest), announcement(latest, ties, final, isPresented)];
}

/** The part of the bracket that has this tie. @param {import("joute/final").Tie} tie @param {object} final */
function around({ round, slot }, final) {
  const rounds = Math.min(MOST_ROUNDS, final.rounds.length);
  const first = Math.min(round, final.rounds.length - rounds);
  return { first, rounds, part: slot >> (first + rounds - 1 - round) };
}

/** @param {import("joute/final").Tie | undefined} latest @param {import("joute/final").Tie[]} ties @param {object} final @param {boolean} isPresented */
function announcement(latest, ties, final, isPresented) {
  const say = (kicker, text, isOver) => h("div.announcement", { class: isOver && "crowned", role: "status" }, h("p", {}, kicker), h("strong", {}, text));
  if (!latest) return say(t(isPresented ? "final.keys" : "final.secret"), t("final.finalists", final.finalists.length));
  if (latest === ties.at(-1)) return say(verdict(latest), t("final.wins", latest.winner), true);
  return say(roundName(latest.round, final), verdict(latest));
}
