// Each of the organiser's controls, and an entrant's practice.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FAILED_REQUESTS, always, contest, finish, gone, manage } from "./night.js";
import { download, shows, texts, visit } from "./support.js";

async function finished(t) {
  const night = await contest(t, 'entries = ["@random"]');
  const openAda = await night.enter("ada", always("paper"));
  await night.enter("bob", always("rock"));
  await night.post("contest/start");
  const [organiser, ada, spectator] = await Promise.all([night.organiser(FAILED_REQUESTS), openAda(), night.spectator()]);
  await shows(organiser, "#phase", "Finished");
  await shows(spectator, "#standings", "ada");
  return { night, organiser, ada, spectator };
}

test("rename, remove and restore", async (t) => {
  const { organiser, ada, spectator } = await finished(t);
  await organiser.click("#manage-1");
  await organiser.fill("#name", "Bob");
  await organiser.click("#rename");
  await shows(organiser, "dialog [role=alert]", 'The name "bob" is taken');
  await organiser.fill("#name", "<i>Zoé");
  await organiser.click("#rename");
  await shows(ada, "h2", "<i>Zoé");
  await shows(spectator, "#standings", "<i>Zoé");
  await shows(organiser, "#log li", /\d\d:\d\d.*ada · Renamed to “<i>Zoé”/);

  await manage(organiser, 1, "remove");
  await shows(ada, "main", "has removed you");
  await gone(spectator, "#standings td:has-text('Zoé')");
  await manage(organiser, 1, "restore");
  await shows(ada, "#latest .badge", "Admitted");
  await shows(spectator, "#standings", "<i>Zoé");
  await finish(organiser, ada, spectator);
});

test("refuse, admit and withdraw the ruling", async (t) => {
  const { organiser, ada, spectator } = await finished(t);
  await manage(organiser, 1, "refuse", { reason: "copied <b>code" });
  await shows(ada, "#latest", "Refused by the organiser: copied <b>code");
  await shows(organiser, "#entrants tr", /adaRefused/);
  await shows(spectator, "main", "copied <b>code");
  await manage(organiser, 1, "admit", { reason: "on appeal" });
  await shows(ada, "#latest", "Admitted by the organiser: on appeal");
  await shows(spectator, "#standings", "ada");
  await manage(organiser, 1, "withdraw");
  await gone(ada, ".ruling");
  await shows(ada, "#log", "The ruling was withdrawn");
  await finish(organiser, ada, spectator);
});

test("move the deadline, in the reader's time zone, and lift it", async (t) => {
  const night = await contest(t);
  const ada = await (await night.enter("ada"))({ timezoneId: "UTC" });
  const organiser = await night.organiser({ timezoneId: "Europe/Paris" });
  await organiser.click("#deadline");
  await organiser.fill("#time", "2020-03-01T18:00");
  await organiser.click("#set-deadline");
  await shows(ada, "main", /The deadline was .*2020.*17:00 UTC/);
  await gone(ada, ".drop");

  await organiser.click("#deadline");
  assert.equal(await organiser.inputValue("#time"), "2020-03-01T18:00");
  await organiser.click("#lift-deadline");
  await shows(ada, ".drop", "Choose");
  await finish(organiser, ada);
});

test("an extension lets a latecomer into a finished tournament", async (t) => {
  const { night, organiser, spectator } = await finished(t);
  const eve = await (await night.enter("eve"))();
  await shows(eve, "main", "Uploads are closed");
  await manage(organiser, 3, "set-deadline", { time: "2099-01-01T12:00" });
  await shows(organiser, "#entrants", "Extension until");
  await eve.setInputFiles(".drop input", night.write("late.sh", always("scissors")));
  await shows(eve, "#latest .badge", "Admitted");
  await shows(spectator, "#standings", "eve");
  await manage(organiser, 3, "lift-deadline");
  await gone(eve, ".drop");
  await finish(organiser, eve, spectator);
});

test("test again", async (t) => {
  const night = await contest(t);
  const ada = await (await night.enter("ada", "#!/bin/sh\necho run $(date +%N) >&2\n"))();
  const organiser = await night.organiser();
  const [first] = await texts(ada, "#latest .evidence");
  await manage(organiser, 1, "retest");
  await ada.locator("#latest .evidence").filter({ hasNotText: first }).waitFor();
  await shows(ada, "#log", "To be tested again");
  await finish(organiser, ada);
});

test("play an entry's faults again", async (t) => {
  const night = await contest(t, 'entries = ["@rock"]\nentry.ada.admit = true');
  await night.enter("ada", always("lizard"));
  await night.post("contest/start");
  const organiser = await night.organiser();
  await shows(organiser, "#phase", "Finished");
  await manage(organiser, 1, "retry");
  await shows(organiser, "#log", "are to be played again");
  await shows(organiser, "#phase", "Finished");
  const replay = await visit(t, `${night.url}#view=match&number=4`);
  await shows(replay, ".replay", "ada");
  await finish(organiser, replay);
});

test("take back the start", async (t) => {
  const { organiser, ada, spectator } = await finished(t);
  await organiser.click("#reopen");
  await shows(organiser, "#phase", "Not started");
  await shows(ada, ".drop", "Choose");
  await shows(spectator, ".masthead", "Not started");
  await organiser.click("#start");
  await shows(ada, "#phase", "Finished");
  await finish(organiser, ada, spectator);
});

test("replace the organiser's link", async (t) => {
  const night = await contest(t);
  const [organiser, other] = await Promise.all([night.organiser(FAILED_REQUESTS), night.organiser(FAILED_REQUESTS)]);
  await organiser.click("#own-link");
  const link = await organiser.inputValue("#new-link");
  assert.equal(await organiser.evaluate(() => location.href), link);
  await shows(other, "[role=alert]", "“joute serve” prints one");
  await organiser.click("#close");
  await shows(organiser, "#log", "link was replaced");
  const later = await visit(t, link);
  await shows(later, "#phase", "Not started");
  await finish(organiser, other, later);
});

test("the links are saved for a mail merge, and can be forgotten", async (t) => {
  const night = await contest(t);
  const organiser = await night.organiser();
  await organiser.waitForSelector("#roster");
  await organiser.setInputFiles("#roster-file", night.write("class.csv", 'N°;Nom;Courriel\n007;"=2+""3""";21@x.example\n12;Zoé;z@x.example\n'));
  const [first, second] = await texts(organiser, "#links td.link");
  assert.deepEqual((await download(organiser, "#save-links")).split("\r\n"), [
    '\ufeff"name","link","N°","Nom","Courriel"',
    `"'=2+""3""","${first}","'007","'=2+""3""","21@x.example"`,
    `"Zoé","${second}","12","Zoé","z@x.example"`,
    "",
  ]);
  await organiser.click("#forget-links");
  await organiser.reload();
  await shows(organiser, "#entrants", "Zoé");
  assert.equal(await organiser.locator("#links").count(), 0);
  await finish(organiser);
});

test("an entrant practises, and watches the replay with their own stderr", async (t) => {
  const night = await contest(t);
  const ada = await (await night.enter("ada", always("paper", "echo thinking >&2;")))();
  await ada.selectOption("#opponent", "@rock");
  await ada.click("#practise");
  await shows(ada, "#practice", "You won against @rock");
  await ada.click("#watch");
  await ada.click("#forward");
  await shows(ada, "dialog .caption", "Round 1");
  await shows(ada, "dialog .log", "thinking");
  await ada.keyboard.press("Escape");
  await gone(ada, "dialog");
  await ada.reload();
  await shows(ada, "#practice", "You won against @rock");
  await finish(ada);
});
