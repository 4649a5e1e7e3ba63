// Two or more entries side by side.

import { timeHistogram } from "joute/charts";
import { card, h } from "joute/dom";
import { number } from "joute/format";
import { entryLink, notice } from "joute/frame";
import { live } from "joute/live";
import { every, link } from "joute/route";
import { entryReader, measures } from "joute/views/measures";
import { language, t } from "joute/words";

/** @param {import("joute/main").Context} context */
export function compareView(context) {
  const read = entryReader(context);
  const wanted = every("name");
  return live(context, async () => {
    const { summary, viewer } = context;
    const names = wanted.filter((name) => summary.names.includes(name));
    const entries = await read(names);
    const played = entries.filter(({ sheet }) => sheet.measures.matches > 0);
    const timed = played.filter(({ sheet }) => sheet.measures.reply_bars.length > 0);
    const edges = timed.flatMap(({ sheet }) => sheet.measures.reply_bars.flatMap(([from, to]) => [from, to]));
    return [
      names.length < wanted.length && notice(t("noSuchEntry")),
      summary.names.length > names.length && card("", comparisonForm(names, summary)),
      entries.length > 0 && card("", comparison(entries, summary), h("p.note", {}, t("compareNote"))),
      timed.length > 0 && card(t("replyHistogram"), sideBySide(timed, (own) => timeHistogram(own.reply_bars, edges))),
      played.length > 0 && viewer.habits && card(t("habits"), sideBySide(played, (own) => viewer.habits(own.habits, own.matches))),
    ];
  });
}

/** Leads to these entries beside one more. @param {string[]} names @param {object} summary */
export function comparisonForm(names, summary) {
  const others = summary.names.filter((name) => !names.includes(name)).sort(new Intl.Collator(language(), { numeric: true }).compare);
  const select = h("select.button", { id: "other" }, others.map((name) => h("option", { value: name }, name)));
  const onsubmit = (event) => {
    event.preventDefault();
    location.hash = link({ view: "compare", name: [...names, select.value] });
  };
  return h("form.buttons.comparing", { onsubmit },
    h("label", { for: "other" }, t(names.length === 1 ? "compareWith" : "addEntry")), select, h("button.button", {}, t("compare")));
}

/** @param {import("joute/views/measures").Entry[]} entries @param {object} summary */
function comparison(entries, summary) {
  const names = entries.map(({ name }) => name);
  const row = (label, cells) => h("tr", {}, h("th", { scope: "row" }, label), cells);
  const heading = (name) => h("th", { scope: "col" },
    entryLink(name), " ",
    h("a.remove", { href: link({ view: "compare", name: names.filter((other) => other !== name) }), "aria-label": t("remove", name) }, "✕"));
  const measured = ({ label, best, of, text }) => {
    const values = entries.map(of).filter((value) => value !== undefined);
    const isContested = best && new Set(entries.map(text).filter((figure) => figure !== "–")).size > 1;
    const top = best === "least" ? Math.min(...values) : Math.max(...values);
    return values.length > 0 && row(label, entries.map((entry) => h("td", { class: isContested && of(entry) === top && "best" }, text(entry))));
  };
  const against = (other) => row(t("pointsAgainst", other), entries.map(({ name, sheet }) => {
    const meeting = sheet.opponents.find(({ place }) => summary.names[place] === other);
    const href = link({ view: "pair", name, against: other });
    return h("td", {}, meeting ? h("a", { href }, meeting.points.map((points) => number(points)).join(" – ")) : "–");
  }));
  return h("div.scroller", {}, h("table.list", { id: "comparison", style: `--entries: ${entries.length}` },
    h("thead", {}, h("tr", {}, h("td"), names.map(heading))),
    h("tbody", {}, measures().map(measured), names.length > 1 && names.map(against))));
}

/** @param {import("joute/views/measures").Entry[]} entries @param {(measures: object) => unknown} draw */
function sideBySide(entries, draw) {
  return h("div.columns.figure-row", {}, entries.map(({ name, sheet }) => h("div", {}, h("h4", {}, h("bdi", {}, name)), draw(sheet.measures))));
}
