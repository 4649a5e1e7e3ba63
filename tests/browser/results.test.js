import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { download, testDir, shows, texts, visit } from "./support.js";

const GAMES = {
  battleship: [".sea", "@champion", "@random", "third=@random", "--games", "4"],
  filler: [".ground canvas", "@voronoi", "@random", "third=@random", "--games", "2", "--map", "map00"],
  rps: [".strip", "@champion", "@random", "third=@rock", "--rounds", "40"],
  dilemma: [".ribbon", "@champion", "@random", "third=@joss", "--rounds", "40", "--noise", "0.05"],
};
const MARKUP = "<img src=x onerror=alert(1)></script><b>";
const ESCAPES = "\x1b[2J\u202e";

for (const [game, [stage, ...words]] of Object.entries(GAMES)) {
  test(`${game}: from the standings to a move of a replay`, async (t) => {
    const { joute, url } = testDir(t);
    const { standings } = JSON.parse(joute("run", game, ...words, "--seed", "1", "--json"));
    const page = await visit(t, url("results/index.html"));
    const names = standings.map((row) => row.name);
    assert.deepEqual(await texts(page, "#standings td.entry"), names);
    await page.click("#standings th.entry button");
    assert.deepEqual(await texts(page, "#standings td.entry"), names.toSorted());
    await page.click("#standings th.entry button");
    assert.deepEqual(await texts(page, "#standings td.entry"), names.toSorted().reverse());

    await page.click(`#standings bdi:text-is("${names[0]}")`);
    assert.deepEqual(await texts(page, "#opponents td.opponent"), names.slice(1));
    await page.click("text=Cross-table");
    await page.click("table.cross tbody td a");
    await page.click("#matches a.watch");
    await page.waitForSelector(stage);

    const at = (move) => shows(page, ".counter", new RegExp(`^${move} /`));
    const picture = () => page.locator(".stage").screenshot();
    const opening = await picture();
    await page.click("#forward");
    await page.keyboard.press("Shift+ArrowRight");
    await page.keyboard.press("ArrowLeft");
    await at(10);
    assert.notDeepEqual(await picture(), opening);
    await page.waitForURL(/move=10$/);
    await page.reload();
    await at(10);
    await page.locator(".timeline input").fill("3");
    await at(3);
    await page.click("#exchange summary");
    assert((await texts(page, "#exchange .message.from")).length > 0);

    await page.selectOption("#speed", "16");
    await page.click("#play");
    await shows(page, ".caption strong", /wins|Draw/);
    await page.click("text=Projector");
    assert.deepEqual(await texts(page, ".leaders bdi"), names);
    await page.waitForSelector(stage);
    await page.finish();
  });
}

