// What the organiser orders once uploads are over: a ladder's freeze, a round robin, the final and the marks.

import { card, h, save } from "joute/dom";
import { post, postJson, request } from "joute/portal/api";
import { act } from "joute/portal/page";
import { t } from "joute/words";

/** Made once, so that what is being typed outlives each update. */
const finalists = h("input", { id: "finalists", type: "number", min: 2, max: 256, required: true });

/** @param {{ladder: string | null}} contest */
export function ladderCard({ ladder }) {
  const order = (id, name) => h("button.button", { id, onclick: () => confirm(t(`confirm.${id}`)) && act(() => post(`contest/${name}`)) }, t(id));
  return ladder && card(t("ladder"),
    h("p", { id: "ladder" }, t(`ladder.${ladder}`)),
    h("div.buttons.wrap.control", {},
      ladder === "open" ? order("freeze", "freeze") : order("unfreeze", "reopen"),
      ladder === "frozen" && order("round-robin", "round-robin")));
}

/** @param {{ladder: string | null, phase: string, final: object | null}} contest */
export function finalCard({ ladder, phase, final }) {
  if (ladder === "open" || phase === "waiting") return null;
  finalists.defaultValue = final?.finalists ?? 8;
  const onsubmit = (event) => {
    event.preventDefault();
    if (!final || confirm(t("confirmFinal"))) act(() => postJson("contest/final", { finalists: finalists.valueAsNumber }));
  };
  const download = () => act(async () => save("marks.csv", await (await request("contest/marks.csv")).blob()));
  return card(t("finalAndMarks"),
    final && revelation(final),
    h("form.control", { onsubmit },
      h("label", { for: finalists.id }, t("finalists")), finalists,
      h("div.buttons.wrap", {},
        h("button.button", { id: "play-final" }, t(final ? "replaceFinal" : "playFinal")),
        h("button.button", { id: "marks", type: "button", onclick: download }, t("saveMarks")))));
}

/** @param {{finalists: number, played: number, revealed: number}} final */
function revelation({ finalists: count, played, revealed }) {
  const button = (selector, id, ties, isPossible) =>
    h(selector, { id, "aria-disabled": String(!isPossible), onclick: () => isPossible && act(() => postJson("contest/reveal", { ties })) }, t(id));
  return [
    h("p", { id: "revealed", role: "status" }, t("tiesRevealed", count, played, Math.min(revealed, played))),
    h("div.buttons.wrap.control", {},
      button("button.button.primary", "reveal", revealed + 1, revealed < played),
      button("button.button", "conceal", Math.min(revealed, played) - 1, revealed > 0 && played > 0)),
  ];
}
