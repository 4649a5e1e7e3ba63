// A ladder from its first upload to its final, as the organiser, an entrant and a spectator see it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { audit } from "./audit.js";
import { FAILED_REQUESTS, PHONE, always, contest, finish, gone } from "./night.js";
import { download, shows } from "./support.js";

const TERM = `format = "ladder"
entries = ["@rock", "@scissors"]
panel = ["judge=@rock"]
mark = [{ points = 8 }, { points = 12, wins = "100%" }]`;

test("versions, the freeze, the marks, a round robin and a final", async (t) => {
  const night = await contest(t, TERM);
  const openAda = await night.enter("ada", always("scissors"));
  const [organiser, ada, spectator] = await Promise.all([night.organiser({ ...FAILED_REQUESTS, ...PHONE }), openAda(PHONE), night.spectator()]);
  await shows(organiser, "#phase", "Resting");
  await shows(ada, "#feedback", "Rating");
  await ada.click("#defeats button.watch");
  await shows(ada, "dialog", "Raw exchange");
  await ada.click("#close");

  const upload = (reply) => ada.setInputFiles("#file", { name: "bot.sh", mimeType: "text/plain", buffer: Buffer.from(always(reply)) });
  await upload("banana");
  await shows(ada, "#latest", /Refused.*Your earlier version goes on playing/s);
  await shows(organiser, "#entrants tr", /Admitted.*Latest upload: Refused/s);
  await upload("paper");
  await shows(ada, "#latest", "This is the upload that plays");
  await shows(organiser, "#phase", "Resting");

  await organiser.click("#freeze");
  await shows(organiser, "#phase", "Finished");
  await shows(ada, "#feedback", "20 / 20");
  await gone(ada, "#file");
  assert.match(await download(organiser, "#marks"), /ada;ranked;2;2;20/);

  await organiser.click("#round-robin");
  await shows(spectator, "main", "Round robin");
  await organiser.fill("#finalists", "3");
  await organiser.click("#play-final");
  await shows(organiser, "#revealed", "2 ties played, and 0 revealed");
  const winner = async () => (await (await fetch(`${night.url}data/standings.json`)).json()).final.winner;
  await organiser.click("#reveal");
  await shows(organiser, "#revealed", "and 1 revealed");
  assert.equal(await winner(), null);
  await organiser.click("#reveal");
  await shows(organiser, "#revealed", "and 2 revealed");
  await spectator.goto(`${night.url}#view=final`);
  await shows(spectator, "main", "Winner");
  assert.equal(await winner(), "ada");
  await organiser.click("#conceal");
  await shows(organiser, "#revealed", "and 1 revealed");
  await audit(organiser, "the organiser's page");
  await audit(ada, "the entrant's page");

  await organiser.click("#unfreeze");
  await shows(organiser, "#ladder", "It is open");
  await shows(ada, "main", "until the ladder is frozen");
  await finish(organiser, ada, spectator);
});
