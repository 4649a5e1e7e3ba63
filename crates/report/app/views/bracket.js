// The final's bracket, and the matches of one tie.

import { card, h } from "joute/dom";
import { roundName, tiesOf, verdict } from "joute/final";
import { number } from "joute/format";
import { entryLink, notice, replayLink } from "joute/frame";
import { live } from "joute/live";
import { link } from "joute/route";
import { t } from "joute/words";

/** @param {import("joute/main").Context} context */
export function finalView(context) {
  return live(context, () => {
    const { final, is_final_secret: isSecret } = context.summary;
    if (!final) return notice(whyNoFinal(context.summary));
    return [
      final.winner && h("section.card.champion", {}, h("span.medal.rank1", {}, 1), h("div", {}, h("p.muted", {}, t("final.winner")), entryLink(final.winner))),
      card("",
        h("div.toolbar", {},
          h("p.muted", {}, t("final.note"), " ", isSecret && !final.winner && t("final.secret")),
          h("a.button.primary", { href: link({ view: "final-projector" }) }, t("final.project"))),
        h("div.scroller", {}, bracket(tiesOf(final), final, { first: 0, rounds: final.rounds.length, part: 0 }))),
    ];
  });
}

/** @param {{finalists: number | null}} summary */
export function whyNoFinal({ finalists }) {
  return finalists ? t("final.toCome", finalists) : t("final.none");
}

/**
 * @param {import("joute/final").Tie[]} ties
 * @param {object} final
 * @param {{first: number, rounds: number, part: number}} shown So many rounds from the first, as they lead to slot `part` of the last.
 * @param {import("joute/final").Tie} [marked]
 */
export function bracket(ties, final, { first, rounds, part }, marked) {
  const column = (_, index) => {
    const round = first + index;
    const slots = 2 ** (rounds - 1 - index);
    const own = ties.filter((tie) => tie.round === round && Math.floor(tie.slot / slots) === part);
    const isFed = (tie) => index > 0 && ties.some((earlier) => earlier.round === round - 1 && earlier.slot >> 1 === tie.slot);
    const item = (tie) => h("li", { class: [tie.slot % 2 ? "lower" : "upper", isFed(tie) ? "fed" : ""].join(" "), style: `grid-row: ${(tie.slot % slots) + 1}` },
      tieBox(tie, tie === marked));
    return h("section", {}, h("h3", {}, roundName(round, final)), h("ol", { style: `--slots: ${slots}` }, own.map(item)));
  };
  return h("div.bracket", { style: `--rounds: ${rounds}` }, Array.from({ length: rounds }, column));
}

/** @param {import("joute/final").Tie} tie @param {boolean} isMarked */
function tieBox({ round, slot, sides, winner, matches }, isMarked) {
  const row = (side) => (side
    ? h("span", { class: winner && (winner === side.name ? "won" : "lost") },
      h("small", {}, side.seed), h("bdi", { style: `--letters: ${side.name.length}` }, side.name), h("strong", {}, side.wins))
    : h("span.muted", {}, h("small"), h("i", {}, t("final.unknown"))));
  const href = matches.length > 0 && link({ view: "tie", round: round + 1, slot: slot + 1 });
  return h(href ? "a.rivals" : "div.rivals", { href, "aria-current": isMarked && "step" }, sides.map(row));
}

/** @param {import("joute/main").Context} context */
export function tieView(context) {
  return live(context, () => {
    const { summary: { final }, documents, place } = context;
    const tie = final && tiesOf(final).find(({ round, slot }) => round + 1 === Number(place.round) && slot + 1 === Number(place.slot));
    if (!tie || tie.matches.length === 0) return notice(t("final.noSuchTie"));
    return [
      card(roundName(tie.round, final),
        h("div.scoreboard", {}, tie.sides.map(({ name, wins }, side) => h(`div.side.seat${side}`, {}, entryLink(name), h("strong", {}, number(wins))))),
        tie.winner && h("p.note.centred", {}, verdict(tie))),
      card(t("matches"),
        h("ol.tie-matches", {}, tie.matches.map((match) => h("li", {}, replayLink(documents, match, t("numbered", match))))),
        tie.matches.some((match) => !documents.has(`replays/${match}.json`)) && h("p.note", {}, t("notCarried", t("anyNumber")))),
    ];
  });
}