test("strangers' text stays text in every view", async (t) => {
  const { joute, url, write } = testDir(t);
  const name = `${MARKUP}${ESCAPES}`;
  write("bot/joute.toml", `name = ${JSON.stringify(name)}\nrun = "sh main.sh"`);
  write("bot/main.sh", `echo 'log ${name}' >&2\nwhile read line; do echo 'cheater ${name}'; done\n`);
  joute("run", "battleship", "bot", "@random", "--games", "2", "--title", name, "--no-admission", "--sandbox", "off", "--publish-source", "on");

  const page = await visit(t, url("results/index.html"));
  const staysText = async (selector, prefix = "") => {
    await shows(page, selector, prefix + MARKUP);
    assert.equal(await page.locator("#app img, #app script, #app b:not(.interval b)").count(), 0);
    const all = await page.textContent("#app");
    assert(![...ESCAPES].some((letter) => !/[[\w]/.test(letter) && all.includes(letter)));
  };
  await staysText("h1");
  await page.locator("#standings a:has-text('<img')").press("Enter");
  await staysText("h2");
  await staysText(".message.from", "cheater ");
  await staysText(".log", "log ");
  await page.click("summary:has-text('main.sh')");
  await staysText(".listing", "log ");
  await page.click("text=Watch it happen");
  await page.click("#exchange summary");
  await staysText("#exchange", "cheater ");
  await page.click("text=This pair’s matches");
  await staysText(".scoreboard");
  await page.click("text=Cross-table");
  await staysText("table.cross");
  await page.click("text=Projector");
  await staysText(".leaders");
  await page.finish();
});

test("a lie is marked with its reason, in a page of its own", async (t) => {
  const { joute, url, write } = testDir(t);
  write("liar", '#!/bin/sh\nwhile read line; do case $line in "your turn") echo A1;; [A-J]*) echo sunk;; *) echo ok;; esac; done\n');
  const { seats } = JSON.parse(joute("play", "battleship", "@random", "./liar", "--seed", "1", "--record", "match.json", "--json"));
  assert.equal(seats[1].fault.kind, "lie");
  joute("replay", "match.json", "--html", "match.html");
  const page = await visit(t, url("match.html"));
  await page.click(".mark");
  await page.waitForSelector(".sea .lie");
  await shows(page, ".seas .reason", /liar lied in answering “sunk” at .* — \w+/);
  await page.finish();
});

test("a shot is drawn where the bot aimed it", async (t) => {
  const { joute, url, write } = testDir(t);
  write("gunner", '#!/bin/sh\nwhile read line; do case $line in "your turn") echo C7;; [A-J]*) echo miss;; *) echo ok;; esac; done\n');
  joute("play", "battleship", "./gunner", "@random", "--seed", "1", "--record", "match.json");
  joute("replay", "match.json", "--html", "match.html");
  const page = await visit(t, `${url("match.html")}#move=1`);
  await shows(page, ".caption", "gunner shoots at C7");
  const centre = (selector) => page.locator(`.seas .seat1 ${selector}`).boundingBox().then(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  const [aim, column, row] = await Promise.all([".aim", "text:text-is('C')", "text:text-is('7')"].map(centre));
  assert(Math.abs(aim[0] - column[0]) < 5 && Math.abs(aim[1] - row[1]) < 5);
  await page.finish();
});

test("the dilemma shows its noise, and how an entry answers each round", async (t) => {
  const { joute, url } = testDir(t);
  joute("run", "dilemma", "@tit-for-tat", "@defector", "--rounds", "5", "--noise", "1");
  const page = await visit(t, `${url("results/index.html")}#view=match&number=1&move=2`);
  await shows(page, ".caption", /Round 2: \w+ \(by noise\) against \w+ \(by noise\)/);
  assert.equal(await page.locator(".strip .flipped").count(), 4);
  await page.goto(`${url("results/index.html")}#view=entry&name=tit-for-tat`);
  await shows(page, ".answers", "After betraying");
  assert.deepEqual(await texts(page, ".answers span:nth-of-type(even)"), ["100% of 1", "–", "–", "100% of 4", "–"]);
  await page.finish();
});

test("a browser that is too old is told so, and the palette needs no recent function", async (t) => {
  const { joute, path, url } = testDir(t);
  joute("run", "rps", "@rock", "@paper", "--rounds", "1");
  assert.equal(readFileSync(path("results/index.html"), "utf8").includes("light-dark("), false);
  const page = await visit(t, url("results/index.html"));
  await page.waitForSelector("#standings");
  assert.equal(await page.isVisible("#old-browser"), false);
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.reload();
  await shows(page, "#old-browser", "Firefox 115");
  await page.finish();
});

test("the exports are those of the command line", async (t) => {
  const { joute, url } = testDir(t);
  joute("run", "rps", "@rock", "@paper", "@random", "--rounds", "5");
  const page = await visit(t, url("results/index.html"));
  for (const name of ["standings.csv", "standings.json", "matches.csv", "matches.json"]) {
    assert.equal(await download(page, `[data-export="${name}"]`), joute("report", "results", "--export", name));
  }
  await page.finish();
});

test("a large field's cross-table is a picture that leads to a pair", async (t) => {
  const { joute, url } = testDir(t);
  joute("run", "rps", ...Array(50).fill("@random"), "--rounds", "2", "--seed", "1");
  const page = await visit(t, `${url("results/index.html")}#view=cross`);
  await page.click("canvas.cross", { position: { x: 200, y: 3 } });
  const [first, second] = await texts(page, ".scoreboard .name");
  await page.evaluate("history.back()");
  await page.focus("canvas.cross");
  await page.keyboard.press("ArrowRight");
  await shows(page, ".readout", first);
  await page.keyboard.press("Enter");
  assert.notEqual((await texts(page, ".scoreboard .name"))[1], second);
  await page.finish();
});

test("a gauntlet says what its order is based on", async (t) => {
  const { joute, url } = testDir(t);
  joute("run", "rps", "@rock", "@paper", "@scissors", "--gauntlet", "--rounds", "10");
  const page = await visit(t, url("results/index.html"));
  assert.deepEqual(await texts(page, "#standings td.entry"), ["paper", "rock", "scissors"]);
  assert.deepEqual(await texts(page, "#standings td.lead"), ["+50", "0", "−50"]);
  await shows(page, ".note", "The lead over rock decides the rank");
  await page.click("text=Projector");
  assert.deepEqual(await texts(page, ".leaders strong"), ["+50", "0", "−50"]);
  await page.finish();
});

test("an entry that cannot run has a remark, and its build's output stays private", async (t) => {
  const { joute, url, write } = testDir(t);
  for (const name of ["ada", "bob"]) write(`${name}/joute.toml`, "build = 'echo error: my_secret; false'");
  joute("run", "rps", "ada", "bob", "--no-admission", "--sandbox", "off", "--publish-stderr", "off");
  const page = await visit(t, url("results/index.html"));
  await shows(page, ".reasons", "never made a move");
  for (const view of ["view=entry&name=ada", "view=match&number=1"]) {
    await page.goto(`${url("results/index.html")}#${view}`);
    await page.reload();
    await shows(page, "#app", "it cannot run");
    assert.doesNotMatch(await page.textContent("#app"), /my_secret/);
  }
  await page.finish();
});

test("a sheet has remarks on work outside a turn, and on matches played again", async (t) => {
  const { joute, url, write } = testDir(t);
  write("busy", "#!/bin/sh\nwhile :; do :; done &\nfor round in 1 2 3; do read line; echo rock; done");
  write("slow", "#!/bin/sh\nwhile read line; do sleep 0.05; echo rock; done");
  const run = () => joute("run", "rps", "busy", "slow", "--rounds", "5", "--no-admission", "--sandbox", "off");
  run();
  joute("retry", "results", "busy");
  run();
  const page = await visit(t, `${url("results/index.html")}#view=entry&name=busy`);
  await shows(page, ".card", "outside its turn, in 1 of the 1 match sampled");
  await shows(page, ".card", "with these numbers: 1.");
  await page.finish();
});

test("a traceback keeps its lines, and fits a phone", async (t) => {
  const { joute, url, write } = testDir(t);
  const lines = ["Traceback (most recent call last):", `  File "${"long/".repeat(30)}bot.py", line 5`, "KeyError: 7"];
  write("ada", `#!/bin/sh\necho '${lines.join("\n")}' >&2; exit 1`);
  joute("run", "rps", "ada", "@rock", "@paper", "--sandbox", "off");
  const page = await visit(t, url("results/index.html"), { viewport: { width: 375, height: 700 } });
  const fits = async () => assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 375);
  await page.waitForSelector(".reasons");
  await fits();
  await page.click("text=Read on");
  assert.equal((await texts(page, "pre.evidence"))[0], lines.join("\n"));
  await fits();
  await page.finish();
});
