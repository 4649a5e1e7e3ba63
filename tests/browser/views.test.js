// What each view says, and how the reader moves between them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { audit, go } from "./audit.js";
import { PHONE, contest } from "./night.js";
import { testDir, shows, texts, visit } from "./support.js";

const TITLE = "Grand tournoi d’automne des robots de l’École nationale supérieure d’informatique, promotion 2026, finale du soir";
const top = (page, selector) => page.locator(selector).first().evaluate((element) => element.getBoundingClientRect().top);

test("44 entries: Back, the cross-table's names and the projector", async (t) => {
  const { joute, url } = testDir(t);
  joute("run", "rps", ...Array(44).fill("@random"), "--rounds", "2", "--seed", "1", "--title", TITLE);
  const page = await visit(t, url("results/index.html"), { viewport: { width: 1280, height: 600 } });
  const last = page.locator("#standings td.entry a").last();
  await last.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate("scrollY");
  assert(scrolled > 1000);
  await last.click();
  await page.waitForSelector("#app.entry");
  assert.equal(await page.evaluate("scrollY"), 0);
  await page.evaluate("history.back()");
  await page.waitForSelector("#app.standings");
  assert.equal(await page.evaluate("scrollY"), scrolled);
  await page.reload();
  await page.waitForFunction((wanted) => scrollY === wanted, scrolled);

  await go(page, "view=cross");
  await page.evaluate(() => [document.querySelector(".scroller"), window].forEach((scroller) => scroller.scrollTo(0, 9999)));
  assert(await top(page, "table.cross tbody tr") < 0);
  assert(await top(page, "table.cross thead .name") >= 0);

  await page.setViewportSize({ width: 1920, height: 1080 });
  await go(page, "view=projector");
  assert.deepEqual(await texts(page, ".leaders small"), Array(12).fill("43 matches"));
  const fits = (element) => element.getBoundingClientRect().bottom <= innerHeight && element.scrollHeight <= element.clientHeight + 2;
  for (const part of ["main h1", ".leaders li:last-child", ".corner"]) assert(await page.locator(part).evaluate(fits), part);
  assert.equal(await page.locator(".corner").evaluate((corner) => getComputedStyle(corner).transitionDuration), "0s");
  await page.keyboard.press("Escape");
  await page.waitForSelector("#app.standings");
  await page.finish();
});

test("the address follows a replay while it plays, and a match that does not exist is said not to", async (t) => {
  const { joute, url } = testDir(t);
  joute("run", "rps", "@rock", "@paper", "--rounds", "500");
  const page = await visit(t, `${url("results/index.html")}#view=match&number=1`);
  await page.click("#play");
  await page.waitForFunction(() => /move=[1-9]/.test(location.hash) && document.querySelector("#play").title === "Pause");
  await go(page, "view=match&number=99999");
  assert.deepEqual(await texts(page, ".notice"), ["There is no match number 99999."]);
  await page.finish();
});

test("matches that are too long to carry are said to be", async (t) => {
  const { joute, url } = testDir(t);
  joute("run", "rps", "@rock", "@paper", "--rounds", "60000");
  const page = await visit(t, url("results/index.html"));
  for (const place of ["view=projector", "view=match&number=1", "view=standings"]) {
    await go(page, place);
    await shows(page, "main", "too long for the page to carry");
  }
  await page.finish();
});

test("void matches are counted in a pair's record", async (t) => {
  const { joute, url, write } = testDir(t);
  write("ada", "#!/bin/sh\nwhile read line; do echo cheater; done");
  joute("run", "battleship", "ada", "@random", "--games", "4", "--no-admission", "--sandbox", "off");
  const page = await visit(t, `${url("results/index.html")}#view=cross`);
  assert.match(await page.locator("table.cross td a").first().getAttribute("title"), /0 losses, 4 void matches/);
  await page.click("table.cross td a");
  await shows(page, ".note", "0 wins, 0 draws, 0 losses, 4 void matches");
  await page.finish();
});

test("a replay says who gets the rounds that a fault leaves", async (t) => {
  const { joute, url, write } = testDir(t);
  write("ada", "#!/bin/sh\nfor round in $(seq 10); do read line; echo rock; done; read line");
  joute("run", "rps", "ada", "@rock", "--rounds", "100", "--no-admission", "--sandbox", "off");
  const page = await visit(t, `${url("results/index.html")}#view=match&number=1`);
  await page.click(".mark");
  await shows(page, ".caption", /ada committed a fault in round 11, with the score at 10\s–\s10\. That round and all the remaining ones go to rock/);
  await page.finish();
});

