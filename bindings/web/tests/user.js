// What a visitor does on the page, and sees there.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import axe from "axe-core";

const folder = mkdtempSync(join(tmpdir(), "libchess-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

// Puppeteer's own $ and $eval pass handles between several calls, and Firefox sometimes answers "no such handle". These make one call.
const call = (page, run, first, values) => page.evaluate(`(${run})(${first}, ...${JSON.stringify(values)})`);

/** Runs a function in the page, on the first element that matches. */
export const on = (page, selector, run, ...values) => call(page, run, `document.querySelector(${JSON.stringify(selector)})`, values);

export const onAll = (page, selector, run) => call(page, run, `[...document.querySelectorAll(${JSON.stringify(selector)})]`, []);

export const has = (page, selector) => on(page, selector, (element) => element !== null);

export const focus = (page, selector) => on(page, selector, (element) => element.focus());

export const text = (page, selector) => on(page, selector, (element) => element.innerText);

export const texts = (page, selector) => onAll(page, selector, (elements) => elements.map((element) => element.textContent));

export const value = (page, selector) => on(page, selector, (field) => field.value);

export const until = (page, test, ...values) => page.waitForFunction(test, { polling: "mutation" }, ...values);

/** The header's buttons are there before the script that answers them. */
export const started = (page) => until(page, () => document.querySelector("nav [aria-current]"));

export const reload = (page) => page.reload().then(() => started(page));

/** Waits until an element's text matches. */
export async function shows(page, selector, words) {
  try {
    await until(page, (selector, source) => new RegExp(source).test(document.querySelector(selector)?.textContent ?? ""), selector, words.source);
  } catch (cause) {
    throw new Error(`${selector} never showed ${words}, but: ${await texts(page, selector)}. The coach says: ${await text(page, "#coach")}`, { cause });
  }
}

/** Waits until the coach's title matches, and returns all that it says. */
export async function heard(page, title) {
  await shows(page, "#coach-title", title);
  return text(page, "#coach [role=status]");
}

/**
 * Waits until the page has been drawn as it now is. A browser aims the pointer by what it last drew, which lags behind a
 * scroll, and it may tell the page of a closed dialog only when it next draws.
 */
const drawn = (page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve()))));

/** Runs in the page. Scrolls to an element, or to a visible button by its name or the start of it. Returns its middle, or why it has none. */
function locate({ name, selector }) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const visible = [...scope.querySelectorAll(selector ?? "button")].filter((element) => element.checkVisibility());
  const nameOf = (button) => button.ariaLabel ?? button.textContent;
  const exact = visible.filter((element) => selector || nameOf(element) === name);
  const found = exact.length > 0 ? exact : visible.filter((button) => nameOf(button).startsWith(name));
  if (found.length === 0) return { fault: "is not there" };
  if (exact.length === 0 && found.length > 1) return { fault: `may be any of ${found.map(nameOf).join(", ")}` };
  found[0].scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = found[0].getBoundingClientRect();
  const centre = [x + width / 2, y + height / 2].map(Math.round);
  return found[0].contains(document.elementFromPoint(...centre)) ? { centre } : { fault: "is covered" };
}

/** Returns what `measure` gives once that is the same before and after the page is drawn. */
async function atRest(page, measure) {
  let after = await measure();
  for (let before; !isDeepStrictEqual(before, after); ) {
    await drawn(page);
    [before, after] = [after, await measure()];
  }
  return after;
}

async function centreOf(page, target) {
  const { centre, fault } = await atRest(page, () => page.evaluate(locate, target));
  return centre ?? assert.fail(`"${target.name ?? target.selector}" ${fault}. The coach says: ${await text(page, "#coach")}`);
}

export const pointAt = async (page, name) => page.mouse.move(...(await centreOf(page, { name })));

export const clickOn = async (page, selector) => page.mouse.click(...(await centreOf(page, { selector })));

export const press = async (page, name) => page.mouse.click(...(await centreOf(page, { name })));

