// A French contest in which everything goes wrong.

import assert from "node:assert/strict";
import { test } from "node:test";

import { go } from "./audit.js";
import { assertFrench } from "./english.js";
import { contest, finish } from "./night.js";
import { testDir, shows, texts, visit } from "./support.js";

/** A Battleship bot with its shot, and its answer to the opponent's. */
const bot = (shoot, answer = "echo miss") => `#!/bin/sh\nwhile read line; do case $line in "your turn") ${shoot};; [A-J]*) ${answer};; *) echo ok;; esac; done\n`;
const FAULTY = {
  ada: ["délai dépassé", bot("echo A1", "read never")],
  bob: ["plantage", bot("echo 'the end of it' >&2; exit 3")],
  cyd: ["réponse mal formée", bot("echo banana")],
  eve: ["mensonge", bot("echo A1", "echo sunk")],
  fay: ["réclamation infondée", bot("echo cheater", "echo cheater")],
  gus: ["mémoire dépassée", bot("for hoard in 1 2 3 4; do dd if=/dev/zero bs=12M count=1 | sleep 9 & done; wait")],
};
const NAMES = ["random", "champion"];
const KEYS = `language = "fr"
panel = ["@random"]
entries = ["@champion"]
final = 3
timeout = "300ms"
startup = "1s"
memory = "32MiB"
mark = [{ points = 8 }, { points = 12, against = "random", wins = "50%" }]
${Object.keys(FAULTY).map((name) => `entry.${name} = { admit = true, reason = "seconde chance" }`).join("\n")}`;

test("no view of a French contest with each of Battleship's faults has English", async (t) => {
  const night = await contest(t, KEYS, 'game = "battleship"\ngames = 1');
  const entrants = [];
  for (const [name, [, code]] of Object.entries(FAULTY)) entrants.push(await night.enter(name, code));
  entrants.push(await night.enter("hal", bot("echo banana")), await night.enter("ivy"));
  await night.post("contest/start");
  const organiser = await night.organiser();
  await shows(organiser, "#phase", "Terminé");
  await assertFrench(organiser, "the organiser's page", NAMES);
  await organiser.click("#manage-7");
  await organiser.waitForSelector("dialog");
  await assertFrench(organiser, "an entrant's controls", NAMES);
  await finish(organiser);
  for (const open of entrants) {
    const page = await open();
    await shows(page, "#phase", "Terminé");
    await assertFrench(page, page.url(), NAMES);
    await finish(page);
  }

  night.joute("report", "results", "--publish-stderr", "on");
  const views = ["cross", "jury", "final", "tie&round=1&slot=2", "final-projector&revealed=2", "projector", "pair&name=ada&against=random",
    "compare&name=ada&name=eve", "entry&name=hal", "entry&name=random", "entry&name=champion", "match&number=999", "standings"];
  for (const address of [night.url, night.file("results/index.html")]) {
    const page = await visit(t, address, { expected: /status of 404/ });
    for (const view of views) {
      await go(page, `view=${view}`);
      await assertFrench(page, view, NAMES);
    }
    for (const [name, [fault]] of Object.entries(FAULTY)) {
      await go(page, `view=entry&name=${name}`);
      await shows(page, "summary .badge", fault);
      await assertFrench(page, name, NAMES);
      await go(page, await page.locator("details a.watch").first().getAttribute("href"));
      await page.click("#end");
      await assertFrench(page, `the replay of ${name}`, NAMES);
    }
    await finish(page);
  }

  const page = await visit(t, night.file("results/index.html"));
  for (const name of [...Object.keys(FAULTY), "hal", "ivy"]) {
    await page.goto(night.file(`results/feedback/${name}.html`));
    assert.deepEqual(await texts(page, "#feedback h2 bdi"), [name]);
    await assertFrench(page, `the feedback of ${name}`, NAMES);
  }
  await page.click("#language");
  await shows(page, "#feedback", "Nothing handed in");
  await assert.rejects(assertFrench(page, "in English", NAMES), /handed/);
  await finish(page);
});

test("nor has a game folder's illegal move, a ladder or a second map", async (t) => {
  const { joute, url, write } = testDir(t);
  const messages = [{ type: "frame", text: "" }, { type: "illegal", seat: 0, reason: "case occupée" }, { type: "end", scores: [0, 1] }];
  write("cases/referee.sh", `read start\ncat <<'END'\n${messages.map((message) => JSON.stringify(message)).join("\n")}\nEND\n`);
  write("cases/game.toml", 'title = "Cases"\nreferee = "sh referee.sh"\nsettings.map = "nord"\nbots = { ada = "cat", bob = "cat" }\n');
  joute("run", "cases", "@ada", "@bob", "--maps", "nord,sud", "--format", "ladder", "--matches", "4", "--no-admission", "--language", "fr");
  const page = await visit(t, url("results/index.html"));
  for (const view of ["cross", "standings", "projector", "pair&name=ada&against=bob", "match&number=1&move=9", "entry&name=ada"]) {
    await go(page, `view=${view}`);
    await assertFrench(page, view, []);
  }
  await shows(page, "summary .badge", "coup interdit");
  await finish(page);
});
