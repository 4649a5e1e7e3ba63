// Figures, as the page's language writes them.

import { h } from "joute/dom";
import { language, t } from "joute/words";

const formats = new Map();

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export function number(value, options = {}) {
  const key = language() + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(language(), options));
  return formats.get(key).format(value).replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return number(Math.round(value), { signDisplay: "exceptZero" });
}

/** With its margin at 95%. @param {{rating: number, rating_interval: number[]}} row */
export function rating(row) {
  return [signed(row.rating), h("small.muted", {}, ` ±\u00a0${number(Math.round(row.rating_interval[1] - row.rating))}`)];
}

/** An entry's lead in a gauntlet, which it lacks until a match of it counts. @param {number | undefined} points */
export function lead(points) {
  return points === undefined ? "–" : number(points, { signDisplay: "exceptZero" });
}

/** @param {string[]} names */
export function list(names) {
  return new Intl.ListFormat(language()).format(names);
}

/** @param {number} share */
export function percent(share) {
  return number(share, { style: "percent" });
}

/** @param {number | null} value @param {number} step @param {string[]} units */
function inUnits(value, step, units) {
  if (value === null || value === undefined) return "–";
  const power = Math.min(Math.floor(Math.log(Math.max(value, 1)) / Math.log(step) + 1e-9), units.length - 1);
  return `${number(value / step ** power, { maximumSignificantDigits: 3 })}\u00a0${units[power]}`;
}

/** @param {number | null} micros */
export function time(micros) {
  return micros === 0 ? "<\u00a01\u00a0µs" : inUnits(micros, 1000, ["µs", "ms", "s"]);
}

/** @param {number | null} bytes */
export function size(bytes) {
  return inUnits(bytes, 1024, t("sizeUnits"));
}
