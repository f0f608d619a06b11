// What a visitor does on the page, and sees there.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";

const folder = mkdtempSync(join(tmpdir(), "libchess-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const text = (page, selector) => page.$eval(selector, (element) => element.innerText);

export const texts = (page, selector) => page.$$eval(selector, (elements) => elements.map((element) => element.textContent));

export const value = (page, selector) => page.$eval(selector, (field) => field.value);

export const until = (page, test, ...values) => page.waitForFunction(test, { polling: "mutation" }, ...values);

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

/** The middle of the visible button whose label or text starts so. */
async function centreOf(page, name) {
  const centre = await page.evaluate((name) => {
    const buttons = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")].filter((button) => button.checkVisibility());
    const nameOf = (button) => button.ariaLabel ?? button.textContent;
    const button = buttons.find((button) => nameOf(button) === name) ?? buttons.find((button) => nameOf(button).startsWith(name));
    button?.scrollIntoView({ block: "nearest" });
    const box = button?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  }, name);
  return centre ?? assert.fail(`there is no button "${name}". The coach says: ${await text(page, "#coach")}`);
}

export const press = async (page, name) => page.mouse.click(...(await centreOf(page, name)));

/** Taps twice at the same place, within a fifth of a second by the page's clock. */
export async function doubleTap(page, name) {
  const centre = await centreOf(page, name);
  await page.evaluate(() => (window.tapsQuickly = true));
  for (let count = 0; count < 2; count++) await page.touchscreen.tap(...centre);
  await page.evaluate(() => (window.tapsQuickly = false));
}

export async function fromMenu(page, name) {
  if (await page.$eval("#menu", (menu) => menu.checkVisibility())) await press(page, "Menu");
  await press(page, name);
}

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** The id of what has the keyboard's focus, or else its text. */
export const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.textContent.slice(0, 40));

export const placement = (page) => page.$eval("#board", (board) => board.fen);

export const arrows = (page) => page.$eval("#board", (board) => board.arrows.map(({ from, to, brush }) => `${brush} ${from}${to}`));

export const moves = (page) => texts(page, "#play-moves li");

export const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("libchess-web")));

/** The middles of squares such as "e2e4". */
export function centres(page, squares) {
  return page.$eval(
    "#board",
    (board, squares) => {
      board.scrollIntoView({ block: "nearest" });
      const boxes = squares.map((square) => board.shadowRoot.querySelector(`[data-square=${square}]`).getBoundingClientRect());
      return boxes.map(({ x, y, width }) => [x + width / 2, y + width / 2].map(Math.round));
    },
    squares.match(/[a-h][1-8]/g),
  );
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
  return page.$eval(selector, (field, value) => Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true })), value);
}

export async function type(page, move) {
  await fill(page, "#typed", move);
  await page.focus("#typed");
  await keys(page, "Enter");
}

export async function start(page, { rating, side, warns }) {
  await fill(page, "#rating", String(rating));
  await page.click(`[name=side][value=${side}]`);
  if (warns !== (await page.$eval("[name=warns]", (box) => box.checked))) await page.click("[name=warns]");
  await press(page, "Start the game");
}

async function openDialog(page) {
  if (!(await page.$("#opener[open]"))) await fromMenu(page, "Open PGN");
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
  await (await page.$("#file")).uploadFile(path);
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
