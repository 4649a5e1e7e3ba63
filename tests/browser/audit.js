// What every view owes its readers, computed in the page: it fits, it can be read, and the keyboard reaches all of it.

import assert from "node:assert/strict";

/** Goes to that place and waits for its view. @param {string} place What follows the `#`. */
export async function go(page, place) {
  await page.locator("main").waitFor();
  await page.evaluate(async (place) => {
    const left = document.querySelector("main");
    location.hash = place;
    while (left.isConnected) await new Promise((wake) => setTimeout(wake, 10));
  }, place);
}

/** @param {string} label Says which view failed. */
export async function audit(page, label) {
  assert.deepEqual([label, ...new Set(await page.evaluate(problems))], [label]);
}

/** Runs in the page, so it can use nothing else of this file. */
async function problems() {
  const LEAST_CONTRAST = 4.5;
  const app = document.getElementById("app");
  app.querySelectorAll("details").forEach((details) => (details.open = true));
  await new Promise((wake) => setTimeout(wake));
  const { inEnglish: english, t } = await import("joute/words");
  const keys = Object.keys((await import("joute/words/en")).default);

  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const painted = new Map();
  /** The luminance of colours laid one over the other, each with its opacity. */
  function luminance(layers) {
    const key = String(layers);
    if (painted.has(key)) return painted.get(key);
    for (const [colour, opacity] of layers) {
      Object.assign(pen, { fillStyle: colour, globalAlpha: opacity });
      pen.fillRect(0, 0, 1, 1);
    }
    const linear = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((channel) => linear(channel / 255));
    return painted.set(key, 0.2126 * red + 0.7152 * green + 0.0722 * blue).get(key);
  }

  const lineage = (element) => (element ? [...lineage(element.parentElement), element] : []);
  /** The worst, where a gradient gives several backgrounds. */
  function contrast(element) {
    let backgrounds = [[["white", 1]]];
    let opacity = 1;
    for (const style of lineage(element).map((ancestor) => getComputedStyle(ancestor))) {
      opacity *= style.opacity;
      const stops = style.backgroundImage.match(/(rgba?|color)\([^)]*\)/g) ?? [style.backgroundColor];
      backgrounds = backgrounds.flatMap((layers) => stops.map((stop) => [...layers, [stop, opacity]]));
    }
    const isDrawn = element instanceof SVGElement;
    if (element.matches("rect + text")) backgrounds.forEach((layers) => layers.push([getComputedStyle(element.previousSibling).fill, opacity]));
    const ink = [getComputedStyle(element)[isDrawn ? "fill" : "color"], opacity];
    return Math.min(...backgrounds.map((layers) => {
      const both = [luminance(layers) + 0.05, luminance([...layers, ink]) + 0.05];
      return Math.max(...both) / Math.min(...both);
    }));
  }

  function isCut(element) {
    const { right, left } = element.getBoundingClientRect();
    return lineage(element).some((ancestor) => {
      const box = ancestor.getBoundingClientRect();
      const hides = ancestor.matches(".card") ? !element.closest(".scroller, pre") : getComputedStyle(ancestor).overflowX === "hidden";
      return hides && (right > box.right + 1 || left < box.left - 1 || ancestor.scrollWidth > ancestor.clientWidth + 1);
    });
  }

  const shown = [...app.querySelectorAll("*")].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const ownText = (element) => [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data).join("").trim();
  const written = shown.filter((element) => ownText(element) && !element.matches(":disabled, title"));
  const pointable = shown.filter((element) => element.matches("a, button, input, select, summary") || getComputedStyle(element).cursor === "pointer");
  const control = (element) => element.closest("a[href], button, input, select, summary, [tabindex]");
  const isReached = (element) => control(element)?.tabIndex >= 0 || element.closest("table.cross")?.querySelector("td [tabindex='0']");
  const hasName = (element) => element.textContent.trim() || element.getAttribute("aria-label") || element.labels?.length;
  const untranslated = new Set(keys.filter((key) => typeof english(key) === "string" && english(key) !== t(key)).map(english));
  const isOwn = (element) => !element.closest("bdi, pre, code, option, [lang]:not(html)");
  const standings = app.querySelector("#standings")?.parentElement;
  const describe = (element) => `<${element.localName} class="${element.getAttribute("class") ?? ""}"> ${element.textContent.slice(0, 30)}`;
  const each = (problem, elements) => elements.map((element) => `${problem}: ${describe(element)}`);

  return [
    written.length < 5 && "the view is empty",
    document.documentElement.scrollWidth > innerWidth && "wider than the window",
    standings?.scrollWidth > standings?.clientWidth && "the standings do not fit",
    ...each("too faint", written.filter((element) => contrast(element) < LEAST_CONTRAST)),
    ...each("cut", written.filter(isCut)),
    ...each("out of the keyboard's reach", pointable.filter((element) => !isReached(element))),
    ...each("nameless", pointable.filter((element) => control(element) && !hasName(control(element)))),
    ...each("a key or English", written.filter(isOwn).filter((element) => untranslated.has(ownText(element)) || /^[a-z]+\.[a-z-]+$/.test(ownText(element)))),
  ].filter(Boolean);
}
