// The page for every reader: on a phone, in either theme, in either language and by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { audit, go } from "./audit.js";
import { sources } from "./english.js";
import { testDir, shows, texts, visit } from "./support.js";

const PHONE = { viewport: { width: 375, height: 700 } };
const GAMES = ["battleship", "filler", "rps", "dilemma"];
const SHORT = { filler: ["--map", "map00"], dilemma: ["--noise", "0.1"] };
const BIDS = fileURLToPath(new URL("../fixtures/bids", import.meta.url));
const [ANNE, ANNA] = ["Marie-Charlotte_de_La_Rochefoucauld_1", "Marie-Charlotte_de_La_Rochefoucauld_2"];
const query = (...pairs) => String(new URLSearchParams(pairs));

/** @param {string[]} places */
async function walk(page, places) {
  for (const theme of ["one theme", "the other"]) {
    for (const place of places) {
      await go(page, place);
      if (place.includes("projector")) await page.waitForSelector(".screen .stage");
      await audit(page, `${place} in ${theme}`);
    }
    await go(page, "view=standings");
    await page.click("#theme");
  }
}

/** @param {string} own @param {string} other */
function everyView(own, other) {
  return [
    "view=cross",
    "view=jury",
    query(["view", "entry"], ["name", own]),
    query(["view", "pair"], ["name", own], ["against", other]),
    query(["view", "compare"], ["name", own], ["name", other]),
    "view=match&number=1&move=3",
    "view=standings",
    "view=projector",
  ];
}

test("a page of every game, as the demo writes, in French on a phone", async (t) => {
  const { joute, url } = testDir(t);
  for (const game of GAMES) {
    joute("run", game, "champion=@random", "@random", ...SHORT[game] ?? [], "--games", "1", "--seed", "1", "--out", `results/${game}`);
  }
  joute("report", "results", "--language", "fr");
  const page = await visit(t, url("results/index.html"), PHONE);
  assert.deepEqual(await texts(page, ".games a"), ["Bataille navale", "Filler", "Pierre-feuille-ciseaux", "Dilemme du prisonnier"]);
  const ofEachGame = ["view=standings", "view=cross", "view=entry&name=champion", "view=match&number=1&move=3"];
  await walk(page, GAMES.flatMap((game) => ofEachGame.map((place) => `game=${game}&${place}`)));

  await go(page, "game=rps");
  assert.deepEqual([await page.title(), ...await texts(page, "h1")], Array(2).fill("Pierre-feuille-ciseaux"));
  await shows(page, ".facts dd", /^1\u202f000$/);
  for (const game of GAMES) {
    await go(page, `game=${game}&view=standings`);
    const settings = await page.locator(".facts dt [title]").evaluateAll((terms) => terms.map((term) => [term.title, term.textContent]));
    assert(settings.length > 5);
    assert.deepEqual(settings.filter(([flag, label]) => flag === `--${label}`), []);
  }

  const words = await page.evaluate(async (games) => {
    const inFolder = async (folder) => ({ en: (await import(`joute/${folder}/en`)).default, fr: (await import(`joute/${folder}/fr`)).default });
    const own = await Promise.all(games.map(async (game) => (await import(`joute/games/${game}`)).words));
    const spelt = (phrases) => Object.fromEntries(Object.entries(phrases).map(([key, phrase]) => [key, typeof phrase === "string" ? phrase : ""]));
    return [await inFolder("words"), await inFolder("portal/words"), ...own].map((both) => ({ en: spelt(both.en), fr: spelt(both.fr) }));
  }, GAMES);
  assert.deepEqual(words.flatMap(({ en, fr }) => Object.keys(en).filter((key) => !(key in fr))), []);
  const misprinted = /'|"|\.\.\.|[^\u00a0\u202f]([:;?!»]\s|[:;?!»]$)|«[^\u00a0]/;
  assert.deepEqual(words.flatMap(({ fr }) => Object.values(fr).filter((phrase) => misprinted.test(phrase))), []);
  await page.finish();
});

