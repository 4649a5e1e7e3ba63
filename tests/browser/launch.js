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

/** Starting processes and painting frames were most of what the tests cost. */
const FRUGAL = {
  "dom.ipc.keepProcessesAlive.file": 1,
  "dom.ipc.keepProcessesAlive.web": 1,
  "dom.ipc.processCount": 1,
  "dom.ipc.processPrelaunch.enabled": false,
  "fission.autostart": false,
  "layout.frame_rate": 30,
};
const CHROMIUMS = ["google-chrome", "chromium", "chromium-browser"];

/** As a reader has it, for a benchmark. */
export function launch() {
  return chromium.launch({ executablePath: find(...CHROMIUMS) });
}

/** @param {"chromium" | "firefox"} name @param {import("playwright-core").LaunchOptions} options */
export function launchForTests(name = "chromium", options) {
  if (name === "chromium") {
    const args = ["--disable-gpu", "--disable-software-rasterizer"];
    return chromium.launch({ ...options, args, executablePath: find("chromium-headless-shell", ...CHROMIUMS) });
  }
  // This channel drives a stock Firefox over WebDriver BiDi. From Playwright 1.65 it needs a command that Firefox 153 lacks.
  return firefox.launch({ ...options, channel: "moz-firefox", executablePath: find("firefox-esr", "firefox"), firefoxUserPrefs: { ...OFFLINE, ...AS_CHROMIUM, ...FRUGAL } });
}

function find(...commands) {
  const path = commands.flatMap((name) => process.env.PATH.split(":").map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`none of ${commands.join(", ")} is in PATH`);
  return path;
}
