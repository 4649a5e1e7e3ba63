// Prints the milliseconds that Chromium takes to show a page's standings: node first_paint.js FILE

import { pathToFileURL } from "node:url";

import { launch } from "../../tests/browser/launch.js";

const browser = await launch();
const page = await browser.newPage();
await page.goto(pathToFileURL(process.argv[2]).href, { waitUntil: "commit" });
await page.waitForSelector("#standings td");
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
console.log((await page.evaluate(painted)).toFixed(0));
await browser.close();
