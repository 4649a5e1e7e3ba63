// What the reader has opened, scrolled and focused, so that it can be put back on elements that are made again.

const FOCUSABLE = "a, button, input, select, textarea, summary, [tabindex]";
const SCROLLABLE = ".scroller, .listing, .log";

/** Gives the way to put it back, which says whether the focus found its place. @param {Element} root */
export function bookmark(root) {
  const opened = new Map(identified(root, "details").map(([key, { open }]) => [key, open]));
  const scrolled = new Map(identified(root, SCROLLABLE).map(([key, { scrollLeft, scrollTop }]) => [key, [scrollLeft, scrollTop]]));
  const [focused] = identified(root, FOCUSABLE).find(([, element]) => element === document.activeElement) ?? [];

  return () => {
    for (const [key, details] of identified(root, "details")) {
      details.open = opened.get(key) ?? details.open;
      // The browser's own event would fill it only after the scroll positions are put back.
      if (details.open) details.dispatchEvent(new Event("toggle"));
    }
    for (const [key, element] of identified(root, SCROLLABLE)) {
      if (scrolled.has(key)) element.scrollTo(...scrolled.get(key));
    }
    const [, element] = identified(root, FOCUSABLE).find(([key]) => key === focused) ?? [];
    element?.focus({ preventScroll: true });
    return element !== undefined;
  };
}

/** Each element with a key that its next version will share. @param {Element} root @param {string} selector */
function identified(root, selector) {
  const counts = new Map();
  return [...root.querySelectorAll(selector)].map((element) => {
    const name = `${element.tagName} ${element.id || element.getAttribute("href") || label(element)}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return [`${name} ${counts.get(name)}`, element];
  });
}

/** @param {Element} element */
function label(element) {
  if (element.matches("details")) return element.firstChild.textContent;
  return element.matches("button, summary") ? element.textContent : element.value ?? element.className;
}
