// A table that sorts by any column.

import { fill, h } from "joute/dom";
import { language, t } from "joute/words";

/**
 * @typedef {object} Column
 * @property {string} key Its heading's phrase, and its cells' class.
 * @property {unknown} [label] Its heading, if that is not a phrase.
 * @property {(row: any) => unknown} cell
 * @property {(row: any) => number | string | null | undefined} [by] What it sorts by.
 * @property {boolean} [rising] Whether the least comes first, at the first click.
 * @property {boolean} [isText] Otherwise it holds figures.
 * @property {boolean} [isExtra] Left out on a narrow screen.
 */

const FIRST_ROWS = 250;

/** By table, so that a live update or a change of language keeps the reader's order and rows. */
const orders = new Map();
const shownWhole = new Set();

/**
 * @param {string} name @param {Array<Column | false>} wanted @param {any[]} rows
 * @param {{attributes?: (row: any) => object, firstRows?: number}} [options] A button shows the rows after the first.
 */
export function table(name, wanted, rows, { attributes = () => ({}), firstRows = FIRST_ROWS } = {}) {
  const columns = wanted.filter(Boolean);
  const classes = (column) => `${column.key} ${column.isText ? "text" : "figure"}${column.isExtra ? " extra" : ""}`;
  const headings = columns.map((column) => {
    const label = column.label ?? t(column.key);
    return h("th", { scope: "col", class: classes(column) }, column.by ? h("button", { onclick: () => sortBy(column) }, label) : label);
  });
  const body = h("tbody");
  const more = h("button.button.more", { onclick: showAll }, t("showAll", rows.length));

  function sortBy(column) {
    const order = orders.get(name);
    orders.set(name, { key: column.key, rising: order?.key === column.key ? !order.rising : !!column.rising });
    draw();
  }

  function showAll() {
    shownWhole.add(name);
    draw();
  }

  function draw() {
    const { key, rising } = orders.get(name) ?? {};
    columns.forEach((column, index) => {
      if (column.key === key) headings[index].setAttribute("aria-sort", rising ? "ascending" : "descending");
      else headings[index].removeAttribute("aria-sort");
    });
    const by = columns.find((column) => column.key === key)?.by;
    const sorted = by ? rows.toSorted((a, b) => compare(by(a), by(b), rising)) : rows;
    const most = shownWhole.has(name) ? Infinity : firstRows;
    const cells = (row) => columns.map((column) => h("td", { class: classes(column) }, column.cell(row)));
    fill(body, sorted.slice(0, most).map((row) => h("tr", attributes(row), cells(row))));
    more.hidden = rows.length <= most;
  }

  draw();
  return h("div.scroller", {}, h("table.list", { id: name }, h("thead", {}, h("tr", {}, headings)), body), more);
}

/** A row without a value comes last, whatever the direction. @param {boolean} rising */
function compare(a, b, rising) {
  const isMissing = (value) => value === undefined || value === null;
  if (isMissing(a) || isMissing(b)) return isMissing(a) - isMissing(b);
  return (rising ? 1 : -1) * (typeof a === "string" ? a.localeCompare(b, language(), { numeric: true }) : a - b);
}
