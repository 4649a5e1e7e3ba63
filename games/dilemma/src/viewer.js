// The prisoner's dilemma on the results page: the moves, the whole match as a ribbon, and how an entry answers each round.

import { h } from "joute/dom";
import { number, percent } from "joute/format";
import { Board, style as sharedStyle, words as shared } from "joute/games/matrix";
import { t } from "joute/words";

export { pace } from "joute/games/matrix";

export const words = {
  en: {
    ...shared.en,
    "game.dilemma": "Prisoner's dilemma",
    "dilemma.ready": "Both bots choose at once. A foe is filled in.",
    "dilemma.ribbon": "The whole match: a bot's colour marks the rounds in which it was a foe",
    "dilemma.habits": "How often it chooses to be a friend",
    "dilemma.situations": (index) => ["In the first round", "After two friends", "After being betrayed", "After betraying", "After two foes"][index],
    "dilemma.share": (share, rounds) => `${share} of ${rounds}`,
  },
  fr: {
    ...shared.fr,
    "game.dilemma": "Dilemme du prisonnier",
    "dilemma.ready": "Les deux robots choisissent en même temps. Le choix «\u00a0ennemi\u00a0» apparaît en couleur pleine.",
    "dilemma.ribbon": "Toute la partie\u00a0: la couleur d’un robot marque les manches où il était ennemi",
    "dilemma.habits": "Fréquence à laquelle il choisit d’être ami",
    "dilemma.situations": (index) => ["À la première manche", "Après une entente", "Après avoir été trahi", "Après avoir trahi", "Après une trahison mutuelle"][index],
    "dilemma.share": (share, rounds) => `${share} sur ${rounds}`,
    friend: "ami",
    foe: "ennemi",
  },
};

export const style = `${sharedStyle}
.ribbon { position: relative; display: grid; gap: 2px; }
.ribbon div { display: flex; height: .8rem; background: var(--even); }
.ribbon div i { flex: 1; background: var(--seat); }
.ribbon > i { position: absolute; inset: -3px 0 -3px var(--played); border-left: 2px solid var(--ink); background: var(--card); opacity: .7; }
.throws.answers { grid-template-columns: auto minmax(2rem, 1fr) auto; }
.answers > p { grid-column: 1 / -1; margin: 0; }
.answers > span:nth-of-type(even) { text-align: right; }
`;

const FOE = 1;
const MOST_RIBBON_CELLS = 250;
const HEART = "M12 19l-6.2-6.3a3.9 3.9 0 0 1 5.5-5.5l.7.7l.7-.7a3.9 3.9 0 0 1 5.5 5.5z";
const DAGGER = "M18.5 5.5l-.6 3.8l-6.4 6l-2.8-2.8l6-6.4zM7 10.8l6.2 6.2M10 14l-4.3 4.3";
const board = new Board(["friend", "foe"], [HEART, DAGGER]);

/** One seat's rounds. In a long match, a cell is as strong as its share of foes. @param {number[][]} rounds @param {number} seat */
function ribbonRow(rounds, seat) {
  const length = Math.ceil(rounds.length / MOST_RIBBON_CELLS);
  const cells = [];
  for (let first = 0; first < rounds.length; first += length) {
    const some = rounds.slice(first, first + length);
    cells.push(h("i", { style: `opacity: ${some.filter((moves) => moves[seat] === FOE).length / some.length}` }));
  }
  return h(`div.seat${seat}`, {}, cells);
}

/** @param {object} replay */
export function stage(replay) {
  const rounds = replay.frames.slice(1);
  const moves = board.stage(replay, "dilemma.ready", (round, seat) => replay.frames[round][seat] === FOE);
  const ribbon = h("div.ribbon", { title: t("dilemma.ribbon") }, ribbonRow(rounds, 0), ribbonRow(rounds, 1), h("i"));
  moves.element.append(ribbon);
  return {
    ...moves,
    draw(round) {
      moves.draw(round);
      ribbon.style.setProperty("--played", `${100 * round / (rounds.length || 1)}%`);
    },
  };
}

/** Each situation has its count of friends, then of foes. @param {{openings?: number[], answers?: number[]}} counted */
export function habits({ openings = [], answers = [] }) {
  const situations = [openings, ...[0, 2, 4, 6].map((first) => answers.slice(first, first + 2))];
  const rows = situations.map(([friends = 0, foes = 0], index) => {
    const share = friends / (friends + foes || 1);
    return [
      h("span", {}, t("dilemma.situations", index)),
      h("i.bar", { style: `--share: ${100 * share}%` }),
      h("span", {}, friends + foes > 0 ? t("dilemma.share", percent(share), number(friends + foes)) : "–"),
    ];
  });
  return h("div.throws.answers.seat0", {}, h("p", {}, t("dilemma.habits")), rows);
}
