// A box in front of the page. What is typed in it outlives the page's updates.

import { fill, h } from "joute/dom";
import { attempt, draw, explain } from "joute/portal/page";
import { t } from "joute/words";

/**
 * @typedef {object} Box
 * @property {AbortSignal} signal Fires when it closes.
 * @property {(action: () => Promise<unknown>) => Promise<void>} act Closes it, unless the action fails.
 */

/** @param {unknown} title @param {(box: Box) => unknown} content */
export async function openDialog(title, content) {
  const opener = document.activeElement?.id;
  const closed = new AbortController();
  const alert = h("p.reason", { role: "alert", hidden: true });
  const onclose = () => {
    closed.abort();
    dialog.remove();
    document.getElementById(opener)?.focus({ preventScroll: true });
  };
  const act = async (action) => {
    const error = await attempt(action);
    draw();
    if (!error) return dialog.close();
    fill(alert, explain(error)).hidden = false;
    alert.scrollIntoView({ block: "nearest" });
  };
  const dialog = h("dialog.card", { "aria-labelledby": "dialog-title", onclose },
    h("div.spread", {},
      h("h2", { id: "dialog-title" }, title),
      h("button.button", { id: "close", onclick: () => dialog.close() }, t("close"))),
    alert,
    await content({ signal: closed.signal, act }));
  document.body.appendChild(dialog).showModal();
}
