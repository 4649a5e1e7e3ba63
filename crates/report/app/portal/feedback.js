// An entrant's private feedback, on their own page.

import { h, untilReleased } from "joute/dom";
import { Refusal, get } from "joute/portal/api";
import { act, draw } from "joute/portal/page";
import { watchReplay } from "joute/portal/parts";
import { feedbackCards } from "joute/views/feedback";

/** It costs the server more than the rest of the page, so it is asked for less often while matches are played. */
const REFRESH_MILLISECONDS = 5000;
/** The results follow the entrant's own state after a moment. */
const LAG_MILLISECONDS = 1500;

let feedback = null;
let knownState;
let timer;

/** @param {object} entrant @param {object} viewer */
export function ownFeedback({ id, phase, status, entry, log, playing_upload: upload }, viewer) {
  const state = JSON.stringify([phase, status, entry, upload, log.length]);
  if (state !== knownState && phase !== "waiting") refresh(id, phase === "playing", LAG_MILLISECONDS);
  knownState = state;
  const watch = (number, label, move) => h("button.watch", {
    id: `watch-${number}-${move ?? "start"}`,
    onclick: () => act(() => watchReplay(label, `entrants/${id}/matches/${number}`, viewer, move)),
  }, label);
  return feedback && phase !== "waiting" && feedbackCards(feedback, { watch, withChecks: false });
}

/** @param {number} id @param {boolean} isPlaying @param {number} [againAfter] */
async function refresh(id, isPlaying, againAfter) {
  clearTimeout(timer);
  const wait = againAfter ?? (isPlaying ? REFRESH_MILLISECONDS : null);
  if (wait !== null) timer = setTimeout(() => refresh(id, isPlaying), wait);
  const latest = await get(`entrants/${id}/feedback`).catch((error) => (error instanceof Refusal ? null : feedback));
  if (JSON.stringify(latest) === JSON.stringify(feedback)) return;
  feedback = latest;
  await untilReleased();
  draw();
}