test("every admission test and kind of fault has a French name", () => {
  const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name.toLowerCase());
  const checks = [
    ...found(sources("crates/*/src/*.rs", "games/*/src/*.rs", ":!*/referee_check*"), /Check::(?:required|advisory)\(\s*"([\w-]+)"/g),
    ...found(sources("games/battleship/src/admission/abnormal.rs"), /name: "([\w-]+)"/g),
  ];
  const faults = found(sources("crates/game/src/fault.rs"), /^ {8}FaultKind::(\w+),$/gm);
  assert(checks.includes("protocol") && checks.includes("nonsense") && faults.includes("lie"));
  const french = sources("*/fr.ftl");
  const keys = [...checks.map((name) => `check-${name}`), ...faults.map((name) => `fault-${name}`)];
  assert.deepEqual(keys.filter((key) => !french.includes(`\nname-${key} = `)), []);
});

test("long names, faults and a disqualification, on a phone", async (t) => {
  const { joute, url, write } = testDir(t);
  write("tired", "#!/bin/sh\nfor round in 1 2 3; do read line; echo rock; done\necho 'KeyError: 7' >&2");
  write("banana", "#!/bin/sh\nwhile read line; do echo banana; done");
  write("cup.toml", `game = "rps"\nentries = ["${ANNE}=@paper", "${ANNA}=@random", "tired", "banana"]\n[entry.tired]\nadmit = true\nreason = "Seconde chance"`);
  joute("run", "cup.toml", "--rounds", "9", "--seed", "1", "--sandbox", "off", "--publish-source", "on");
  const page = await visit(t, url("results/index.html"), { ...PHONE, locale: "fr-FR" });
  await walk(page, [...everyView(ANNE, ANNA), "view=entry&name=tired", "view=entry&name=banana", query(["view", "pair"], ["name", "tired"], ["against", ANNE])]);
  await page.finish();
});

test("a game folder of four seats, on a phone", async (t) => {
  const { joute, url } = testDir(t);
  joute("run", BIDS, `${ANNE}=@one`, `${ANNA}=@two`, "@three", "@four", "--seats", "4", "--seed", "1");
  const page = await visit(t, url("results/index.html"), PHONE);
  await walk(page, ["view=rules", ...everyView(ANNE, ANNA)]);
  await page.finish();
});

test("the language is the reader's choice, else the organiser's, else the browser's", async (t) => {
  const { joute, url } = testDir(t);
  joute("run", "rps", "@rock", "@paper", "--rounds", "1");
  const page = await visit(t, url("results/index.html"), { locale: "fr-CA" });
  await shows(page, ".tabs", "Classement");
  joute("report", "results", "--language", "en");
  await page.reload();
  await shows(page, ".tabs", "Standings");

  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const first = await background();
  await page.click("#theme");
  await page.click("#language");
  await page.reload();
  await shows(page, ".tabs", "Classement");
  assert.notEqual(await background(), first);

  await page.addInitScript(() => Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("refused", "SecurityError");
    },
  }));
  await page.reload();
  await shows(page, ".tabs", "Standings");
  await page.click("#language");
  await page.reload();
  await shows(page, ".tabs", "Classement");
  await page.finish();
});

test("the keyboard alone leads from the standings to a move", async (t) => {
  const { joute, url } = testDir(t);
  joute("run", "rps", "@rock", "@paper", "@scissors", "copy=@rock", "--rounds", "3", "--seed", "1");
  const page = await visit(t, url("results/index.html"));
  const tabTo = async (selector) => {
    await page.waitForSelector(selector);
    for (let stops = 0; !await page.evaluate((wanted) => document.activeElement.matches(wanted), selector); stops++) {
      assert(stops < 20, `Tab does not reach ${selector}`);
      await page.keyboard.press("Tab");
    }
    assert.equal(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle), "solid");
  };
  const names = await texts(page, "#standings td.entry");
  await tabTo(".tabs [href*=cross]");
  await page.keyboard.press("Enter");
  await tabTo("table.cross td a");
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await texts(page, ".scoreboard .name"), [names[2], names[3]]);
  await tabTo("#matches .watch");
  await page.keyboard.press("Enter");
  await tabTo("#forward");
  await page.keyboard.press("Enter");
  await shows(page, ".caption", "Round 1");
  await page.finish();
});
