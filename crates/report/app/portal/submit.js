// An entrant's page: upload a bot, see whether it is admitted, and practise.

import { card, fill, h } from "joute/dom";
import { size } from "joute/format";
import { Refusal, post } from "joute/portal/api";
import { ownFeedback } from "joute/portal/feedback";
import { logCard } from "joute/portal/log";
import { act, portal } from "joute/portal/page";
import { downloadButton, evidence, fold, moment, opening, phaseBadge, reasons, status } from "joute/portal/parts";
import { practiceCard } from "joute/portal/practice";
import { current } from "joute/route";
import { t } from "joute/words";

let isSending = false;

portal("submit", `entrants/${Number.parseInt(current().entrant) || 0}`, (entrant, viewer) => {
  const { id, name, phase, call, entry, uploads, log } = entrant;
  const [latest, ...earlier] = uploads;
  return [
    card("",
      h("div.spread", {},
        h("h2", {}, h("bdi", {}, name)),
        h("div.buttons.wrap", {},
          entry && h("a.button", { id: "own-results", href: `./#${new URLSearchParams({ view: "entry", name: entry })}`, target: "_blank" }, t("ownResults")),
          viewer.rules && h("a.button", { id: "rules", href: "./#view=rules", target: "_blank" }, t("tab.rules")))),
      h("p.control", {}, t("tournament"), " ", phaseBadge(phase)),
      h("p.muted", {}, opening(entrant)),
      !latest && reasons(entrant),
      !call.closed && dropZone(id, call, entrant.ladder)),
    latest && latestCard(entrant, latest),
    practiceCard(entrant, viewer),
    ownFeedback(entrant, viewer),
    earlier.length > 0 && card(t("earlierUploads"), earlier.map((upload) =>
      fold(`upload-${upload.number}`, title(upload, upload), () => [evidence(upload), h("p.note", {}, downloadButton(id, upload))]))),
    logCard(log),
  ];
});

/** @param {object} upload @param {{status: string}} standing */
function title({ file, bytes, received }, standing) {
  return [status(standing), h("code", {}, file), h("span.muted", {}, ` · ${size(bytes)} · ${moment(received)}`)];
}

/** @param {object} entrant @param {object} upload */
function latestCard(entrant, upload) {
  if (entrant.playing_upload && entrant.playing_upload !== upload.number) return candidateCard(entrant, upload);
  const isFinal = entrant.phase === "finished" && ["admitted", "refused"].includes(entrant.status);
  const stands = entrant.status === "refused" && entrant.ruling ? "ruledOut" : isFinal ? `was.${entrant.status}` : entrant.status;
  return h("section.card", { id: "latest" },
    h("div.spread", {}, h("p", {}, title(upload, entrant)), downloadButton(entrant.id, upload)),
    h("p.stands", { role: "status" }, t(`stands.${stands}`)),
    reasons(entrant),
    evidence(upload));
}

/** On a ladder, an earlier version plays until a later one is admitted. @param {object} entrant @param {object} upload */
function candidateCard(entrant, upload) {
  const playing = entrant.uploads.find(({ number }) => number === entrant.playing_upload);
  return h("section.card", { id: "latest" },
    h("div.spread", {}, h("p", {}, title(upload, upload)), downloadButton(entrant.id, upload)),
    h("p.stands", { role: "status" }, t("earlierVersionPlays")),
    playing && h("p", {}, title(playing, entrant)),
    reasons(entrant),
    evidence(upload));
}

/** A file input takes a dropped file by itself. @param {number} id @param {object} call @param {string | null} ladder */
function dropZone(id, call, ladder) {
  const label = h("strong", {}, t(isSending ? "sending" : "chooseFile"));
  const onchange = ({ target: { files: [file] } }) => file && act(async () => {
    if (file.size > call.max_upload_bytes) throw new Refusal("too-large", () => t("tooLarge", size(file.size), size(call.max_upload_bytes)));
    isSending = true;
    fill(label, t("sending"));
    await post(`entrants/${id}/uploads?${new URLSearchParams({ file: file.name })}`, file).finally(() => (isSending = false));
  });
  return h("label.drop", {}, label,
    h("span.muted", {}, t("uploadTerms", size(call.max_upload_bytes), call.uploads_per_hour), " ", t(ladder ? "admittedReplaces" : "eachReplaces")),
    h("input", { id: "file", type: "file", onchange }));
}
