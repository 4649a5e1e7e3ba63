// The entrant's page and the organiser's tell the truth, on a phone too.

import assert from "node:assert/strict";
import { test } from "node:test";

import { audit } from "./audit.js";
import { assertFrench } from "./english.js";
import { FAILED_REQUESTS, PHONE, always, contest, finish, gone } from "./night.js";
import { shows, texts, visit } from "./support.js";

const LONG_NAME = "Marie-Charlotte de La Tour d’Auvergne-Lauraguais";

async function invite(organiser, names) {
  await organiser.fill("#roster", names.join("\n"));
  await organiser.click("#invite");
  await shows(organiser, "#links", names.at(-1));
}

/** Waits until both pages give the entrant that status. */
async function agree(organiser, page, name, status) {
  await shows(page, "#latest .badge", status);
  await shows(organiser, "#entrants tr", new RegExp(`^${name}${status}`));
}

test("every name of a list is invited, and a roster's full names are kept", async (t) => {
  const night = await contest(t);
  const organiser = await night.organiser();
  await invite(organiser, ["ada", "bob", "Team 42", "cyd"]);
  await shows(organiser, "[role=status]", "4 links were made");
  await organiser.setInputFiles("#roster-file", night.write("class.csv", "Prénom;Nom\nAda;Martin\nBob;Martin\n"));
  await shows(organiser, "#links", "Bob Martin");
  assert.deepEqual(await texts(organiser, "#links td.entry"), ["ada", "bob", "Team 42", "cyd", "Ada Martin", "Bob Martin"]);
  await finish(organiser);
});

test("a Python error is told in French on a phone, with its traceback's lines", async (t) => {
  const night = await contest(t, 'language = "fr"');
  const ada = await (await night.enter("ada"))({ ...PHONE, ...FAILED_REQUESTS });
  await ada.setInputFiles(".drop input", night.write("empty.py", ""));
  await shows(ada, "[role=alert]", "Le fichier est vide.");
  await ada.setInputFiles(".drop input", night.write("bot.py", "def choose():\n    raise ValueError('oops')\n\nchoose()\n"));
  await shows(ada, "#latest .badge", "Refusé");
  await gone(ada, "[role=alert]");
  const [traceback] = await texts(ada, "#latest .evidence");
  assert.match(traceback, /line 2, in choose\n.*ValueError: oops$/s);
  await shows(ada, "#latest .refused .detail", "il s’est arrêté avec le code 1");
  await assertFrench(ada, "refused", ["random"]);
  await audit(ada, "refused");
  await finish(ada);
});

test("the contest file's rulings show on both pages, and one about an absentee stops nothing", async (t) => {
  const night = await contest(t, 'entries = ["@rock"]');
  const ada = await (await night.enter("ada", always("lizard")))(FAILED_REQUESTS);
  const bob = await (await night.enter("bob", always("paper")))(FAILED_REQUESTS);
  await night.enter("eve");
  const organiser = await night.organiser(FAILED_REQUESTS);
  await agree(organiser, ada, "ada", "Refused");
  await agree(organiser, bob, "bob", "Admitted");

  await night.restart('entries = ["@rock"]\nentry.ada.admit = true\nentry.bob = { admit = false, reason = "late" }\nentry.eve.admit = false');
  await organiser.click("#start");
  await agree(organiser, ada, "ada", "Admitted");
  await agree(organiser, bob, "bob", "Refused");
  await shows(bob, "#latest", "Refused by the organiser: late");
  await shows(bob, ".stands", "It does not play");
  await shows(ada, "#phase", "Finished");
  await shows(ada, "main", "The tournament is finished.");
  await finish(organiser, ada, bob);
});

test("a click counts though the contest changes between its press and its release", async (t) => {
  const night = await contest(t, 'entries = ["@rock", "@paper"]');
  const organiser = await night.organiser();
  await organiser.hover("#start");
  await organiser.mouse.down();
  await night.enter("eve");
  // The page polls several times meanwhile.
  await organiser.waitForTimeout(1500);
  await organiser.mouse.up();
  await shows(organiser, "#phase", "Finished");
  await shows(organiser, "#entrants tr", "eve");
  await finish(organiser);
});

test("a new timeout gives a new verdict, either way", async (t) => {
  const night = await contest(t, 'entries = ["@rock"]');
  const ada = await (await night.enter("ada", always("paper", "sleep 0.05;")))(FAILED_REQUESTS);
  const organiser = await night.organiser(FAILED_REQUESTS);
  await agree(organiser, ada, "ada", "Admitted");
  await night.restart('entries = ["@rock"]\ntimeout = "5ms"');
  await agree(organiser, ada, "ada", "Refused");
  await night.restart();
  await organiser.click("#start");
  await shows(ada, "#phase", "Finished");
  await agree(organiser, ada, "ada", "Admitted");
  await finish(organiser, ada);
});

