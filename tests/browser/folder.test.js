import assert from "node:assert/strict";
import { test } from "node:test";

import { testDir, shows, texts, visit } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";
const MESSAGES = [
  { type: "frame", text: MARKUP },
  { type: "frame", text: "drawn instead", caption: MARKUP, data: { pile: 7 } },
  { type: "frame", text: "not drawn", data: { pile: -1 } },
  { type: "end", scores: [1, 0], ending: "failed" },
];
const VIEWER = `export function draw(root, { data, move }, { names }) {
  if (data.pile < 0) throw new Error("no such pile");
  root.textContent = [origin, move, data.pile, names.toSorted()].join(" ");
}`;

function writeGame(write) {
  write("pile/referee.sh", `read start\ncat <<'END'\n${MESSAGES.map((message) => JSON.stringify(message)).join("\n")}\nEND\n`);
  write("pile/RULES.md", `# Taking turns\n\nTake **one**. ${MARKUP}\n`);
  write("pile/viewer.js", VIEWER);
  write("pile/game.toml", `referee = "sh referee.sh"\nrules = "RULES.md"\nviewer = "viewer.js"\nsettings.height = 7\nbots = { a = "cat", b = "cat" }\n`);
}

test("a game's viewer draws in its sandbox, and its referee's markup stays text", async (t) => {
  const { joute, url, write } = testDir(t);
  writeGame(write);
  joute("run", "pile", "@a", "@b", "--games", "1");
  const page = await visit(t, `${url("results/index.html")}#view=match&number=1&move=0`);
  assert.deepEqual(await texts(page, ".text-frame"), [MARKUP]);

  await page.keyboard.press("ArrowRight");
  await shows(page.frameLocator(".drawing"), "div", "1 7 a,b");
  assert.deepEqual(await texts(page.frameLocator(".drawing"), "div"), ["null 1 7 a,b"]);
  assert.equal(await page.getAttribute(".drawing", "sandbox"), "allow-scripts");
  assert.deepEqual(await texts(page, ".caption"), [MARKUP]);

  await page.keyboard.press("ArrowRight");
  await shows(page, ".external .note", "no such pile");
  assert.deepEqual(await texts(page, ".text-frame"), ["not drawn"]);
  await shows(page, ".caption", /· failed$/);

  await page.click("text=Standings");
  await shows(page, ".facts dt", /^height$/);
  await shows(page, ".facts dt", /^failed$/);
  await page.finish();
});

test("an entrant finds the rules of a served game", async (t) => {
  const { serve, write } = testDir(t);
  writeGame(write);
  write("cup.toml", 'game = "pile"\n');
  const organiser = await visit(t, (await serve("cup.toml")).organiser_url);
  await organiser.fill("#roster", "ada");
  await organiser.click("#invite");
  const ada = await visit(t, (await texts(organiser, "#links td.link"))[0]);
  const [rules] = await Promise.all([ada.waitForEvent("popup"), ada.click("text=Rules")]);
  assert.deepEqual(await texts(rules, ".rulebook p"), [`Take one. ${MARKUP}`]);
  await rules.click("#language");
  await shows(rules, ".tabs [aria-current]", "Règles");
  await Promise.all([organiser.finish(), ada.finish()]);
});
