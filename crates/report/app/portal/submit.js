// An entrant's page: upload a bot, and see whether it is admitted.

import { card, disclosure, fill, h } from "joute/dom";
import { size } from "joute/format";
import { Refusal, post } from "joute/portal/api";
import { downloadButton, moment, opening, portal, status } from "joute/portal/parts";
import { current } from "joute/route";
import { checkList } from "joute/views/faults";
import { t } from "joute/words";

portal("submit", `entrants/${Number.parseInt(current().entrant) || 0}`, ({ id, name, call, uploads }, act, viewer) => {
  const [latest, ...earlier] = uploads;
  const title = (upload) => [status(upload), h("code", {}, upload.file), h("span.muted", {}, ` · ${size(upload.bytes)} · ${moment(upload.received)}`)];
  const evidence = ({ checks, failure }) => [checks && checkList(checks), failure && h("p.reason", {}, t("notExamined", failure))];
  return [
    card("",
      h("div.spread", {},
        h("h2", {}, h("bdi", {}, name)),
        viewer.rules && h("a.button", { href: "./#view=rules", target: "_blank" }, t("tab.rules"))),
      h("p.muted", {}, opening(call)),
      !call.closed && dropZone(id, call, act)),
    latest && h("section.card", { id: "latest" },
      h("div.spread", {}, h("p", {}, title(latest)), downloadButton(id, latest, act)),
      evidence(latest),
      h("p.note", {}, t(`stands.${latest.status}`))),
    earlier.length > 0 && card(t("earlierUploads"), earlier.map((upload) =>
      disclosure(title(upload), () => [evidence(upload), h("p.note", {}, downloadButton(id, upload, act))]))),
  ];
});

/** A file input takes a dropped file by itself. @param {number} id @param {object} call @param {Function} act */
function dropZone(id, call, act) {
  const label = h("strong", {}, t("chooseFile"));
  const onchange = ({ target }) => target.files.length > 0 && act(async () => {
    const [file] = target.files;
    if (file.size > call.max_upload_bytes) throw new Refusal(t("tooLarge", size(file.size), size(call.max_upload_bytes)));
    target.disabled = true;
    fill(label, t("sending"));
    await post(`entrants/${id}/uploads?${new URLSearchParams({ file: file.name })}`, file);
  });
  return h("label.drop", {}, label,
    h("span.muted", {}, t("uploadTerms", size(call.max_upload_bytes), call.uploads_per_hour)),
    h("input", { type: "file", onchange }));
}