test("links outlast a reload, and the page outlasts a restart", async (t) => {
  const night = await contest(t);
  const organiser = await night.organiser(FAILED_REQUESTS);
  await invite(organiser, ["ada"]);
  const links = await texts(organiser, "#links td.link");
  await organiser.reload();
  assert.deepEqual(await texts(organiser, "#links td.link"), links);

  await night.stop();
  await organiser.waitForSelector("body.offline");
  await night.restart();
  await gone(organiser, "body.offline");
  await invite(organiser, ["bob"]);
  assert.equal((await texts(organiser, "#links td.link"))[0], links[0]);

  await night.post("entrants/1/link");
  await gone(organiser, "#links td.entry:has-text('ada')");
  await finish(organiser);
});

test("the new link of the last of 44 entrants is in view", async (t) => {
  const night = await contest(t);
  const organiser = await night.organiser();
  await invite(organiser, Array.from({ length: 44 }, (_, index) => `entrant ${index + 1}`));
  await organiser.click("#link-44");
  const link = await organiser.inputValue("#new-link");
  const { y, height } = await organiser.locator("#new-link").boundingBox();
  assert.ok(y >= 0 && y + height <= organiser.viewportSize().height);
  const last = await visit(t, link);
  await shows(last, "h2", "entrant 44");
  await finish(organiser, last);
});

test("old messages go away", async (t) => {
  const night = await contest(t);
  const organiser = await night.organiser(FAILED_REQUESTS);
  const ada = await (await night.enter("ada"))(FAILED_REQUESTS);
  await organiser.click("#start");
  await shows(organiser, ".failure", "two entries or more");
  await organiser.click("#language");
  await shows(organiser, ".failure", "au moins deux participants");
  await ada.setInputFiles(".drop input", night.write("bot.sh", always("rock")));
  await gone(organiser, ".failure");

  await shows(ada, "#latest .badge", "Admitted");
  await night.stop();
  await ada.setInputFiles(".drop input", night.write("other.sh", always("paper")));
  await shows(ada, "[role=alert]", "did not reach the server");
  await night.restart();
  await gone(ada, "[role=alert]");
  await finish(organiser, ada);
});

test("both pages fit a phone and are legible, in both themes and languages", async (t) => {
  const night = await contest(t);
  const entrant = await (await night.enter(LONG_NAME, always("lizard", "echo no such move >&2;")))(PHONE);
  await night.enter("bob", always("rock"));
  await night.post("entrants/2/ruling", JSON.stringify({ admit: false, reason: "late" }));
  const organiser = await night.organiser(PHONE);
  await invite(organiser, ["cyd"]);
  await night.post("entrants/3/uploads?file=bot.sh", always("rock"));
  await shows(organiser, "#entrants", "Admitted");
  await organiser.click("#verdict-1 summary");
  await shows(entrant, "#latest .badge", "Refused");

  for (const choice of ["#theme", "#language", "#theme", "#language"]) {
    for (const page of [entrant, organiser]) {
      await page.click(choice);
      await audit(page, page === entrant ? "entrant" : "organiser");
    }
    assert.ok((await organiser.locator("#entrants .refused .detail").boundingBox()).width > 250);
    await organiser.click("#manage-1");
    await organiser.locator("dialog").evaluate((dialog) => document.getElementById("app").append(dialog));
    await audit(organiser, "an entrant's controls");
    await organiser.locator("dialog").evaluate((dialog) => dialog.close());
  }
  await finish(organiser, entrant);
});

test("the keyboard's place and what is being typed outlast an update", async (t) => {
  const night = await contest(t);
  await night.enter("ada");
  const organiser = await night.organiser();
  const focused = () => organiser.evaluate(() => document.activeElement.id);
  await organiser.focus("#manage-1");
  await night.enter("bob");
  await shows(organiser, "#entrants", "bob");
  await organiser.keyboard.press("Enter");
  await organiser.waitForSelector("dialog");
  await organiser.keyboard.press("Tab");
  await organiser.keyboard.type("late");
  await night.enter("cyd");
  await shows(organiser, "#entrants", "cyd");
  for (const key of ["Tab", "Tab", "Enter"]) await organiser.keyboard.press(key);
  await gone(organiser, "dialog");
  await shows(organiser, "#entrants", "Refused by the organiser: late");
  assert.equal(await focused(), "manage-1");
  await finish(organiser);
});
