// What the entrant's page and the organiser's have in common.

import { disclosure, explanation, h, save } from "joute/dom";
import { get, request, sentence } from "joute/portal/api";
import { openDialog } from "joute/portal/dialog";
import { act } from "joute/portal/page";
import { replayView } from "joute/replay/view";
import { checkList } from "joute/views/faults";
import { language, t } from "joute/words";

/** By its id, it stays open even when its summary changes. @param {string} id @param {unknown} summary @param {() => unknown} content */
export function fold(id, summary, content) {
  return Object.assign(disclosure(summary, content), { id });
}

/** In the reader's own time zone, which it names. @param {string} instant */
export function moment(instant) {
  const parts = { day: "numeric", month: "short", year: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23", timeZoneName: "short" };
  return new Date(instant).toLocaleString(language(), parts);
}

/** @param {{status: string}} entrantOrUpload */
export function status({ status: name }) {
  return h(`span.badge.${name}`, {}, t(`status.${name}`));
}

/** @param {string} phase */
export function phaseBadge(phase) {
  return h("span.badge", { id: "phase", class: phase === "playing" && "live" }, t(`phase.${phase}`));
}

/** @param {{phase: string, call: {deadline: string | null, closed: string | null}}} contest */
export function opening({ phase, ladder, call: { deadline, closed } }) {
  if (!closed) return deadline ? t("openUntil", moment(deadline)) : t(ladder ? "openUntilFreeze" : "openUntilStart");
  if (phase === "finished" && closed !== "removed") return t("closed.finished");
  if (ladder && closed === "started") return t("closed.frozen");
  return t(`closed.${closed}`, deadline && moment(deadline));
}

/** Why an entrant does not stand as their tests alone would have it. @param {object} entrant */
export function reasons({ ruling, disqualification }) {
  return [
    ruling && h("p.ruling", { class: !ruling.admit && "reason" }, t(ruling.admit ? "ruledIn" : "ruledOut"), " ", h("bdi", {}, ruling.reason)),
    disqualification && explanation("div.reason", sentence(disqualification)),
  ];
}

/** @param {{checks: object[] | null, failure_translations: object | null}} upload */
export function evidence({ checks, failure_translations: failure }) {
  return [
    checks && checkList(checks.map((check) => ({ ...check, detail: check.translations }))),
    failure && explanation("div.reason", `${t("notExamined")}\n${sentence(failure)}`),
  ];
}

/** A link cannot carry a token, so the file is fetched. @param {number} entrant @param {{number: number, file: string}} upload */
export function downloadButton(entrant, { number, file }) {
  const download = async () => save(file, await (await request(`entrants/${entrant}/uploads/${number}`)).blob());
  return h("button.button", { id: `download-${number}`, onclick: () => act(download) }, t("download"));
}

/** In a box in front of the page. @param {string} title @param {string} path @param {object} viewer @param {number} [move] */
export async function watchReplay(title, path, viewer, move) {
  const replay = await get(path);
  const documents = { json: async () => replay };
  await openDialog(title, async ({ signal }) => h("div.stack", {}, await replayView({ documents, viewer, place: { move }, signal })));
}
