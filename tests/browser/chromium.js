import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";

export function launch() {
  const executablePath = ["google-chrome", "chromium", "chromium-browser"]
    .flatMap((name) => process.env.PATH.split(":").map((folder) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error("Chromium is not in PATH");
  return chromium.launch({ executablePath });
}
