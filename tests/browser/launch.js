import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium, firefox } from "playwright-core";

/** Firefox then talks to nothing but the pages under test, which are files or on loopback. */
const OFFLINE = {
  "app.normandy.enabled": false,
  "app.update.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
};

/** Scrollbars take no width, as on a phone and in a headless Chromium. */
const AS_CHROMIUM = { "ui.useOverlayScrollbars": 1 };

/** @param {"chromium" | "firefox"} name @param {import("playwright-core").LaunchOptions} [options] */
export function launch(name = "chromium", options = {}) {
  if (name === "chromium") return chromium.launch({ ...options, executablePath: find("google-chrome", "chromium", "chromium-browser") });
  // This channel drives a stock Firefox over WebDriver BiDi. From Playwright 1.65 it needs a command that Firefox 153 lacks.
  return firefox.launch({ ...options, channel: "moz-firefox", executablePath: find("firefox-esr", "firefox"), firefoxUserPrefs: { ...OFFLINE, ...AS_CHROMIUM } });
}

function find(...commands) {
  const path = commands.flatMap((name) => process.env.PATH.split(":").map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`none of ${commands.join(", ")} is in PATH`);
  return path;
}
