import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { testDir, shows, texts, visit } from "./support.js";

const BIDS = fileURLToPath(new URL("../fixtures/bids", import.meta.url));
const ENTRIES = ["@one", "@two", "@three", "@four", "a=@one", "b=@one", "c=@two", "d=@two", "e=@four"];

test("eight seats, from the standings to a replay", async (t) => {
  const { joute, url } = testDir(t);
  joute("run", BIDS, ...ENTRIES, "--seats", "8", "--seed", "1");
  const page = await visit(t, url("results/index.html"), { viewport: { width: 375, height: 700 } });
  const fits = async () => assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 375);
  await shows(page, ".facts", "8 seats, about 2 matches a pair");

  await page.click('#standings bdi:text-is("four")');
  assert.deepEqual(await texts(page, "#groups td.rank"), Array(8).fill("1"));
  assert.deepEqual((await page.locator("#groups td.seat").allTextContents()).toSorted(), [..."12345678"]);
  await fits();
  await page.click('#opponents tr:has(bdi:text-is("e")) td.points a');
  await shows(page, ".note", "0 wins, 7 draws");
  assert.deepEqual(await texts(page, "#groups td.rank"), Array(7).fill("1 – 1"));
  await fits();

  await page.click("#groups a.watch");
  await page.click("#end");
  await shows(page, ".caption", /Draw between (four and e|e and four)/);
  assert((await texts(page, ".side strong")).includes("1.5"));
  assert.equal(await page.locator(".side .medal:visible").count(), 8);
  for (let theme = 0; theme < 2; theme++) {
    const colours = await page.locator(".scores polyline").evaluateAll((lines) => lines.map((line) => getComputedStyle(line).stroke));
    assert.equal(new Set(colours.filter((colour) => colour !== "none")).size, 8);
    await page.click("#theme");
    await page.waitForSelector(".scores");
  }
  await page.click("#end");
  await page.click("#exchange summary");
  await shows(page, "#exchange .message.seat7.to", "turn 3");
  await fits();

  await page.click("text=Projector");
  assert.equal((await texts(page, ".screen .side")).length, 8);
  await page.finish();
});
