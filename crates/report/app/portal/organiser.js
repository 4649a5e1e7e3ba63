// The organiser's page: invite the entrants, see who is in, start and pause, and put things right.

import { card, explanation, h } from "joute/dom";
import { number } from "joute/format";
import { post, sentence } from "joute/portal/api";
import { manage, moveDeadline } from "joute/portal/controls";
import { absolute, keepLinks, linksCard, showLink } from "joute/portal/links";
import { logCard } from "joute/portal/log";
import { act, portal } from "joute/portal/page";
import { downloadButton, evidence, fold, moment, opening, phaseBadge, reasons, status } from "joute/portal/parts";
import { finalCard, ladderCard } from "joute/portal/stages";
import { amend } from "joute/route";
import { table } from "joute/table";
import { t } from "joute/words";

const ALWAYS_COUNTED = ["admitted", "refused", "pending", "missing"];
const STATUSES = [...ALWAYS_COUNTED, "disqualified", "unexamined", "removed"];

/** Made once, so that what is being typed outlives each update. */
const roster = h("textarea", { id: "roster" });
let invited = null;

portal("organiser", "contest", (contest) => [
  h("div.columns.wide", {}, tournament(contest), invitations()),
  h("div.columns", {}, ladderCard(contest), finalCard(contest)),
  linksCard(contest.entrants),
  contest.entrants.length > 0 && card(t("entrants"), entrants(contest)),
  logCard(contest.log),
]);

/** @param {object} contest */
function tournament(contest) {
  const { phase, ladder, failure_translations: failure, call } = contest;
  const order = (name) => act(() => post(`contest/${name}`));
  const start = () => (phase !== "waiting" || ladder || call.closed || confirm(t("confirmStart"))) && order("start");
  const primary = (id, onclick, label) => h("button.button.primary", { id, onclick }, t(label));
  const counts = STATUSES.map((name) => [name, contest.entrants.filter((entrant) => entrant.status === name).length]);
  return card("",
    h("div.spread", {},
      h("h3", {}, t("tournament"), " ", phaseBadge(phase)),
      ["preparing", "playing", "resting"].includes(phase)
        ? primary("pause", () => order("pause"), "pause")
        : phase !== "finished" && primary("start", start, phase === "waiting" ? "startTournament" : "resume")),
    h("dl.figures", {}, counts.map(([name, count]) =>
      (count > 0 || ALWAYS_COUNTED.includes(name)) && h("div", {}, h("dt", {}, t(`status.${name}`)), h("dd", {}, number(count))))),
    failure && explanation("div.reason.failure", sentence(failure)),
    h("p.muted", {}, opening(contest)),
    h("div.buttons.wrap.control", {},
      h("button.button", { id: "deadline", onclick: () => moveDeadline(contest) }, t("editDeadline")),
      phase !== "waiting" && !ladder && h("button.button", { id: "reopen", onclick: () => confirm(t("confirmReopen")) && order("reopen") }, t("reopen")),
      h("button.button", { id: "own-link", onclick: replaceOwnLink }, t("replaceOwnLink"))),
    h("div.buttons.wrap.control", {},
      h("a.button", { id: "standings", href: "./", target: "_blank" }, t("tab.standings")),
      h("a.button", { id: "projector", href: "./#view=projector", target: "_blank" }, t("tab.projector"))));
}

function replaceOwnLink() {
  return confirm(t("confirmOwnLink")) && act(async () => {
    const { token, link } = await post("contest/link");
    amend({ token });
    await showLink(t("ownLink"), absolute(link), t("ownLinkNote"));
  });
}

function invitations() {
  const invite = (body) => act(async () => {
    invited = null;
    invited = await post("entrants", body);
    keepLinks(invited.links);
    if (typeof body === "string") roster.value = "";
  });
  roster.placeholder = t("rosterHint");
  roster.setAttribute("aria-label", roster.placeholder);
  const picker = h("input", { id: "roster-file", type: "file", hidden: true, onchange: () => invite(picker.files[0]) });
  return card(t("invite"), roster,
    h("div.buttons.wrap", {},
      h("button.button", { id: "invite", onclick: () => invite(roster.value) }, t("createLinks")),
      h("button.button", { id: "choose-roster", onclick: () => picker.click() }, t("fromRoster")), picker),
    invited && h("p.note", { role: "status" },
      t("linksMade", invited.links.length), " ", invited.known.length > 0 && t("alreadyInvited", invited.known.join(", "))));
}

/** @param {{entrants: object[], phase: string}} contest */
function entrants({ entrants: rows, phase }) {
  const actions = (row) => h("div.buttons.wrap", {},
    h("button.button", { id: `manage-${row.id}`, onclick: () => manage(row, phase) }, t("manage")),
    h("button.button", { id: `link-${row.id}`, onclick: () => replaceLink(row) }, t("replaceLink")),
    row.upload && downloadButton(row.id, row.upload));
  const file = ({ upload }) => upload && [h("code", {}, upload.file), h("p.muted", {}, moment(upload.received))];
  return table("entrants", [
    { key: "entry", isText: true, rising: true, by: (row) => row.name, cell: (row) => h("bdi", {}, row.name) },
    { key: "admission", isText: true, rising: true, by: (row) => row.status, cell: verdict },
    { key: "lastUpload", isText: true, isExtra: true, by: (row) => row.upload?.received ?? "", cell: file },
    { key: "actions", cell: actions },
  ], rows);
}

/** @param {object} entrant */
function verdict(entrant) {
  const { id, upload, extension } = entrant;
  const hasEvidence = upload?.checks || upload?.failure;
  return [
    hasEvidence ? fold(`verdict-${id}`, status(entrant), () => evidence(upload)) : status(entrant),
    entrant.playing_upload && entrant.playing_upload !== upload.number && h("p.muted", {}, t("latestVersion"), " ", status(upload)),
    reasons(entrant),
    extension && h("p.muted", {}, t("extendedUntil", moment(extension))),
  ];
}

/** @param {{id: number, name: string}} entrant */
function replaceLink({ id, name }) {
  return confirm(t("confirmLink", name)) && act(async () => {
    const { links } = await post(`entrants/${id}/link`);
    keepLinks(links);
    await showLink(h("bdi", {}, name), absolute(links[0].link), t("newLinkNote"));
  });
}
