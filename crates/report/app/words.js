// The page's language. A phrase is text, or a function of the values that it mentions.

import { preference } from "joute/preferences";
import en from "joute/words/en";
import fr from "joute/words/fr";

const phrases = { en, fr };
/** By language, and then by a key such as `check-builds`. They come from the crates' catalogues. */
const names = JSON.parse(document.getElementById("names").textContent);

// The reader's choice comes first, then the organiser's, then the browser's.
document.documentElement.lang = [preference("language"), language(), ...navigator.languages, "en"]
  .map((tag) => tag?.split("-")[0])
  .find((code) => Object.hasOwn(phrases, code));

export function language() {
  return document.documentElement.lang;
}

/** A word that has no phrase, such as a move in English, stands for itself. @param {string} key */
export function t(key, ...values) {
  const phrase = Object.hasOwn(phrases[language()], key) ? phrases[language()][key] : key;
  return typeof phrase === "function" ? phrase(...values) : phrase;
}

/** A message of joute's own, which comes in every language. @param {string | Record<string, string>} message */
export function told(message) {
  return typeof message === "string" ? message : message[language()];
}

/** @param {string} key */
export function inEnglish(key) {
  return phrases.en[key];
}

/**
 * What a referee calls a check, an ending, a fault or a setting. These names are English, and a game folder's have no translation.
 * @param {"check" | "ending" | "fault" | "setting" | "value"} kind @param {string} name
 */
export function named(kind, name) {
  return translation(kind, name) ?? name;
}

/** A match may end on a fault, and then has its name. @param {string} ending */
export function endingName(ending) {
  return translation("ending", ending) ?? named("fault", ending);
}

/** @param {string} kind @param {string} name */
function translation(kind, name) {
  return phrases[language()][`${kind}.${name}`] ?? names[language()][`${kind}-${name.toLowerCase().replace(/[ ']/g, "-")}`];
}

/** Adds a game's own phrases. @param {Record<string, object>} words By language. */
export function learn(words) {
  for (const [code, own] of Object.entries(words)) Object.assign(phrases[code], own);
}
