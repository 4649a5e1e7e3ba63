// Parts of a view that follow the tournament while it is played.

import { bookmark } from "joute/bookmark";
import { fill, h } from "joute/dom";

/**
 * Draws the parts now and after each new summary. Only a part whose markup has changed is replaced.
 * @param {import("joute/main").Context} context
 * @param {() => unknown} draw Gives one part, or a list in which each keeps its index.
 */
export async function live(context, draw) {
  const region = h("div.contents");
  const markups = [];

  function show(parts) {
    while (region.children.length < parts.length) region.append(h("div.contents"));
    [...region.children].forEach((slot, index) => {
      const next = h("div", {}, parts[index]);
      if (next.innerHTML === markups[index]) return;
      markups[index] = next.innerHTML;
      const restore = bookmark(slot);
      slideRows(slot, () => fill(slot, [...next.childNodes]));
      restore();
    });
  }

  const update = async () => show([await draw()].flat());
  await update();
  context.followers.push(update);
  return region;
}

/** Slides each named row from where it was before `update`. @param {Element} root @param {() => void} update */
function slideRows(root, update) {
  const rows = () => [...root.querySelectorAll("[data-name]")];
  const tops = new Map(rows().map((row) => [row.dataset.name, row.offsetTop]));
  update();
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  const moves = rows().map((row) => [row, tops.get(row.dataset.name) - row.offsetTop]);
  for (const [row, distance] of moves.filter(([, distance]) => distance)) {
    row.animate({ translate: [`0 ${distance}px`, "0 0"] }, { duration: 700, easing: "ease-in-out" });
  }
}
