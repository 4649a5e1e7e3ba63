// Every pair's result as a heat map, in the order of the ranking.

import { blend, card, colour, fill, h, inkOn } from "joute/dom";
import { number } from "joute/format";
import { breakable, entryLink, notice } from "joute/frame";
import { live } from "joute/live";
import { link } from "joute/route";
import { t } from "joute/words";

/** With more entries, the cells are too small for figures and too many for the browser. */
const MOST_IN_TABLE = 48;
const STRONGEST_TINT = 0.72;
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @param {import("joute/main").Context} context */
export function crossView(context) {
  // The row and column that the keyboard has reached. It outlives each update.
  const cursor = [0, 0];
  return live(context, () => heatMap(context, cursor));
}

/** @param {import("joute/main").Context} context @param {number[]} cursor */
async function heatMap({ summary, documents }, cursor) {
  const rows = summary.standings;
  const isPanel = summary.format === "panel";
  if (rows.length < (isPanel ? 1 : 2)) return notice(t("notStarted"));
  const meeting = meetings(summary, await documents.json("pairs.json"));
  const [even, ahead, behind] = ["even", "seat0", "seat1"].map(colour);
  const tint = ({ share }) => blend(even, share > 0.5 ? ahead : behind, STRONGEST_TINT * Math.abs(2 * share - 1));
  const legend = [0, 0.5, 1].map((share) => `rgb(${tint({ share })})`);
  return card("",
    h("p.legend", {}, t("rowLoses"), h("i", { style: `background: linear-gradient(to right, ${legend})` }), t("rowWins")),
    h("p.note", {}, t(summary.seats > 2 ? "crossNoteOfGroups" : "crossNote"), " ",
      isPanel && [t("panel.columns"), " "], summary.format === "ladder" && [t("ladder.gaps"), " "],
      h("span.keys", {}, t("crossKeys"))),
    !isPanel && rows.length > MOST_IN_TABLE
      ? picture(rows, meeting, tint, cursor)
      : grid(rows, isPanel ? summary.panel.map((name) => ({ name })) : rows, meeting, tint));
}

/** Gives the way to look up how one row did against another. @param {object} summary @param {any[][]} pairs */
function meetings(summary, pairs) {
  const places = new Map(summary.names.map((name, place) => [name, place]));
  const byPlaces = new Map(pairs.map((pair) => [pair[0][0] * places.size + pair[0][1], pair]));
  return (row, column) => {
    const [a, b] = [row, column].map(({ name }) => places.get(name));
    const pair = byPlaces.get(Math.min(a, b) * places.size + Math.max(a, b));
    if (!pair) return null;
    const [, , draws, voids] = pair;
    const own = a < b ? 0 : 1;
    const [[wins, losses], [mine, theirs]] = [pair[1], pair[4]].map((both) => [both[own], both[1 - own]]);
    const share = 0.5 + (mine - theirs) / (2 * (Math.abs(mine) + Math.abs(theirs)) || 1);
    return {
      mine,
      share,
      href: () => link({ view: "pair", name: row.name, against: column.name }),
      label: () => `${row.name} ${number(mine)} – ${number(theirs)} ${column.name} (${t("record", wins, draws, losses, voids)})`,
    };
  };
}

/**
 * The cells are one stop for the Tab key, and the arrows move among them.
 * @param {object[]} rows @param {object[]} columns @param {Function} meeting @param {Function} tint
 */
function grid(rows, columns, meeting, tint) {
  const cell = (row, column) => {
    const met = meeting(row, column);
    if (!met) return h(row === column ? "td.self" : "td");
    const figure = number(met.mine, met.mine >= 10_000 ? { notation: "compact" } : { useGrouping: false });
    const background = tint(met);
    return h("td", { style: `background: rgb(${background}); color: ${inkOn(background)}` },
      h("a", { href: met.href(), title: met.label(), tabindex: -1 }, figure));
  };
  const cells = rows.map((row) => columns.map((column) => cell(row, column)));
  const links = cells.flat().map((cell) => cell.firstChild).filter(Boolean);
  const makeStop = (stop) => links.forEach((link) => (link.tabIndex = link === stop ? 0 : -1));
  makeStop(links[0]);

  function onkeydown(event) {
    if (!(event.key in ARROWS) || event.altKey || !links.includes(event.target)) return;
    event.preventDefault();
    const [down, right] = ARROWS[event.key];
    let y = event.target.closest("tr").sectionRowIndex + down;
    let x = event.target.parentElement.cellIndex - 1 + right;
    for (; cells[y]?.[x] && !cells[y][x].firstChild; y += down) x += right;
    cells[y]?.[x]?.firstChild.focus();
  }

  const onfocusin = ({ target }) => links.includes(target) && makeStop(target);
  return h("div.scroller.tall", {}, h("table.cross", { class: columns.length > 12 && "dense", onkeydown, onfocusin },
    h("thead", {}, h("tr", {}, h("td"), columns.map(({ name }) => h("th", { scope: "col" }, h("bdi.name", {}, breakable(name)))))),
    h("tbody", {}, rows.map((row, y) => h("tr", {},
      h("th", { scope: "row" }, h("div", {}, h("span.muted", {}, row.rank), entryLink(row.name))),
      cells[y])))));
}

/** @param {object[]} rows @param {Function} meeting @param {Function} tint @param {number[]} cursor */
function picture(rows, meeting, tint, cursor) {
  const side = rows.length;
  const image = new ImageData(side, side);
  rows.forEach((row, y) => rows.forEach((column, x) => {
    const met = meeting(row, column);
    if (met) image.data.set([...tint(met), 255], 4 * (y * side + x));
  }));
  const pointed = () => meeting(rows[cursor[0]], rows[cursor[1]]);
  const open = () => pointed() && (location.hash = pointed().href());

  function point(place) {
    place.forEach((index, axis) => (cursor[axis] = Math.max(0, Math.min(side - 1, Math.floor(index)))));
    fill(readout, pointed()?.label() ?? t("pointAtCell"));
    marker.style.cssText = `top: ${(100 * cursor[0]) / side}%; left: ${(100 * cursor[1]) / side}%; width: ${100 / side}%`;
  }

  function onkeydown(event) {
    if (event.key === "Enter") open();
    if (!(event.key in ARROWS) || event.altKey) return;
    event.preventDefault();
    point(ARROWS[event.key].map((step, axis) => cursor[axis] + step * (event.shiftKey ? 10 : 1)));
  }

  const onpointermove = ({ offsetX, offsetY }) => point([offsetY, offsetX].map((offset) => (side * offset) / canvas.clientWidth));
  const readout = h("p.readout", { "aria-live": "polite" });
  const marker = h("i");
  // The markup must change with the pixels, or a live update would keep the old ones.
  const checksum = image.data.reduce((sum, channel) => (sum * 31 + channel) | 0, 0);
  const canvas = h("canvas.cross", {
    width: side,
    height: side,
    tabindex: 0,
    "aria-label": t("tab.cross"),
    "data-checksum": checksum,
    onkeydown,
    onpointermove,
    onpointerdown: onpointermove,
    onclick: open,
  });
  canvas.getContext("2d").putImageData(image, 0, 0);
  point(cursor);
  return [readout, h("div.picture", {}, canvas, marker)];
}