test("the jury sorts every measure, and sets entries side by side", async (t) => {
  const { joute, url, write } = testDir(t);
  write("ada", "#!/bin/sh\nwhile read line; do echo paper; done\n");
  write("bob", "#!/bin/sh\nwhile read line\ndo\n  echo rock\ndone\n");
  joute("run", "rps", "ada", "bob", "@rock", "--rounds", "4", "--sandbox", "off");
  const page = await visit(t, url("results/index.html"));
  await page.click("text=Jury");
  for (const order of [["bob", "ada", "rock"], ["ada", "bob", "rock"]]) {
    await page.click("#measures th.lines button");
    assert.deepEqual(await texts(page, "#measures td.entry"), order);
  }
  assert.deepEqual(await texts(page, "#measures td.lines"), ["2", "5", "–"]);

  await page.check("[value=bob]");
  assert(await page.isDisabled("#compare"));
  await page.check("[value=ada]");
  await page.click("#compare");
  const row = (label) => `#comparison tr:has(th:text-is("${label}")) td`;
  assert.deepEqual(await texts(page, row("Lines")), ["5", "2"]);
  assert.deepEqual(await texts(page, `${row("Points")}.best`), ["40"]);
  assert.deepEqual(await texts(page, row("Points against ada")), ["0 – 20", "–"]);
  await page.click(".comparing button");
  await shows(page, "#comparison thead", "rock");
  assert.deepEqual(await texts(page, "#comparison .name"), ["bob", "ada", "rock"]);
  assert.equal(await page.locator(`${row("Lines")}.best`).count(), 0);

  await page.evaluate("history.go(-2)");
  await shows(page, "#compare", "Compare these 2");
  await page.finish();
});

test("a served view that could not be loaded comes by itself when the server is back", async (t) => {
  const cup = await contest(t, 'entries = ["@rock", "@paper"]');
  const page = await cup.spectator({ ...PHONE, expected: /Failed to (fetch|load)|NetworkError/ });
  await shows(page, ".notice", "No match has been played yet");
  await audit(page, "before the start");
  await cup.post("contest/start");
  await shows(page, ".masthead", "Finished");
  await page.waitForSelector(".headline .stage");
  await audit(page, "at the end");

  await cup.stop();
  await page.click("text=Cross-table");
  await shows(page, ".notice", "when the server answers");
  await cup.restart();
  await page.waitForSelector("table.cross");
  await shows(page, ".masthead", "Finished");
  await page.finish();
});

test("every view follows a tournament, and leaves the reader where they were", async (t) => {
  const { joute, serve, write } = testDir(t);
  write("ada", "#!/bin/sh\nread line; echo paper; read line");
  const play = (games) => joute("run", "rps", "ada", "@rock", "--rounds", "2", "--games", games, "--no-admission", "--sandbox", "off");
  play("30");
  const { url } = await serve("results");
  const places = ["entry&name=ada", "match&number=1&move=1", "pair&name=ada&against=rock", "cross", "jury", "compare&name=ada&name=rock", "match&number=31"];
  const pages = await Promise.all(places.map((place) => visit(t, `${url}#view=${place}`, { expected: /status of 404/ })));
  const [entry, replay, pair, cross, jury, compare, future] = pages;
  await shows(future, ".notice", "no match number 31");
  await entry.locator("details summary").nth(20).click();
  const position = () => entry.evaluate(() => [scrollY, document.activeElement.textContent, document.activeElement.parentElement.open]);
  const before = await position();
  assert(before[0] > 0 && before[2]);
  const stage = await replay.waitForSelector(".stage");

  play("32");
  await shows(entry, ".figures dd", /^160$/);
  await shows(entry, ".badge", "crash × 32");
  assert.deepEqual(await position(), before);
  await shows(replay, ".masthead", "32 matches");
  assert(await stage.evaluate((element) => element.isConnected));
  await shows(pair, ".note", "32 draws");
  await shows(cross, "table.cross td", "160");
  await shows(jury, "#measures td.faults", "32");
  await shows(compare, "#comparison td", "160 – 160");
  await future.waitForSelector(".stage");
  await Promise.all(pages.map((page) => page.finish()));
});
