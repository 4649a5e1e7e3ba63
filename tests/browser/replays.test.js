// What a file carries of each match, and the folder for a static host.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test } from "node:test";

import { go } from "./audit.js";
import { download, testDir, shows, texts, visit } from "./support.js";

/** Its requests are over 2 kB, and its players start in a corner that is walled off, so that a match is short. */
const LARGE_MAP = ["O.......", "........", "........", ".......X", ...Array(40).fill("")].map((row) => `${row.padEnd(60, "#")}\n`).join("");

test("a Filler replay gives back every line that a bot was sent, and the board that it saw", async (t) => {
  const { joute, path, url, write } = testDir(t);
  write("spy", `#!/bin/sh\ntee '${path("heard")}' | '${process.env.JOUTE}' bot filler @heatmap`);
  joute("play", "filler", "./spy", "@random", "--map", "map01", "--seed", "1", "--sandbox", "off", "--record", "match.json");
  joute("replay", "match.json", "--html", "match.html");
  const page = await visit(t, url("match.html"));
  await page.click("#exchange summary");
  await page.waitForSelector("#exchange .messages *");
  const exchange = (await download(page, "#exchange button")).split("\n");
  const sent = exchange.filter((line) => line.startsWith("1 → ")).map((line) => line.slice(4));
  assert.deepEqual(sent, readFileSync(path("heard"), "utf8").trimEnd().split("\n"));

  // The last request follows the last piece that anyone placed.
  const lastBoard = exchange.filter((line) => /^\d → \d{3} /.test(line)).slice(-24).map((line) => line.slice(8)).join("");
  await page.click("#end");
  const pixels = await page.locator(".ground canvas").evaluate((canvas) => [...canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data]);
  const owner = (cell) => (Math.abs(pixels[4 * cell] - pixels[4 * cell + 2]) < 20 ? "." : pixels[4 * cell] < pixels[4 * cell + 2] ? "O" : "X");
  assert.equal([...lastBoard].map((_, cell) => owner(cell)).join(""), lastBoard.toUpperCase());
  await page.finish();
});

test("a full file leaves long requests out, and a site under a prefix has everything", async (t) => {
  const { joute, path, url, write } = testDir(t);
  joute("run", "filler", "@heatmap", "@random", "--map", write("large.txt", LARGE_MAP), "--games", "12", "--seed", "1", "--out", "few");
  joute("run", "filler", "@heatmap", "@random", "@voronoi", "d=@random", "--map", "large.txt", "--games", "12", "--seed", "1");
  const openExchange = async (page, number) => {
    await go(page, `view=match&number=${number}&move=1`);
    await page.click("#exchange summary");
    await page.waitForSelector("#exchange .message.from");
    return page.textContent("#exchange");
  };
  const file = await visit(t, url("few/index.html"));
  assert.match(await openExchange(file, 1), /Plateau 44 60/);
  await file.goto(url("results/index.html"));
  await shows(file, ".note", "carries replays of 60 of its 72 matches");
  assert.match(await openExchange(file, 1), /a long request, left out.*joute replay DIR 1 --html/s);
  await file.finish();

  joute("report", "results", "--site", "www/cup/2026");
  const asked = [];
  let headers = {};
  const host = createServer(async ({ url: address }, response) => {
    asked.push(address);
    const isPage = address.endsWith("/");
    const contents = await readFile(path(`www${address}${isPage ? "index.html" : ""}`)).catch(() => null);
    response.writeHead(contents ? 200 : 404, isPage ? { "Content-Type": "text/html" } : contents ? headers : {}).end(contents);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  t.after(() => host.close().closeAllConnections());

  const site = await visit(t, `http://127.0.0.1:${host.address().port}/cup/2026/`, { expected: /status of 404/ });
  await shows(site, ".note", "Every match can be replayed");
  assert.deepEqual(asked.filter((address) => address.includes("joute-data")), []);
  assert.match(await openExchange(site, 72), /Plateau 44 60/);
  await go(site, "view=standings");
  assert.equal(await download(site, '[data-export="matches.csv"]'), joute("report", "results", "--export", "matches.csv"));
  await go(site, "view=match&number=73");
  assert.deepEqual(await texts(site, ".notice"), ["There is no match number 73."]);
  headers = { "Content-Encoding": "gzip" };
  await go(site, "view=entry&name=voronoi");
  assert.equal((await texts(site, "#opponents td.opponent")).length, 3);
  await site.finish();
});
