// Finds English on a French page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** These are English even if a French text has them. */
const COMMONEST = "the and of it its is was were with to not that this for from in by has had did does at be".split(" ");

/** The text of the repository's files that match. @param {string[]} patterns */
export function sources(...patterns) {
  const paths = execFileSync("git", ["ls-files", "-z", ...patterns], { cwd: ROOT, encoding: "utf8" }).split("\0").filter(Boolean);
  return paths.map((path) => readFileSync(ROOT + path, "utf8")).join("\n");
}

const wordsOf = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** Of the messages and of the page's phrases, without their keys and their placeholders. @param {string} language */
function vocabulary(language) {
  const messages = sources(`*/${language}.ftl`, `messages/${language}.ftl`).replace(/^#.*|^[\w-]+ =|\{[^{}\n]*(\}|->)|^ *\*?\[[\w-]+\]/gm, " ");
  const phrases = sources(`crates/report/app/*/${language}.js`).replace(/^ *(\/\/|\/\*\*|const ).*|^ *[\w".-]+: (\(.*?\) =>)?|\$\{[^}]*\}|\\u00a0/gm, " ");
  return new Set(wordsOf(`${messages} ${phrases}`));
}

const french = vocabulary("fr");
const english = new Set([...COMMONEST, ...[...vocabulary("en")].filter((word) => !french.has(word))]);

/** Quoted output is in `pre` or `code`, or between straight quotes or backticks. @param {string[]} names Of entries, which may be English. */
export async function assertFrench(page, label, names) {
  const unquoted = (text) => text.replace(/"(\\.|[^"\\])*"|`[^`]*`|--[\w-]+|joute replay/g, " ");
  const found = (await page.evaluate(everyText)).flatMap((text) =>
    wordsOf(unquoted(text)).filter((word) => english.has(word) && !names.includes(word)).map((word) => `${word}: ${text}`));
  assert.deepEqual([label, ...new Set(found)], [label]);
}

/** Runs in the page. */
async function everyText() {
  document.querySelectorAll("details").forEach((details) => (details.open = true));
  await new Promise((wake) => setTimeout(wake));
  const elements = [...document.querySelectorAll("#app *, dialog *")].filter((element) => !element.closest("pre:not(.failed pre), code, button[lang=en]"));
  const ownTexts = (element) => [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
  const attributes = (element) => ["title", "aria-label", "placeholder"].map((name) => element.getAttribute(name) ?? "");
  return [document.title, ...elements.flatMap((element) => [...ownTexts(element), ...attributes(element)])];
}
