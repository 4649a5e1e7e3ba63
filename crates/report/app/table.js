// A table that sorts by any column.

import { fill, h } from "joute/dom";
import { language, t } from "joute/words";

/**
 * @typedef {object} Column
 * @property {string} key Its heading's phrase, and its cells' class.
 * @property {(row: any) => unknown} cell
 * @property {(row: any) => number | string} [by] What it sorts by.
 * @property {boolean} [rising] Whether the least comes first, at the first click.
 * @property {boolean} [isText] Otherwise it holds figures.
 * @property {boolean} [isExtra] Left out on a narrow screen.
 */

const FIRST_ROWS = 250;

/** By table, so that a live update or a change of language keeps the reader's order. */
const orders = new Map();

/** @param {string} name @param {Array<Column | false>} wanted @param {any[]} rows @param {(row: any) => object} [attributes] */
export function table(name, wanted, rows, attributes = () => ({})) {
  const columns = wanted.filter(Boolean);
  const classes = (column) => `${column.key} ${column.isText ? "text" : "figure"}${column.isExtra ? " extra" : ""}`;
  const headings = columns.map((column) => {
    const label = column.by ? h("button", { onclick: () => sortBy(column) }, t(column.key)) : t(column.key);
    return h("th", { scope: "col", class: classes(column) }, label);
  });
  const body = h("tbody");
  const more = h("button.button.more", { onclick: () => draw(Infinity) }, t("showAll", rows.length));

  function sortBy(column) {
    const order = orders.get(name);
    orders.set(name, { key: column.key, rising: order?.key === column.key ? !order.rising : !!column.rising });
    draw(more.hidden ? Infinity : FIRST_ROWS);
  }

  function draw(most) {
    const { key, rising } = orders.get(name) ?? {};
    columns.forEach((column, index) => {
      headings[index].ariaSort = column.key !== key ? null : rising ? "ascending" : "descending";
    });
    const by = columns.find((column) => column.key === key)?.by;
    const sorted = by ? rows.toSorted((a, b) => (rising ? 1 : -1) * compare(by(a), by(b))) : rows;
    const cells = (row) => columns.map((column) => h("td", { class: classes(column) }, column.cell(row)));
    fill(body, sorted.slice(0, most).map((row) => h("tr", attributes(row), cells(row))));
    more.hidden = rows.length <= most;
  }

  draw(FIRST_ROWS);
  return h("div.scroller", {}, h("table.list", { id: name }, h("thead", {}, h("tr", {}, headings)), body), more);
}

/** @param {number | string} a @param {number | string} b */
function compare(a, b) {
  return typeof a === "string" ? a.localeCompare(b, language(), { numeric: true }) : a - b;
}

/** Slides each named row from where it was before `update`. @param {Element} root @param {() => void} update */
export function slideRows(root, update) {
  const rows = () => [...root.querySelectorAll("[data-name]")];
  const tops = new Map(rows().map((row) => [row.dataset.name, row.getBoundingClientRect().top]));
  update();
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  const moves = rows().map((row) => [row, tops.get(row.dataset.name) - row.getBoundingClientRect().top]);
  for (const [row, distance] of moves.filter(([, distance]) => distance)) {
    row.animate({ translate: [`0 ${distance}px`, "0 0"] }, { duration: 700, easing: "ease-in-out" });
  }
}
