// An entrant's practice against a house bot.

import { card, h } from "joute/dom";
import { postJson } from "joute/portal/api";
import { act } from "joute/portal/page";
import { moment, watchReplay } from "joute/portal/parts";
import { t } from "joute/words";

let chosen;

/** @param {object} entrant @param {object} viewer */
export function practiceCard({ id, call, opponents, practice, playing_upload: upload }, viewer) {
  if (opponents.length === 0 || upload === null) return null;
  chosen ??= practice?.opponent;
  const select = h("select.button", { id: "opponent", onchange: () => (chosen = select.value) },
    opponents.map((name) => h("option", { value: name, selected: name === chosen }, name)));
  const isWaiting = practice?.result === null;
  const ask = () => isWaiting || act(() => postJson(`entrants/${id}/practices`, { opponent: select.value }));
  return card(t("practice"),
    h("div.buttons.wrap", {},
      h("label", { for: "opponent" }, t("practiceOpponent")), select,
      h("button.button.primary", { id: "practise", "aria-disabled": String(isWaiting), onclick: ask }, t("practise"))),
    practice && outcome(id, practice, viewer),
    h("p.note", {}, t("practiceTerms", call.practices_per_hour)));
}

/** @param {number} id @param {object} practice @param {object} viewer */
function outcome(id, { number, opponent, asked, result, has_replay: hasReplay }, viewer) {
  const watch = () => act(() => watchReplay(t("practice"), `entrants/${id}/practices/${number}`, viewer));
  return h("div.spread.control", { id: "practice" },
    h("p", { role: "status" }, t(`practice.${result ?? "pending"}`, opponent), h("span.muted", {}, ` · ${moment(asked)}`)),
    hasReplay && h("button.button", { id: "watch", onclick: watch }, t("watchPractice")),
    !hasReplay && result && result !== "failed" && h("p.muted", {}, t("practiceTooLong")));
}
