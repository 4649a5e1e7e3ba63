import assert from "node:assert/strict";
import { test } from "node:test";

import { testDir, shows, texts, visit } from "./support.js";

/** It takes its time, so that the tournament can be seen going on. */
const always = (reply) => `#!/bin/sh\nwhile read line; do sleep 0.02; echo ${reply}; done\n`;

test("from an upload to its admission, the live standings and a replay", async (t) => {
  const { serve, write } = testDir(t);
  write("cup.toml", 'game = "rps"\ntitle = "Autumn cup"\nrounds = 10\ngames = 1000\njobs = 2\nentries = ["@rock"]\n');
  const { url, organiser_url: organiserUrl } = await serve("cup.toml");

  const organiser = await visit(t, organiserUrl);
  await organiser.fill("#roster", "ada\n<b>bob");
  await organiser.click("#invite");
  const [adaLink, bobLink] = await texts(organiser, "#links td.link");
  const spectator = await visit(t, url);
  await shows(spectator, ".masthead", "Not started");

  const ada = await visit(t, adaLink);
  await ada.setInputFiles(".drop input", write("lizard.sh", always("lizard")));
  await shows(ada, "#latest .badge", "Refused");
  await shows(ada, "#latest .refused", "lizard");
  await ada.setInputFiles(".drop input", write("paper.sh", always("paper")));
  await shows(ada, "#latest .badge", "Admitted");
  await shows(ada, "details", "lizard.sh");
  const bob = await visit(t, bobLink);
  await bob.setInputFiles(".drop input", write("rock.sh", always("rock")));
  await shows(bob, "#latest .badge", "Admitted");
  await bob.finish();

  const tokenOf = (link) => link.split("token=")[1];
  for (const [link, reason] of [
    [adaLink.replace(tokenOf(adaLink), "wrong"), "link is incomplete"],
    [adaLink.split("&")[0], "link is incomplete"],
    [adaLink.replace(tokenOf(adaLink), tokenOf(bobLink)), "does not allow"],
    [organiserUrl.replace(tokenOf(organiserUrl), tokenOf(adaLink)), "does not allow"],
    [organiserUrl.split("#")[0], "link is incomplete"],
  ]) {
    const stranger = await visit(t, link, { expected: /status of 40[13]/ });
    await shows(stranger, "[role=alert]", reason);
    assert.equal(await stranger.locator("main .card").count(), 0);
    await stranger.finish();
  }

  await shows(organiser, "#entrants tr", /<b>bobAdmitted/);
  await organiser.click("#start");
  await shows(ada, "main", "Uploads are closed");
  await shows(spectator, ".masthead", "Live");
  await spectator.waitForSelector(".headline .strip");
  const [leader] = await texts(spectator, "#standings td.entry");
  const [points] = await texts(spectator, "#standings td.points");
  assert.equal(leader, "ada");
  await spectator.waitForFunction((was) => document.querySelector("#standings td.points").textContent !== was, points);
  await shows(spectator, ".facts", "secret until the end");

  await organiser.click("#pause");
  await shows(organiser, "#phase", "Paused");
  await shows(spectator, ".masthead", "Paused");
  await spectator.click("text=Cross-table");
  await spectator.click("table.cross tbody td a");
  await spectator.click("#matches a.watch");
  await spectator.click("#forward");
  await shows(spectator, ".caption", "Round 1: paper against rock");
  await Promise.all([organiser, spectator, ada].map((page) => page.finish()));
});
