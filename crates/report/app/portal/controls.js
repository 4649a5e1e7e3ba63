// The boxes in which the organiser moves the deadline, and puts one entrant's affairs right.

import { h } from "joute/dom";
import { post, postJson, request } from "joute/portal/api";
import { openDialog } from "joute/portal/dialog";
import { reasons, status } from "joute/portal/parts";
import { t } from "joute/words";

/** @param {{phase: string, call: {deadline: string | null}}} contest */
export function moveDeadline({ phase, ladder, call }) {
  return openDialog(t("deadline"), (box) => [
    deadlineForm(box, "contest", call.deadline, ["deadlineAt", "moveDeadline", "liftDeadline"]),
    h("p.note", {}, t(ladder ? "deadlineOfLadder" : phase === "waiting" ? "deadlineNote" : "deadlineAfterStart")),
  ]);
}

/** @param {object} entrant @param {string} phase */
export function manage(entrant, phase) {
  const path = `entrants/${entrant.id}`;
  return openDialog(h("bdi", {}, entrant.name), (box) => {
    const order = (name, question) => h("button.button", {
      id: name,
      onclick: () => (!question || confirm(question)) && box.act(() => post(`${path}/${name}`)),
    }, t(name));
    const plays = entrant.playing_upload !== null;
    const isRemoved = entrant.status === "removed";
    return [
      h("p", {}, status(entrant)),
      reasons(entrant),
      !isRemoved && [rulingForm(box, path, entrant.ruling), deadlineForm(box, path, entrant.extension, ["extensionUntil", "extend", "endExtension"])],
      nameForm(box, path, entrant.name),
      h("div.buttons.wrap.control", {},
        plays && order("retest"),
        plays && phase !== "waiting" && order("retry"),
        isRemoved ? order("restore") : order("remove", t("confirmRemove", entrant.name))),
    ];
  });
}

/** @param {import("joute/portal/dialog").Box} box @param {string} label @param {Element} input @param {(button: Element) => Promise<unknown>} send */
function form(box, label, input, send, ...buttons) {
  const onsubmit = (event) => {
    event.preventDefault();
    box.act(() => send(event.submitter));
  };
  return h("form.control", { onsubmit }, h("label", { for: input.id }, label), input, h("div.buttons.wrap", {}, buttons));
}

function rulingForm(box, path, ruling) {
  // Enter would choose the first button, and a ruling must be meant.
  const onkeydown = (event) => event.key === "Enter" && event.preventDefault();
  const reason = h("input", { id: "reason", required: true, maxlength: 1000, onkeydown });
  const withdraw = () => box.act(() => request(`${path}/ruling`, { method: "DELETE" }));
  return form(box, t("rulingReason"), reason, ({ id }) => postJson(`${path}/ruling`, { admit: id === "admit", reason: reason.value }),
    h("button.button", { id: "admit" }, t("admit")),
    h("button.button", { id: "refuse" }, t("refuse")),
    ruling && !ruling.is_from_file && h("button.button", { id: "withdraw", type: "button", onclick: withdraw }, t("withdrawRuling")));
}

function deadlineForm(box, path, deadline, [label, set, lift]) {
  const time = h("input", { id: "time", type: "datetime-local", required: true, value: deadline && localTime(deadline) });
  const send = (instant) => postJson(`${path}/deadline`, { deadline: instant });
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return form(box, t(label, timeZone), time, () => send(new Date(time.value).toISOString()),
    h("button.button", { id: "set-deadline" }, t(set)),
    deadline && h("button.button", { id: "lift-deadline", type: "button", onclick: () => box.act(() => send(null)) }, t(lift)));
}

function nameForm(box, path, present) {
  const name = h("input", { id: "name", required: true, maxlength: 100, value: present });
  return form(box, t("entrantName"), name, () => postJson(`${path}/name`, { name: name.value }), h("button.button", { id: "rename" }, t("rename")));
}

/** As a `datetime-local` field wants it. @param {string} instant */
function localTime(instant) {
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
