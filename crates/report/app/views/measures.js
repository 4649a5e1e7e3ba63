// What a jury weighs, as one figure each, for the views that show several entries.

import { h } from "joute/dom";
import { lead, number, signed, size, time } from "joute/format";
import { t } from "joute/words";

/**
 * @typedef {{name: string, row?: object, sheet: object}} Entry A disqualified one has no row in the standings.
 *
 * @typedef {object} Measure
 * @property {string} key
 * @property {unknown} label
 * @property {(entry: Entry) => number | undefined} of
 * @property {(entry: Entry) => string} text
 * @property {"least" | "most"} [best] Nothing, for what is a matter of taste.
 */

/** Every reader of a served page would otherwise ask for every sheet at every poll. */
const SHEETS_A_SECOND = 10;

/** @returns {Measure[]} */
export function measures() {
  const measure = (key, best, of, format = number, label = t(key)) =>
    ({ key, label, best, of, text: (entry) => (of(entry) === undefined ? "–" : format(of(entry))) });
  const inRow = (key, best, format) => measure(key, best, ({ row }) => row?.[key], format);
  const spread = (key, format) => ["median", "p99", "most"].map((part) =>
    measure(`${key}-${part}`, "least", ({ sheet }) => sheet.measures[key]?.[part], format, [t(key), " ", h("small", {}, t(part))]));
  const inCode = (key, of, format) => measure(key, undefined, ({ sheet }) => (sheet.code ? of(sheet.code) : undefined), format);
  return [
    inRow("rank", "least"),
    inRow("lead", "most", lead),
    inRow("scaled", "most"),
    inRow("points", "most"),
    inRow("rating", "most", signed),
    inRow("wins", "most"),
    inRow("draws"),
    inRow("losses", "least"),
    inRow("voids"),
    measure("faults", "least", ({ sheet }) => sheet.fault_counts.reduce((sum, [, matches]) => sum + matches, 0)),
    measure("failedChecks", "least", ({ sheet: { checks } }) => (checks.length > 0 ? checks.filter(({ passed }) => !passed).length : undefined)),
    inCode("lines", (code) => code.lines),
    inCode("files", (code) => code.files),
    inCode("size", (code) => code.bytes, size),
    inCode("dependencies", (code) => code.dependencies.length),
    inCode("unitTests", (code) => Number(code.has_tests), (has) => t(has ? "yes" : "no")),
    ...spread("reply_micros", time),
    ...spread("startup_micros", time),
    ...spread("cpu_micros", time),
    ...spread("memory_bytes", size),
    measure("offTurn", "least", ({ sheet }) => sheet.measures.worked_off_turn),
  ];
}

/**
 * Gives the way to read these entries as they now are. During play their sheets may lag by a few seconds.
 * @param {import("joute/main").Context} context
 * @returns {(names: string[]) => Promise<Entry[]>}
 */
export function entryReader(context) {
  const sheets = new Map();
  let due = 0;
  return async (names) => {
    const { summary, documents } = context;
    if (summary.phase !== "playing" || performance.now() >= due) {
      sheets.clear();
      due = performance.now() + (1000 * names.length) / SHEETS_A_SECOND;
    }
    const entries = names.map(async (name) => {
      if (!sheets.has(name)) sheets.set(name, await documents.json(`entries/${summary.names.indexOf(name)}.json`));
      return { name, row: summary.standings.find((row) => row.name === name), sheet: sheets.get(name) };
    });
    return (await Promise.all(entries)).filter(({ sheet }) => sheet);
  };
}
