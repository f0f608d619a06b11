// What a visitor does on the page, and sees there.
import assert from "node:assert/strict";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";

/** Waits until the coach's title matches, and returns all that it says. */
export async function heard(page, title) {
  const matches = ([source]) => new RegExp(source).test(document.querySelector("#coach-title").textContent);
  try {
    await page.waitForFunction(matches, [title.source]);
  } catch (cause) {
    throw new Error(`the coach never said ${title}, but: ${await page.innerText("#coach")}`, { cause });
  }
  return page.innerText("#coach [role=status]");
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export async function fromMenu(page, name) {
  if (await page.isVisible("#menu")) await press(page, "Menu");
  await press(page, name);
}

export const placement = (page) => page.$eval("#board", (board) => board.fen);

export const arrows = (page) => page.$eval("#board", (board) => board.arrows.map(({ from, to, brush }) => `${brush} ${from}${to}`));

/** The middles of the two squares of a move such as "e2e4". */
function centres(page, move) {
  return page.$eval(
    "#board",
    (board, squares) => {
      board.scrollIntoView({ block: "nearest" });
      const boxes = squares.map((square) => board.shadowRoot.querySelector(`[data-square=${square}]`).getBoundingClientRect());
      return boxes.map(({ x, y, width }) => [x + width / 2, y + width / 2]);
    },
    [move.slice(0, 2), move.slice(2, 4)],
  );
}

export async function drag(page, move) {
  const [from, to] = await centres(page, move);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

export async function click(page, move) {
  for (const centre of await centres(page, move)) await page.mouse.click(...centre);
}

export async function tap(page, move) {
  for (const centre of await centres(page, move)) await page.touchscreen.tap(...centre);
}

export async function dragByFinger(page, move) {
  const [from, to] = (await centres(page, move)).map(([x, y]) => ({ x, y }));
  const session = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [["touchStart", from], ["touchMove", to], ["touchEnd"]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await session.detach();
}

export async function type(page, move) {
  await page.fill("#typed", move);
  await page.keyboard.press("Enter");
}

export async function start(page, { rating, side, warns }) {
  await page.fill("#rating", String(rating));
  await page.getByLabel(side, { exact: true }).check();
  await page.getByLabel("Warn me").setChecked(warns);
  await press(page, "Start the game");
}

export async function paste(page, pgn) {
  if (!(await page.isVisible("#opener"))) await fromMenu(page, "Open PGN");
  await page.fill("#pasted", pgn);
  await press(page, "Review it");
}

export async function savedPgn(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), fromMenu(page, "Save PGN")]);
  return buffer(await download.createReadStream());
}

/** Checks that nothing is wider than the screen, and leaves a picture of it. */
export async function look(page, name) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
  await page.screenshot({ path: join(import.meta.dirname, `../screenshots/${name}.png`) });
}
