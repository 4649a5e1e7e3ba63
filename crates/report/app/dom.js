// Building elements. Nothing is ever parsed as markup, so strangers' text stays text.

import { told } from "joute/words";

const SVG = "http://www.w3.org/2000/svg";
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu;

/** Control characters and direction overrides as escapes. @param {string} text */
export function visible(text) {
  return text.replace(UNSEEN, (letter) => `\\u{${letter.codePointAt(0).toString(16)}}`);
}

/** @param {Element} element @param {unknown[]} children Text, numbers, elements, lists or nothing. */
export function fill(element, ...children) {
  const content = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) {
    if (child === null || child === undefined || child === false) continue;
    content.append(child instanceof Node ? child : visible(String(child)));
  }
  element.replaceChildren(content);
  return element;
}

/** @param {Element} element @param {string[]} classes @param {object} attributes @param {unknown[]} children */
function dress(element, classes, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, value);
  }
  element.classList.add(...classes);
  return fill(element, children);
}

/** @param {string} selector A tag and its classes, as in `td.figure`. @param {object} [attributes] */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  return dress(document.createElement(tag), classes, attributes, children);
}

/** Like `h`, for SVG. @param {string} selector @param {object} [attributes] */
export function svg(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  return dress(document.createElementNS(SVG, tag), classes, attributes, children);
}

/** @param {string} title */
export function card(title, ...children) {
  return h("section.card", {}, title && h("h3", {}, title), children);
}

/**
 * A fault's or a check's detail: a paragraph for each line, and a block for the evidence, which is indented.
 * @param {string} selector @param {string | Record<string, string>} message
 */
export function explanation(selector, message) {
  const parts = told(message).match(/^ {4}.*(\n {4}.*)*|.+/gm) ?? [];
  return h(selector, {}, parts.map((part) =>
    (part.startsWith("    ") ? h("pre.evidence", {}, part.replace(/^ {4}/gm, "")) : h("p", {}, part))));
}

/** @param {Array<[string, unknown] | false | null>} rows */
export function facts(rows) {
  return h("dl.facts", {}, rows.filter(Boolean).map(([term, value]) => [h("dt", {}, term), h("dd", {}, value)]));
}

/** A few large figures, each under its label. @param {Array<[string, unknown] | false | null | undefined>} items */
export function figures(items) {
  return h("dl.figures", {}, items.filter(Boolean).map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))));
}

/** Its content is made when it is first opened. @param {unknown} summary @param {() => unknown} content */
export function disclosure(summary, content) {
  const body = h("div");
  const ontoggle = () => body.hasChildNodes() || fill(body, content());
  return h("details", { ontoggle }, h("summary", {}, summary), body);
}

/** A colour of the present theme as red, green and blue, for a canvas. @param {string} name */
export function colour(name) {
  const probe = document.body.appendChild(h("i", { style: `color: var(--${name})` }));
  const channels = getComputedStyle(probe).color.match(/[\d.]+/g).slice(0, 3).map(Number);
  probe.remove();
  return channels;
}

/** @param {number[]} from @param {number[]} to @param {number} share */
export function blend(from, to, share) {
  return from.map((channel, index) => Math.round(channel + (to[index] - channel) * share));
}

/** Black or white, whichever stands out more on this colour. It has a contrast of 4.5:1 or more. @param {number[]} background */
export function inkOn(background) {
  const [red, green, blue] = background.map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff";
}

/** @param {string} name @param {Blob} contents */
export function save(name, contents) {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A click is lost if its button is drawn again between the press and the release. */
export async function untilReleased() {
  while (document.querySelector("a:active, button:active, summary:active")) await new Promise((wake) => setTimeout(wake, 50));
}
