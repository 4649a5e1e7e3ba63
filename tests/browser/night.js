// A served contest for the tests of the entrant's page and the organiser's.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { testDir, visit } from "./support.js";

export const PHONE = { viewport: { width: 375, height: 700 } };
/** What a browser logs of a refusal, and of a server that is down. */
export const FAILED_REQUESTS = { expected: /Failed to load resource/ };

export const always = (reply, before = "") => `#!/bin/sh\nwhile read line; do ${before} echo ${reply}; done\n`;

/** @param {string} keys Of its contest file. @param {string} game The keys that no restart changes. */
export async function contest(test, keys = "", game = 'game = "rps"\ntitle = "Cup"\nrounds = 20\ngames = 2') {
  let server;
  const stop = () => server.exitCode === null && server.signalCode === null && server.kill("SIGKILL") && once(server, "exit");
  test.after(stop);
  const dir = testDir(test);

  async function start(fileKeys, address) {
    dir.write("cup.toml", `${game}\n${fileKeys}\n`);
    const options = { cwd: dir.path(""), env: { ...process.env, XDG_CACHE_HOME: dir.path(".cache") }, stdio: ["ignore", "pipe", "inherit"] };
    server = spawn(process.env.JOUTE, ["serve", "cup.toml", "--listen", address, "--json"], options);
    for await (const line of createInterface(server.stdout)) return JSON.parse(line);
    assert.fail("the server did not start");
  }

  const { url, token, organiser_url: organiserUrl } = await start(keys, "0");

  /** As the organiser. */
  async function post(path, body) {
    const response = await fetch(`${url}api/${path}`, { method: "POST", body, headers: { Authorization: `Bearer ${token}`, Connection: "close" } });
    assert.ok(response.ok, `${path}: ${response.status}`);
    return response.json();
  }

  return {
    ...dir, url, organiserUrl, post, stop,
    file: dir.url,
    organiser: (options) => visit(test, organiserUrl, options),
    spectator: (options) => visit(test, url, options),

    /** At the same address. */
    async restart(fileKeys = keys) {
      await stop();
      await start(fileKeys, new URL(url).host);
    },

    /** Invites an entrant and uploads their bot, if they have one. Gives a way to open their page. */
    async enter(name, bot, file = "bot.sh") {
      const { links: [{ id, link }] } = await post("entrants", name);
      if (bot) await post(`entrants/${id}/uploads?file=${file}`, bot);
      return (options) => visit(test, url + link, options);
    },
  };
}

/** Opens an entrant's box on the organiser's page, fills in its fields and presses a button. */
export async function manage(page, id, button, fields = {}) {
  await page.click(`#manage-${id}`);
  for (const [field, value] of Object.entries(fields)) await page.fill(`#${field}`, value);
  await page.click(`#${button}`);
  await gone(page, "dialog");
}

export function gone(page, selector) {
  return page.locator(selector).first().waitFor({ state: "detached" });
}

export function finish(...pages) {
  return Promise.all(pages.map((page) => page.finish()));
}
