// The organiser's page: invite the entrants, see who is in, start and pause.

import { card, disclosure, h, save } from "joute/dom";
import { number } from "joute/format";
import { post } from "joute/portal/api";
import { downloadButton, moment, opening, portal, status } from "joute/portal/parts";
import { table } from "joute/table";
import { checkList } from "joute/views/faults";
import { t } from "joute/words";

const STATUSES = ["admitted", "refused", "pending", "none"];

/** Made once, so that what is being typed outlives each update. */
const roster = h("textarea", { id: "roster" });
/** The links made on this page, by entrant. The server cannot show them again. */
const links = new Map();
let known = [];

portal("organiser", "contest", (contest, act) => {
  const issue = (path, body) => act(async () => {
    const issued = await post(path, body);
    issued.links.forEach(({ id, name, link }) => links.set(id, { name, link: new URL(link, location).href }));
    known = issued.known;
    if (typeof body === "string") roster.value = "";
  });
  return [
    h("div.columns.wide", {}, tournament(contest, act), invitations(issue)),
    links.size > 0 && newLinks(),
    contest.entrants.length > 0 && card(t("entrants"), entrants(contest.entrants, act, issue)),
  ];
});

/** @param {object} contest @param {Function} act */
function tournament({ phase, failure, call, entrants }, act) {
  const order = (name) => act(() => post(`contest/${name}`));
  const start = () => (call.closed || confirm(t("confirmStart"))) && order("start");
  const count = (name) => entrants.filter(({ upload }) => (upload?.status ?? "none") === name).length;
  const button = (id, onclick, label) => h("button.button.primary", { id, onclick }, t(label));
  return card("",
    h("div.spread", {},
      h("h3", {}, t("tournament"), " ", h("span.badge", { id: "phase", class: phase === "playing" && "live" }, t(`phase.${phase}`))),
      ["preparing", "playing"].includes(phase)
        ? button("pause", () => order("pause"), "pause")
        : phase !== "finished" && button("start", start, phase === "waiting" ? "startTournament" : "resume")),
    h("dl.figures", {}, STATUSES.map((name) => h("div", {}, h("dt", {}, t(`status.${name}`)), h("dd", {}, number(count(name)))))),
    failure && h("p.reason", {}, failure),
    h("p.muted", {}, opening(call)),
    h("p.buttons.note", {},
      h("a.button", { href: "./", target: "_blank" }, t("tab.standings")),
      h("a.button", { href: "./#view=projector", target: "_blank" }, t("tab.projector"))));
}

/** @param {Function} issue */
function invitations(issue) {
  roster.placeholder = roster.ariaLabel = t("rosterHint");
  const picker = h("input", { type: "file", hidden: true, onchange: () => issue("entrants", picker.files[0]) });
  return card(t("invite"), roster,
    h("div.buttons.wrap", {},
      h("button.button", { id: "invite", onclick: () => issue("entrants", roster.value) }, t("createLinks")),
      h("button.button", { onclick: () => picker.click() }, t("fromRoster")), picker),
    known.length > 0 && h("p.note", {}, t("alreadyInvited", known.join(", "))));
}

function newLinks() {
  // The apostrophe keeps a spreadsheet from taking a name for a formula.
  const cell = (text) => `"${/^\p{L}/u.test(text) ? "" : "'"}${text.replaceAll('"', '""')}"`;
  const lines = [...links.values()].map(({ name, link }) => `${cell(name)},${link}\n`);
  return card("",
    h("div.spread", {}, h("h3", {}, t("newLinks")),
      h("button.button", { onclick: () => save("links.csv", new Blob(["\ufeffname,link\n", ...lines])) }, t("saveLinks"))),
    table("links", [
      { key: "entry", isText: true, cell: ({ name }) => h("bdi", {}, name) },
      { key: "link", isText: true, cell: ({ link }) => h("code", {}, link) },
    ], [...links.values()]),
    h("p.note", {}, t("shownOnce")));
}

/** @param {object[]} rows @param {Function} act @param {Function} issue */
function entrants(rows, act, issue) {
  const verdict = ({ upload }) => (upload?.checks ? disclosure(status(upload), () => checkList(upload.checks)) : [status(upload), upload?.failure]);
  const replaceLink = ({ id, name }) => confirm(t("confirmLink", name)) && issue(`entrants/${id}/link`);
  return table("entrants", [
    { key: "entry", isText: true, rising: true, by: (row) => row.name, cell: (row) => h("bdi", {}, row.name) },
    { key: "admission", isText: true, rising: true, by: (row) => row.upload?.status ?? "", cell: verdict },
    { key: "file", isText: true, isExtra: true, cell: ({ upload }) => upload && h("code", {}, upload.file) },
    { key: "received", isText: true, isExtra: true, by: (row) => row.upload?.received ?? "", cell: ({ upload }) => upload && moment(upload.received) },
    { key: "measure", cell: (row) => [row.upload && downloadButton(row.id, row.upload, act), " ", h("button.button", { onclick: () => replaceLink(row) }, t("replaceLink"))] },
  ], rows);
}
