// Opens the page as a visitor at a desk or on a phone.
import assert from "node:assert/strict";
import { after } from "node:test";
import { LAUNCHERS, relay } from "./site.js";
import { started } from "./user.js";

const phone = (width, height) => ({ width, height, isMobile: true, hasTouch: true });
export const DESKTOP = { width: 1200, height: 760 };
export const PHONE = phone(360, 660);
export const SMALL_PHONES = [phone(375, 553), phone(320, 480)];

export const browserName = process.env.PAGE_BROWSER ?? assert.fail("tests/run.js serves the page, and runs this");

/** The second half of the whole library waits for this, and is left out once if it gives "cut short". */
let models;
const site = await relay(process.env.PAGE_ADDRESS, async function* (path, bytes) {
  yield bytes.subarray(0, bytes.length / 2);
  if (path === "/chess.bin" && (await models) === "cut short") models = undefined;
  else yield bytes.subarray(bytes.length / 2);
});
export const { address } = site;

const browser = await LAUNCHERS[browserName]();
after(() => browser.close().finally(site.close));

/** The same opponent in each run, which does not wait to seem to think. No taps are quick unless a test says so. */
function makeRepeatableAndQuick() {
  Math.random = () => 0.25;
  const wait = setTimeout;
  window.setTimeout = (run, milliseconds) => wait(run, milliseconds > 300 ? milliseconds / 50 : milliseconds);
  let time = 0;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => (time += window.tapsQuickly ? 50 : 1000) });
}

const faults = [];

export async function newTab() {
  const page = await browser.newPage();
  page.setDefaultTimeout(Number(process.env.PAGE_TIMEOUT_MS ?? 45_000));
  // The page ends work that is no longer wanted with an AbortError. Firefox reports it even though the page handles it.
  page.on("pageerror", (error) => /^AbortError/.test(error.message) || faults.push(error.stack));
  page.on("error", (crash) => faults.push(crash.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.evaluateOnNewDocument(makeRepeatableAndQuick);
  // The page's own policy stops any request to another site.
  await page.evaluateOnNewDocument(() => addEventListener("securitypolicyviolation", ({ blockedURI }) => console.error(`fetched ${blockedURI}`)));
  return page;
}

// The tests share a tab, since a new one starts a process.
const page = await newTab();

/**
 * Opens the page. The test fails if it logs an error other than `mayLog`, or asks any other site for anything.
 * `stored` is what an earlier visit left. The download of the models stalls halfway until `modelsWaitFor` settles.
 */
export async function visit(test, viewport, { stored, modelsWaitFor, mayLog } = {}) {
  test.after(() => assert.deepEqual(faults.splice(0).filter((fault) => !mayLog?.test(fault)), []));
  await page.bringToFront();
  await page.goto(`${address}icon.svg`);
  await page.setViewport(viewport);
  await page.evaluate((stored) => {
    localStorage.clear();
    if (stored) localStorage.setItem("libchess-web", stored);
  }, stored);
  models = modelsWaitFor;
  await page.goto(address);
  await started(page);
  return page;
}

/** A promise that a test settles by hand. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return Object.assign(opened, { open });
}
