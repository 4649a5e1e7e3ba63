// Battleship on the results page: both grids, and where an entry shoots and keeps its ships.

import { fill, h, svg } from "joute/dom";
import { percent } from "joute/format";
import { t, told } from "joute/words";

export const words = {
  en: {
    "game.battleship": "Battleship",
    "unit.hits": "hits",
    fleetOf: (name) => `${name}’s fleet`,
    opening: "Neither fleet is known to the referee: only the answers are.",
    shoots: (name, cell, answer) => `${name} shoots at ${cell}: ${answer}`,
    lied: (name, cell, answer) => `${name} lied in answering “${answer}” at ${cell}`,
    "habit.shots": "Where it shoots",
    "habit.ships": "Where its ships were found",
    ofMatches: (share) => `${share} of matches`,
    "setting.audit": "A lie",
    "setting.scoring": "Points for",
    "value.report": "is reported",
    "value.forfeit": "loses the match",
    "value.wins": "each match won",
    "value.series": "each series won",
  },
  fr: {
    "game.battleship": "Bataille navale",
    "unit.hits": "cases touchées",
    fleetOf: (name) => `Flotte ${/^[aeiouàâéèêîô]/i.test(name) ? "d’" : "de "}${name}`,
    opening: "L’arbitre ne connaît aucune des deux flottes, seulement les réponses.",
    shoots: (name, cell, answer) => `${name} tire en ${cell}\u00a0: ${answer}`,
    lied: (name, cell, answer) => `${name} a menti en répondant «\u00a0${answer}\u00a0» en ${cell}`,
    "habit.shots": "Où il tire",
    "habit.ships": "Où ses navires ont été trouvés",
    ofMatches: (share) => `${share} des parties`,
    "setting.audit": "Un mensonge",
    "setting.scoring": "Points attribués",
    "value.report": "est signalé",
    "value.forfeit": "fait perdre la partie",
    "value.wins": "par partie gagnée",
    "value.series": "par série gagnée",
    miss: "à l’eau",
    hit: "touché",
    sunk: "coulé",
    won: "flotte coulée",
  },
};

export const style = `
.seas { display: grid; grid-template-columns: 1fr 1fr; gap: .5rem 4%; width: min(100%, 2.05 * var(--stage)); margin: auto; }
.seas figure { margin: 0; min-width: 0; }
.seas figcaption { text-align: center; color: var(--muted); overflow-wrap: anywhere; }
.seas .reason { grid-column: 1 / -1; margin: 0; }
.sea { display: block; width: 100%; overflow: visible; }
.sea text { font-size: .42px; fill: var(--muted); text-anchor: middle; dominant-baseline: central; }
.sea .water { fill: var(--even); }
.sea .miss { fill: var(--muted); opacity: .6; }
.sea .hit { fill: var(--seat); opacity: .4; }
.sea .sunk, .sea .heat { fill: var(--seat); }
.sea .cross { stroke: var(--ink); stroke-width: .09; stroke-linecap: round; }
.sea .sunk + .cross { stroke: var(--card); }
.sea .aim { fill: none; stroke: var(--ink); stroke-width: .08; }
.sea .lie { fill: var(--bad); }
.sea .lie + text { fill: var(--card); font-size: .7px; font-weight: 800; }
@media (max-width: 640px) { .seas { column-gap: 2%; font-size: .85rem; } .sea text { font-size: .55px; } }
`;

const SIDE = 10;
const CELLS = [...Array(SIDE * SIDE).keys()];
const [rowOf, columnOf] = [(cell) => Math.floor(cell / SIDE), (cell) => cell % SIDE];
const nameOf = (cell) => `${"ABCDEFGHIJ"[columnOf(cell)]}${rowOf(cell) + 1}`;

/** @param {string} kind @param {number} cell @param {object} [attributes] */
function square(kind, cell, attributes, ...children) {
  return svg(`rect.${kind}`, { x: columnOf(cell) + 0.04, y: rowOf(cell) + 0.04, width: 0.92, height: 0.92, rx: 0.14, ...attributes }, children);
}

