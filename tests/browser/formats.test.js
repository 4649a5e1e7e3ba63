// Ladders, panels, maps, the final and each student's private page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { audit, go } from "./audit.js";
import { PHONE, always } from "./night.js";
import { testDir, shows, texts, visit } from "./support.js";

const LONG_NAME = "Marie-Charlotte_de_La_Rochefoucauld";
const ROOM = { viewport: { width: 1920, height: 1080 } };
const signed = (elo) => Math.round(elo).toLocaleString("en", { signDisplay: "exceptZero" }).replace("-", "−");

/** @param {string[]} places */
async function auditInBothThemes(page, places) {
  for (const place of places) {
    await go(page, place);
    for (const theme of ["dark", "light"]) {
      await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
      await audit(page, `${place} in ${theme}`);
    }
  }
}

/** Has the page read this in place of a served document. @param {(document: object) => object} change */
function alter(page, name, change) {
  return page.route(`**/data/${name}`, async (route) => route.fulfill({ json: change(await (await fetch(route.request().url())).json()) }));
}

test("a ladder is ranked by rating, and a sheet has its history", async (t) => {
  const { joute, serve } = testDir(t);
  const entries = ["@frequency", "@rock", "@paper", `${LONG_NAME}=@random`];
  const { standings } = JSON.parse(joute("run", "rps", ...entries, "--format", "ladder", "--matches", "40", "--rounds", "9", "--seed", "1", "--json"));
  const page = await visit(t, (await serve("results")).url, PHONE);
  const ratings = standings.map((row) => signed(row.rating));
  const withoutMargins = async (selector) => (await texts(page, selector)).map((text) => text.split(" ±")[0]);
  assert.deepEqual(await withoutMargins("#standings td.rating"), ratings);
  assert.deepEqual(await texts(page, "#standings td.matches"), standings.map((row) => String(row.rated_matches)));
  assert.deepEqual(await texts(page, "#standings td.settled"), Array(4).fill("no"));
  await go(page, "view=projector");
  assert.deepEqual(await withoutMargins(".leaders strong"), ratings);
  await go(page, `view=entry&name=${standings[0].name}`);
  assert((await page.getAttribute(".history", "aria-label")).endsWith(`to ${ratings[0]}`));
  await auditInBothThemes(page, ["view=standings", "view=projector", "view=entry&name=rock"]);

  const point = (day, version, rating) => ({ time: Date.UTC(2026, 2, day, 12), version, matches: 50, rating, rating_interval: [rating - 60, rating + 60] });
  await alter(page, "summary.json", (summary) => ({ ...summary, is_open: true, retired: 120 }));
  await alter(page, "entries/1.json", (sheet) => ({ ...sheet, history: [point(1, 1, 900), point(1, 1, -200), point(5, 1, -180), point(11, 2, 40), point(21, 2, 70)] }));
  await page.reload();
  assert.deepEqual(await texts(page, ".progress"), ["Resting40 matches"]);
  assert.deepEqual(await texts(page, ".history .version"), ["v1", "v2"]);
  assert.deepEqual(await texts(page, ".history .axis span"), ["Mar 1", "Mar 11", "Mar 21"]);
  assert.deepEqual(await texts(page, ".history .elo"), ["−300", "−200", "−100", "0", "+100", "+200"]);
  assert.deepEqual(await texts(page, "#versions td.change"), ["+250", "–"]);
  await audit(page, "two versions");
  await go(page, "view=standings");
  await shows(page, ".note", /rests until the next upload.*120 matches of versions/);
  await page.finish();
});

test("a panel is named and not ranked, and each map has its table", async (t) => {
  const { joute, url, write } = testDir(t);
  const maps = ["small", "wide"].map((name, index) => write(`${name}.txt`, ["O.....", "......", "......", ".....X"].map((row) => `${row}${"..".repeat(index)}\n`).join("")));
  const run = ["filler", "ada=@heatmap", "bob=@random", "--panel", "@random", "--panel", "@voronoi", "--maps", maps.join(","), "--games", "1"];
  const { variants } = JSON.parse(joute("run", ...run, "--seed", "1", "--json"));
  const page = await visit(t, url("results/index.html"), PHONE);
  await shows(page, ".note", "on the same seeds: random and voronoi");
  for (const [index, { standings }] of variants.entries()) {
    assert.deepEqual(await texts(page, `#map-${index} td.points`), standings.map((row) => String(row.points)));
  }
  await go(page, "view=cross");
  assert.deepEqual(await texts(page, "table.cross thead th"), ["random", "voronoi"]);
  assert.equal(await page.locator("table.cross td a").count(), 4);
  await page.click("table.cross td a");
  assert.deepEqual(await texts(page, "#matches td.map"), ["small", "wide"]);
  await go(page, "view=entry&name=voronoi");
  assert.deepEqual(await texts(page, "h2 .badge"), ["Panel"]);
  await auditInBothThemes(page, ["view=standings", "view=entry&name=voronoi", "view=pair&name=ada&against=random"]);
  await page.finish();
});

