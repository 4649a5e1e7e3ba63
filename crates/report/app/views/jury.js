// Every entry's measures in one table, from which the jury picks entries to compare.

import { card, fill, h } from "joute/dom";
import { entryLink, notice } from "joute/frame";
import { live } from "joute/live";
import { amend, every, link } from "joute/route";
import { table } from "joute/table";
import { entryReader, measures } from "joute/views/measures";
import { t } from "joute/words";

/** @param {import("joute/main").Context} context */
export async function juryView(context) {
  const read = entryReader(context);
  const picked = new Set(every("name"));
  const onclick = () => (location.hash = link({ view: "compare", name: [...picked] }));
  const compare = h("button.button.primary", { id: "compare", onclick });

  function drawButton() {
    compare.disabled = picked.size < 2;
    fill(compare, t("compareCount", picked.size));
  }

  function pick({ target }) {
    if (target.checked) picked.add(target.value);
    else picked.delete(target.value);
    amend({ name: [...picked] });
    drawButton();
  }

  const nameCell = ({ name }) => h("div", {},
    h("input", { type: "checkbox", value: name, checked: picked.has(name), "aria-label": t("pick", name), onchange: pick }),
    entryLink(name));
  const list = await live(context, async () => {
    const { standings, disqualified } = context.summary;
    const entries = await read([...standings, ...disqualified].map(({ name }) => name));
    return entries.length === 0 ? notice(t("notStarted")) : measureTable(entries, nameCell);
  });
  drawButton();
  return card("", h("div.toolbar", {}, h("p.muted", {}, t("juryNote")), compare), list);
}

/** A measure that no entry has gets no column. @param {import("joute/views/measures").Entry[]} entries @param {Function} nameCell */
function measureTable(entries, nameCell) {
  const columns = measures()
    .filter(({ of }) => entries.some((entry) => of(entry) !== undefined))
    .map(({ key, label, best, of, text }) => ({ key, label, rising: best === "least", by: of, cell: text }));
  const scroller = table("measures", [{ key: "entry", isText: true, rising: true, by: ({ name }) => name, cell: nameCell }, ...columns], entries);
  scroller.classList.add("tall");
  return scroller;
}
