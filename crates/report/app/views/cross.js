// Every pair's result as a heat map, in the order of the ranking.

import { blend, card, colour, fill, h } from "joute/dom";
import { number } from "joute/format";
import { entryLink, notice } from "joute/frame";
import { link } from "joute/route";
import { t } from "joute/words";

/** With more entries, the cells are too small for figures and too many for the browser. */
const MOST_IN_TABLE = 48;
const STRONGEST_TINT = 0.72;

/** @param {import("joute/main").Context} context */
export async function crossView(context) {
  const view = h("div.contents");
  context.onNews = async () => {
    const [map, scrolled] = [await heatMap(context), view.querySelector(".scroller")?.scrollLeft];
    fill(view, map).querySelector(".scroller")?.scrollTo({ left: scrolled });
  };
  await context.onNews();
  return view;
}

/** @param {import("joute/main").Context} context */
async function heatMap({ summary, documents }) {
  const rows = summary.standings;
  if (rows.length < 2) return notice(t("notStarted"));
  const meeting = meetings(summary, await documents.json("pairs.json"));
  const [even, ahead, behind] = ["even", "seat0", "seat1"].map(colour);
  const tint = ({ share }) => blend(even, share > 0.5 ? ahead : behind, STRONGEST_TINT * Math.abs(2 * share - 1));
  const legend = [0, 0.5, 1].map((share) => `rgb(${tint({ share })})`);
  return card("",
    h("p.legend", {}, t("rowLoses"), h("i", { style: `background: linear-gradient(to right, ${legend})` }), t("rowWins")),
    (rows.length > MOST_IN_TABLE ? picture : grid)(rows, meeting, tint),
    h("p.note", {}, t(summary.seats > 2 ? "crossNoteOfGroups" : "crossNote")));
}

/** Gives the way to look up how one row did against another. @param {object} summary @param {any[][]} pairs */
function meetings(summary, pairs) {
  const places = new Map(summary.names.map((name, place) => [name, place]));
  const byPlaces = new Map(pairs.map((pair) => [pair[0][0] * places.size + pair[0][1], pair]));
  return (row, column) => {
    const [a, b] = [row, column].map(({ name }) => places.get(name));
    const pair = byPlaces.get(Math.min(a, b) * places.size + Math.max(a, b));
    if (!pair) return null;
    const [draws, own] = [pair[2], a < b ? 0 : 1];
    const [[wins, losses], [mine, theirs]] = [pair[1], pair[4]].map((both) => [both[own], both[1 - own]]);
    const share = 0.5 + (mine - theirs) / (2 * (Math.abs(mine) + Math.abs(theirs)) || 1);
    return {
      mine,
      share,
      href: () => link({ view: "pair", name: row.name, against: column.name }),
      label: () => `${row.name} ${number(mine)} – ${number(theirs)} ${column.name} (${t("record", wins, draws, losses)})`,
    };
  };
}

/** @param {object[]} rows @param {Function} meeting @param {Function} tint */
function grid(rows, meeting, tint) {
  const cell = (row, column) => {
    const met = meeting(row, column);
    if (!met) return h(row === column ? "td.self" : "td");
    const figure = number(met.mine, met.mine >= 10_000 ? { notation: "compact" } : { useGrouping: false });
    return h("td", { style: `background: rgb(${tint(met)})` }, h("a", { href: met.href(), title: met.label() }, figure));
  };
  return h("div.scroller", {}, h("table.cross", { class: rows.length > 12 && "dense" },
    h("thead", {}, h("tr", {}, h("td"), rows.map(({ name }) => h("th", { scope: "col" }, entryLink(name))))),
    h("tbody", {}, rows.map((row) => h("tr", {},
      h("th", { scope: "row" }, h("span.muted", {}, row.rank), entryLink(row.name)),
      rows.map((column) => cell(row, column)))))));
}

/** @param {object[]} rows @param {Function} meeting @param {Function} tint */
function picture(rows, meeting, tint) {
  const side = rows.length;
  const image = new ImageData(side, side);
  rows.forEach((row, y) => rows.forEach((column, x) => {
    const met = meeting(row, column);
    if (met) image.data.set([...tint(met), 255], 4 * (y * side + x));
  }));
  const under = ({ offsetX, offsetY, target }) => {
    const at = (offset) => rows[Math.max(0, Math.min(side - 1, Math.floor((side * offset) / target.clientWidth)))];
    return meeting(at(offsetY), at(offsetX));
  };
  const readout = h("p.readout", {}, t("pointAtCell"));
  const canvas = h("canvas.cross", {
    width: side,
    height: side,
    onpointermove: (event) => fill(readout, under(event)?.label() ?? t("pointAtCell")),
    onclick: (event) => (location.hash = under(event)?.href() ?? location.hash),
  });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return [readout, canvas];
}