/** @param {number} seat @param {unknown} caption @param {unknown} marks */
function sea(seat, caption, marks) {
  const labels = CELLS.slice(0, SIDE).map((index) => [
    svg("text", { x: index + 0.5, y: -0.35 }, nameOf(index)[0]),
    svg("text", { x: -0.35, y: index + 0.5 }, index + 1),
  ]);
  return h(`figure.seat${seat}`, {},
    svg("svg.sea", { viewBox: "-0.7 -0.7 10.9 10.9", "aria-hidden": "true" }, labels, CELLS.map((cell) => square("water", cell)), marks),
    h("figcaption", {}, caption));
}

/** Each cell's state after these shots. A sinking turns the hits that join it into a ship. @param {object[]} shots */
function chart(shots) {
  const states = new Map();
  const sink = (cell) => {
    states.set(cell, "sunk");
    const beside = CELLS.filter((other) => Math.abs(rowOf(other) - rowOf(cell)) + Math.abs(columnOf(other) - columnOf(cell)) === 1);
    beside.forEach((other) => states.get(other) === "hit" && sink(other));
  };
  for (const { cell, answer } of shots) {
    if (states.has(cell)) continue;
    if (answer === "miss" || answer === "hit") states.set(cell, answer);
    else sink(cell);
  }
  return states;
}

/** @param {[number, string]} state */
function mark([cell, state]) {
  const [x, y] = [columnOf(cell) + 0.5, rowOf(cell) + 0.5];
  if (state === "miss") return svg("circle.miss", { cx: x, cy: y, r: 0.11 });
  if (state === "lie") return [square("lie", cell), svg("text", { x, y }, "!")];
  return [square(state, cell), svg("path.cross", { d: `M${x - 0.17} ${y - 0.17}l.34 .34m0 -.34l-.34 .34` })];
}

export const pace = () => 4;

/** @param {object} replay */
export function stage({ frames, seats }) {
  const [layers, lies] = [seats.map(() => svg("g")), h("div", { style: "display: contents" })];
  return {
    element: h("div.seas", {}, seats.map(({ name }, seat) => sea(seat, t("fleetOf", name), layers[seat])), lies),
    marks: [...frames.keys()].filter((move) => frames[move]?.lie),
    draw(move) {
      const shots = frames.slice(1, move + 1);
      const aim = frames[move];
      layers.forEach((layer, seat) => {
        const suffered = shots.filter(({ by }) => by !== seat);
        const states = chart(suffered);
        suffered.filter(({ lie }) => lie).forEach(({ cell }) => states.set(cell, "lie"));
        fill(layer, [...states].map(mark), aim && aim.by !== seat && square("aim", aim.cell));
      });
      fill(lies, shots.filter(({ lie }) => lie).map(({ by, cell, answer, lie }) =>
        h("p.reason", {}, h("strong", {}, t("lied", seats[1 - by].name, nameOf(cell), t(answer))), " — ", told(lie))));
    },
    caption(move) {
      const shot = frames[move];
      return shot ? t("shoots", seats[shot.by].name, nameOf(shot.cell), t(shot.answer)) : t("opening");
    },
  };
}

/** @param {Record<string, number[]>} counted @param {number} matches */
export function habits(counted, matches) {
  return h("div.seas", {}, ["shots", "ships"].map((habit, seat) => {
    const counts = counted[habit] ?? [];
    const most = Math.max(1, ...counts);
    const heat = counts.map((count, cell) =>
      square("heat", cell, { opacity: count / most }, svg("title", {}, t("labelled", nameOf(cell), t("ofMatches", percent(count / matches))))));
    return sea(seat, [t(`habit.${habit}`), h("br"), h("small", {}, `0 – ${t("ofMatches", percent(most / matches))}`)], heat);
  }));
}
