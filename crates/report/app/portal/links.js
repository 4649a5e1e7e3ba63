// The links that were made in this browser. The server keeps only their hashes, and cannot show them again.

import { card, h, save } from "joute/dom";
import { openDialog } from "joute/portal/dialog";
import { draw } from "joute/portal/page";
import { table } from "joute/table";
import { language, t } from "joute/words";

const KEY = `joute.links.${location.pathname}`;

/** By `link_id`, which tells those that still work from those that were replaced, or are another contest's. */
let links = {};
let isAtRisk = false;

addEventListener("beforeunload", (event) => isAtRisk && event.preventDefault());

/** Another tab may have made some. */
function known() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY)), ...links };
  } catch {
    return links;
  }
}

/** @param {Record<string, string>} all */
function store(all) {
  links = all;
  try {
    localStorage.setItem(KEY, JSON.stringify(all));
  } catch {
    isAtRisk = Object.keys(all).length > 0;
  }
}

/** @param {string} link As the server gives it. */
export function absolute(link) {
  return new URL(link, location).href;
}

/** @param {{link_id: string, link: string}[]} issued */
export function keepLinks(issued) {
  store({ ...known(), ...Object.fromEntries(issued.map(({ link_id: id, link }) => [id, absolute(link)])) });
}

/** @param {unknown} title @param {string} link @param {string} note */
export function showLink(title, link, note) {
  const field = h("textarea", { id: "new-link", readonly: true, autofocus: true, "aria-label": t("link"), onfocus: () => field.select() }, link);
  return openDialog(title, () => [field, h("p.note", {}, note)]);
}

/** @param {object[]} entrants */
export function linksCard(entrants) {
  const all = known();
  const rows = entrants.filter(({ link_id: id }) => all[id]).map((entrant) => ({ ...entrant, link: all[entrant.link_id] }));
  const saveAll = () => {
    save("links.csv", new Blob(["\ufeff", csv(rows.filter(({ status }) => status !== "removed"))]));
    isAtRisk = false;
  };
  const forget = () => {
    if (!confirm(t("confirmForget"))) return;
    store(Object.fromEntries(Object.entries(all).filter(([id]) => !rows.some((row) => row.link_id === id))));
    draw();
  };
  return rows.length > 0 && card("",
    h("div.spread", {}, h("h3", {}, t("personalLinks")),
      h("div.buttons.wrap", {},
        h("button.button", { id: "save-links", onclick: saveAll }, t("saveLinks")),
        h("button.button", { id: "forget-links", onclick: forget }, t("forgetLinks")))),
    table("links", [
      { key: "entry", isText: true, cell: ({ name }) => h("bdi", {}, name) },
      { key: "link", isText: true, cell: ({ link }) => h("code", {}, link) },
    ], rows),
    h("p.note", {}, t(isAtRisk ? "shownOnce" : "keptInBrowser")));
}

/** The name and the link, and then the roster's own columns. @param {{name: string, link: string, columns: string[][]}[]} rows */
function csv(rows) {
  const isRepeated = (heading) => ["name", "link"].includes(heading.toLowerCase());
  const headings = [...new Set(rows.flatMap(({ columns }) => columns.map(([heading]) => heading)))].filter((it) => it && !isRepeated(it));
  const cells = ({ name, link, columns }) => [name, link, ...headings.map((heading) => new Map(columns).get(heading) ?? "")];
  // A French spreadsheet splits at semicolons.
  const separator = language() === "fr" ? ";" : ",";
  return [["name", "link", ...headings], ...rows.map(cells)].map((line) => `${line.map(quoted).join(separator)}\r\n`).join("");
}

/** The apostrophe keeps a spreadsheet from reading a formula, or dropping a number's digits. @param {string} text */
function quoted(text) {
  return `"${/^\s*[=+\-@]|^0\d+$|^\d{12,}$/.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}
