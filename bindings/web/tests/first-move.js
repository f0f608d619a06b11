// Times a first visit over a slow network: until the first move is on the board, and until the opponent has answered it.
// Usage: node tests/first-move.js [chromium|firefox]
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { LAUNCHERS, relay, serve } from "./site.js";
import { drag, heard, placement, press } from "./user.js";

const BYTES_PER_MS = 1.6e6 / 8 / 1000;
const ROUND_TRIP_MS = 150;
const CHUNK_BYTES = 4096;

let sent = 0;
/** When the link, which all requests share, is free again. */
let freeAt = 0;

/** It compresses nothing. */
async function* slowly(path, bytes) {
  await sleep(ROUND_TRIP_MS);
  freeAt = Math.max(freeAt, performance.now());
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    const chunk = bytes.subarray(start, start + CHUNK_BYTES);
    freeAt += chunk.length / BYTES_PER_MS;
    await sleep(Math.max(freeAt - performance.now(), 0));
    sent += chunk.length;
    yield chunk;
  }
}

// The tests leave such a build behind. Only it keeps the names of its functions.
const rules = new WebAssembly.Module(readFileSync(new URL("../../js/rules.wasm", import.meta.url)));
if (WebAssembly.Module.customSections(rules, "name").length > 0) {
  console.warn("This is a dev build, with nearly twice the bytes of the one that is published. Run bindings/js/build first.");
}

const server = await serve();
const site = await relay(server.address, slowly);
const browser = await LAUNCHERS[process.argv[2] ?? "chromium"]();
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.setViewport({ width: 1200, height: 760 });
  const began = performance.now();
  const report = (step) => console.log(`${step}: ${((performance.now() - began) / 1000).toFixed(1)} s, ${Math.round(sent / 1000)} KB`);
  await page.goto(site.address, { waitUntil: "domcontentloaded" });
  await heard(page, /Choose/);
  report("The page is ready");
  await press(page, "Start the game");
  await drag(page, "e2e4");
  if (!(await placement(page)).includes("/4P3/")) throw new Error("the pawn has not moved");
  report("The first move is made");
  await heard(page, /Your move/);
  report("The opponent has answered");
} finally {
  await browser.close();
  site.close();
  server.close();
}
