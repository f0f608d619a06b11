// Opens the page in Chromium as a visitor at a desk or on a phone.
import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1200, height: 760 } };
export const PHONE = { viewport: { width: 360, height: 660 }, isMobile: true, hasTouch: true };

export const address = process.env.PAGE_ADDRESS ?? assert.fail("bindings/web/test serves the page, and runs this");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

/** The same opponent in each run, which does not wait to seem to think. */
function makeRepeatableAndQuick() {
  Math.random = () => 0.25;
  const wait = setTimeout;
  window.setTimeout = (run, milliseconds) => wait(run, milliseconds / 50);
}

/**
 * Opens the page. The test fails if it logs an error, or asks any other site for anything.
 * `stored` is what an earlier visit left, and `prepare` gets the browser's context first.
 */
export async function visit(test, device, { stored, prepare } = {}) {
  const origin = new URL(address).origin;
  const storageState = stored && { cookies: [], origins: [{ origin, localStorage: [{ name: "libchess-web", value: stored }] }] };
  const context = await browser.newContext({ ...device, storageState, reducedMotion: "reduce" });
  const faults = [];
  context.setDefaultTimeout(120_000);
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => request.url().startsWith(address) || faults.push(`fetched ${request.url()}`));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await context.addInitScript(makeRepeatableAndQuick);
  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(address);
  return page;
}