/** Taps twice at the same place, within a fifth of a second by the page's clock. */
export async function doubleTap(page, name) {
  const centre = await centreOf(page, { name });
  await page.evaluate(() => (window.tapsQuickly = true));
  for (let count = 0; count < 2; count++) await page.touchscreen.tap(...centre);
  await page.evaluate(() => (window.tapsQuickly = false));
}

export async function fromMenu(page, name) {
  if (await on(page, "#menu", (menu) => menu.checkVisibility())) await press(page, "Menu");
  await press(page, name);
}

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** The id of what has the keyboard's focus, or else its text. */
export const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.textContent.slice(0, 40));

export const placement = (page) => on(page, "#board", (board) => board.fen);

export const arrows = (page) => on(page, "#board", (board) => board.arrows.map(({ from, to, brush }) => `${brush} ${from}${to}`));

export const moves = (page) => texts(page, "#play-moves li");

export const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("libchess-web")));

/** The middles of squares such as "e2e4". */
export function centres(page, squares) {
  const measure = (squares) => {
    const board = document.querySelector("#board");
    board.scrollIntoView({ block: "nearest" });
    const boxes = squares.map((square) => board.shadowRoot.querySelector(`[data-square=${square}]`).getBoundingClientRect());
    return boxes.map(({ x, y, width }) => [x + width / 2, y + width / 2].map(Math.round));
  };
  return atRest(page, () => page.evaluate(measure, squares.match(/[a-h][1-8]/g)));
}

export async function drag(page, move) {
  const [from, to] = await centres(page, move);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

export async function click(page, squares) {
  for (const centre of await centres(page, squares)) await page.mouse.click(...centre);
}

export async function tap(page, squares) {
  for (const centre of await centres(page, squares)) await page.touchscreen.tap(...centre);
}

export async function dragByFinger(page, move) {
  const [from, to] = await centres(page, move);
  const finger = await page.touchscreen.touchStart(...from);
  await finger.move(...to);
  await finger.end();
}

export function fill(page, selector, value) {
  return on(
    page,
    selector,
    (field, value) => {
      field.value = value;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    },
    value,
  );
}

export async function type(page, move) {
  await fill(page, "#typed", move);
  await focus(page, "#typed");
  await keys(page, "Enter");
}

export async function start(page, { rating, side, warns }) {
  await fill(page, "#rating", String(rating));
  await clickOn(page, `[name=side][value=${side}]`);
  if (warns !== (await on(page, "[name=warns]", (box) => box.checked))) await clickOn(page, "[name=warns]");
  await press(page, "Start the game");
}

async function openDialog(page) {
  if (!(await has(page, "#opener[open]"))) await fromMenu(page, "Open PGN");
}

export async function paste(page, pgn) {
  await openDialog(page);
  await fill(page, "#pasted", pgn);
  await press(page, "Review it");
}

export async function chooseFile(page, bytes) {
  await openDialog(page);
  const path = join(mkdtempSync(join(folder, "file-")), "games.pgn");
  writeFileSync(path, bytes);
  await (await page.evaluateHandle(() => document.querySelector("#file"))).uploadFile(path);
}

/** The bytes of the file that the page offers after `action`. They are taken at the link, as the browsers' drivers differ after it. */
export async function downloaded(page, action = () => fromMenu(page, "Save PGN")) {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    const blobs = new Map();
    URL.createObjectURL = (blob) => [...blobs.set(create(blob), blob).keys()].at(-1);
    window.offered = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(this.download.endsWith(".pgn") && blobs.get(this.href));
      };
    });
  });
  await action();
  return Buffer.from(await page.evaluate(async () => [...new Uint8Array(await (await window.offered).arrayBuffer())]));
}

/** Has axe check what is shown against WCAG 2.2 AA and its own best practices. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly, resultTypes: ["violations"], preload: false }), tags);
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ target, failureSummary }) => `${id}: ${target}: ${failureSummary}`)), []);
}

/** Checks that nothing is wider than the screen, and leaves a picture of it. */
export async function look(page, name) {
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewport().width);
  const pictures = join(import.meta.dirname, "../screenshots", process.env.PAGE_BROWSER);
  mkdirSync(pictures, { recursive: true });
  await page.screenshot({ path: join(pictures, `${name}.png`), captureBeyondViewport: false });
}