test("a final with byes leads to its replays, and is revealed tie by tie", async (t) => {
  const { joute, url } = testDir(t);
  const entries = [LONG_NAME, ..."bcdef"].map((name) => `${name}=@random`);
  const { final, standings } = JSON.parse(joute("run", "rps", ...entries, "--final", "6", "--games", "3", "--rounds", "9", "--seed", "1", "--json"));
  const winners = final.rounds.flat().map((tie) => tie.winner);
  const page = await visit(t, url("results/index.html"), PHONE);
  await page.click("text=See the bracket");
  assert.deepEqual(await texts(page, ".bracket h3"), ["Quarter-finals", "Semi-finals", "Final"]);
  assert.deepEqual(await texts(page, ".won bdi"), winners);
  await page.locator("a.rivals").last().click();
  await page.click(".tie-matches a");
  await page.waitForSelector(".stage");
  const [{ a, b }] = final.rounds.at(-1);
  assert.deepEqual((await texts(page, ".scoreboard .name")).toSorted(), [a, b].toSorted());
  await page.click(".replay .kicker a");
  await shows(page, "h3", /^Final$/);
  await auditInBothThemes(page, ["view=final", "view=tie&round=3&slot=1", "view=final-projector&revealed=5"]);

  await page.setViewportSize(ROOM.viewport);
  await go(page, "view=final-projector");
  assert.deepEqual(await texts(page, ".bracket section:not(:first-child) bdi"), [standings[0].name, standings[1].name]);
  assert.equal(await page.locator(".won, a.rivals, .rivals strong:not(:empty)").count(), 0);
  const revealed = async (count) => {
    await page.waitForFunction((count) => document.querySelectorAll(".won").length === count, count);
    assert.deepEqual(await texts(page, ".won bdi"), winners.slice(0, count));
    assert.equal(await page.evaluate("location.hash"), `#view=final-projector&revealed=${count}`);
  };
  await page.keyboard.press("Space");
  await revealed(1);
  await page.click(".announcement");
  await page.click("#next");
  await page.keyboard.press("ArrowLeft");
  await revealed(2);
  await page.reload();
  await revealed(2);
  assert.equal(await page.locator(".bracket section:last-child bdi").count(), 0);
  for (let press = 0; press < 5; press++) await page.keyboard.press("ArrowRight");
  await revealed(5);
  await shows(page, ".announcement", `${final.winner} wins the final`);
  await page.finish();
});

test("the projector holds a final of 2 or of 256, and follows the organiser's", async (t) => {
  const { joute, serve, url } = testDir(t);
  for (const size of [2, 256]) {
    joute("run", "rps", ...Array(size).fill("@random"), "--panel", "@rock", "--final", String(size), "--games", "1", "--rounds", "3", "--seed", "1", "--out", `of-${size}`);
  }
  const page = await visit(t, url("of-2/index.html"), ROOM);
  for (const [size, revealed] of [[2, 1], [256, 100], [256, 255]]) {
    await page.goto(`${url(`of-${size}/index.html`)}#view=final-projector&revealed=${revealed}`);
    await shows(page, ".announcement", revealed === 100 ? "Round of 256" : "wins the final");
    assert.equal(await page.locator(".rivals[aria-current]").count(), 1);
    const boxes = await page.locator(".bracket section:first-child .rivals, .announcement").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    assert(boxes.every((box, index) => box.bottom <= (boxes[index + 1]?.top ?? 1080 + 20)));
  }
  await page.finish();

  const live = await visit(t, (await serve("of-2")).url);
  let isRevealed = false;
  const hidden = (final) => ({ ...final, winner: null, rounds: [[{ ...final.rounds[0][0], winner: null, wins: [0, 0], matches: [] }]] });
  await alter(live, "summary.json", (summary) => ({ ...summary, is_final_secret: true, final: isRevealed ? summary.final : hidden(summary.final) }));
  await go(live, "view=final-projector");
  await shows(live, ".announcement", "The organiser reveals");
  isRevealed = true;
  await shows(live, ".announcement", "wins the final");
  await live.finish();
});

test("a student's page has their marks and their stderr, which the public page withholds", async (t) => {
  const { joute, url, write } = testDir(t);
  write("ada", always("paper"));
  write("bob", always("banana", "echo my_secret >&2;"));
  write("cyd", "#!/bin/sh\nfor round in 1 2; do read line; echo rock; done\necho 'KeyError: 7' >&2");
  write("exam.toml", `game = "rps"\nentries = ["ada", "bob", "cyd"]\npanel = ["@rock", "@scissors"]\nentry.cyd.admit = true
mark = [{ points = 8 }, { points = 6.5, against = "rock", wins = "100%" }, { points = 5.5, wins = "60%" }]`);
  joute("run", "exam.toml", "--games", "2", "--rounds", "5", "--sandbox", "off", "--publish-stderr", "off");
  joute("report", "results");

  const page = await visit(t, url("results/feedback/ada.html"), PHONE);
  assert.deepEqual((await texts(page, ".figures dd")).slice(0, 2), ["14.5 / 20", "1 / 2"]);
  assert.deepEqual(await texts(page, ".marks strong"), ["8 / 8", "6.5 / 6.5", "0 / 5.5"]);
  await shows(page, ".marks .refused", "Win at least 60% of the matches against the panel2 wins in 4 matches (50%)");
  assert.deepEqual(await texts(page, "#panel td.wins"), ["2 / 2", "0 / 2"]);
  await page.click("#defeats a.watch");
  await page.click("#end");
  await shows(page, ".caption", "scissors wins");
  await auditInBothThemes(page, ["view=feedback"]);

  await page.goto(url("results/feedback/cyd.html"));
  await shows(page, ".log", "KeyError: 7");
  await auditInBothThemes(page, ["view=feedback"]);
  await page.goto(url("results/feedback/bob.html"));
  await shows(page, "#feedback .badge", "Disqualified");
  await shows(page, ".checks .refused", "banana");
  assert.doesNotMatch(await page.textContent("main"), /withheld/);

  await page.goto(url("results/index.html"));
  assert.deepEqual(await texts(page, ".reasons p"), ['Failed protocol: expected rock, paper or scissors, but got "banana" Read on']);
  await page.click("text=Read on");
  await shows(page, ".entry .reason", /but got "banana".*\[withheld\]/);
  await shows(page, ".entry .withheld", "The entrant can see them on their own page, and so can the organiser");
  assert.doesNotMatch(await page.textContent("main"), /my_secret/);
  await page.finish();
});
