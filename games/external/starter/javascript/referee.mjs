// The referee of Light Cycles. joute starts and times the bots; this only applies the rules.

import { createHash } from "node:crypto";
import process from "node:process";
import { createInterface } from "node:readline";

const STEPS = new Map([["up", [-1, 0]], ["down", [1, 0]], ["left", [0, -1]], ["right", [0, 1]]]);

const input = createInterface(process.stdin)[Symbol.asyncIterator]();
const receive = async () => JSON.parse((await input.next()).value);
const send = (type, keys) => process.stdout.write(`${JSON.stringify({ type, ...keys })}\n`);

const { seed, seats, settings } = await receive();
const size = Math.max(settings.size, 4);

// All that is random comes from the seed, so that a match can be played again.
const [y, x] = createHash("sha256").update(String(seed)).digest().map((byte) => byte % Math.floor(size / 2));
const last = size - 1;
const trails = [[y, x], [last - y, last - x], [x, last - y], [last - x, y]].slice(0, seats).map((cell) => [cell]);
let riding = trails.map((_, seat) => seat);

for (;;) {
  const grid = Array.from({ length: size }, () => Array(size).fill("."));
  trails.forEach((trail, seat) => trail.forEach(([row, column], step) => {
    const isCycle = riding.includes(seat) && step === trail.length - 1;
    grid[row][column] = (isCycle ? "ABCD" : "abcd")[seat];
  }));
  const rows = grid.map((cells) => cells.join(""));
  const scores = trails.map((trail) => trail.length - 1);
  send("frame", { text: rows.join("\n"), scores, data: { size, trails, riding } });
  if (riding.length < 2) {
    send("end", { scores, ending: riding.length > 0 ? "last one riding" : "all crashed" });
    break;
  }

  // Ask everybody first, so that they think at the same time. The answers come in this order.
  for (const seat of riding) send("ask", { seat, lines: [`${size} ${trails[seat].at(-1).join(" ")}`, ...rows] });
  const targets = [];
  for (const seat of riding) {
    const answer = await receive();
    if (answer.type === "fault") continue;
    const move = answer.lines[0].trim();
    const [row, column] = trails[seat].at(-1);
    if (STEPS.has(move)) targets.push({ seat, row: row + STEPS.get(move)[0], column: column + STEPS.get(move)[1] });
    else send("illegal", { seat, reason: `"${move}" is not up, down, left or right` });
  }

  const safe = targets.filter(({ row, column }) =>
    grid[row]?.[column] === "." && targets.filter((other) => other.row === row && other.column === column).length === 1);
  for (const { seat, row, column } of safe) trails[seat].push([row, column]);
  riding = safe.map(({ seat }) => seat);
}
