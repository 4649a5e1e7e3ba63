import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { launchForTests } from "./launch.js";

const { JOUTE, JOUTE_BROWSER } = process.env;
const downloadsPath = mkdtempSync(join(tmpdir(), "joute downloads "));
const browser = await launchForTests(JOUTE_BROWSER, { downloadsPath });
after(async () => {
  await browser.close();
  rmSync(downloadsPath, { recursive: true, force: true });
});

/** A folder to run joute in. */
export function testDir(test) {
  const cwd = mkdtempSync(join(tmpdir(), "joute browser "));
  const options = { cwd, env: { ...process.env, XDG_CACHE_HOME: join(cwd, ".cache") } };
  const servers = [];
  test.after(async () => {
    await Promise.all(servers.map((server) => server.kill() && once(server, "exit")));
    rmSync(cwd, { recursive: true, force: true, maxRetries: 3 });
  });
  return {
    path: (name) => join(cwd, name),
    url: (name) => pathToFileURL(join(cwd, name)).href,
    write(name, contents) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), contents, { mode: 0o755 });
      return join(cwd, name);
    },
    joute: (...words) => execFileSync(JOUTE, words, { ...options, encoding: "utf8" }),
    async serve(...words) {
      const server = spawn(JOUTE, ["serve", ...words, "--listen", "0", "--json"], { ...options, stdio: ["ignore", "pipe", "inherit"] });
      servers.push(server);
      for await (const line of createInterface(server.stdout)) return JSON.parse(line);
      assert.fail("the server did not start");
    },
  };
}

/** Runs in the page, whose only timer of two seconds is the one between two polls. */
function pollSooner() {
  const wait = setTimeout;
  window.setTimeout = (wake, milliseconds) => wait(wake, milliseconds === 2000 ? 400 : milliseconds);
}

/** A tab that fails the test if it logs an error, or loads anything from elsewhere. */
export async function visit(test, url, { expected = /^$/, ...options } = {}) {
  const page = await browser.newPage(options);
  const problems = [];
  page.on("console", (message) => message.type() === "error" && !expected.test(message.text()) && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("dialog", (dialog) => (dialog.type() === "confirm" ? dialog.accept() : problems.push(dialog.message())));
  page.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol.startsWith("http") && origin !== new URL(url).origin) problems.push(request.url());
  });
  if (url.startsWith("http")) await page.addInitScript(pollSooner);
  await page.goto(url);
  page.finish = async () => {
    await page.close();
    assert.deepEqual(problems, []);
  };
  test.after(() => page.close());
  return page;
}

/** The text of the file that a click saves. It is read from the folder, since Firefox sends no event for a blob. */
export async function download(page, selector) {
  const earlier = readdirSync(downloadsPath);
  await page.click(selector);
  for (let tries = 0; tries < 600; tries++) {
    await sleep(50);
    const names = readdirSync(downloadsPath).filter((name) => !earlier.includes(name));
    const isWhole = names.length === 1 && !/\.(part|crdownload)$/.test(names[0]);
    const text = isWhole && readFileSync(join(downloadsPath, names[0]), "utf8");
    if (text) return text;
  }
  assert.fail(`${selector} saved nothing`);
}

export async function shows(page, selector, text) {
  await page.locator(selector).filter({ hasText: text }).first().waitFor();
}

export async function texts(page, selector) {
  await page.locator(selector).first().waitFor();
  return page.locator(selector).allTextContents();
}
