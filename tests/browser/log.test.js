// What the bots wrote to stderr, beside each move of a replay.

import assert from "node:assert/strict";
import { test } from "node:test";

import { shows, testDir, texts, visit } from "./support.js";

const ADA = `#!/bin/sh
while read line; do
  n=$((n + 1))
  case $n in 2) printf %020000d 0;; *) echo "<img src=x onerror=alert(1)> thought $n";; esac >&2
  echo rock
done
`;
const BOB = "#!/bin/sh\necho ready >&2; while read line; do echo paper; done\n";

test("a replay shows each bot's log of the move, as text, on a phone and in both languages", async (t) => {
  const dir = testDir(t);
  dir.joute("play", "rps", dir.write("ada", ADA), dir.write("bob", BOB), "--rounds", "3", "--record", "it.json");
  for (const [language, nothing, leftOut] of [["en", "Nothing", "3,616 bytes left out"], ["fr", "Rien", /Il manque 3\s616\soctets/]]) {
    dir.joute("replay", "it.json", "--html", `${language}.html`, "--language", language);
    const page = await visit(t, dir.url(`${language}.html`), { viewport: { width: 375, height: 800 } });
    assert.deepEqual(await texts(page, ".move-logs pre"), [nothing, nothing]);
    await page.click("#forward");
    assert.deepEqual(await texts(page, ".move-logs pre"), ["<img src=x onerror=alert(1)> thought 1\n", "ready\n"]);
    await page.click("#forward");
    await shows(page, ".move-logs .seat0", leftOut);
    await shows(page, ".move-logs .seat1", nothing);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 375));
    await page.finish();
  }
});
