// What the page keeps: the game, the earlier games, and what older versions stored.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Rater, readGames } from "../../js/src/index.js";
import { DESKTOP, PHONE, address, newTab, visit } from "./browser.js";
import { VERSION_1, VERSION_1_PLACEMENT, playing, sample } from "./stored.js";
import {
  arrows, assertAccessible, downloaded, fill, fromMenu, heard, look, moves, placement, press, reload, shows, stored, tap, text, texts, type,
  until, value,
} from "./user.js";

test("a stored game of version 1 goes on, with a reason for a bad or illegal move", async (t) => {
  const page = await visit(t, PHONE, { stored: VERSION_1 });
  await heard(page, /Your move/);
  assert.equal(await placement(page), VERSION_1_PLACEMENT);
  assert.match(await text(page, "#top-player"), /libchess \(850\)/);
  await fromMenu(page, "Your games");
  await press(page, "Review: Fool");
  await heard(page, /How the game went/);
  assert.equal(await text(page, "#bottom-player b"), "Fool");
  await fromMenu(page, "New game");
  assert.deepEqual([await value(page, "#rating"), await value(page, "#style")], ["850", "solid"]);
  await press(page, "Back to your game");

  await tap(page, "f7f6");
  assert.match(await heard(page, /isn’t possible/), /pinned/);
  await tap(page, "g8f6");
  assert.match(await heard(page, /Are you sure/), /Qxf7#/);
  assert.deepEqual(await arrows(page), ["danger h5f7"]);
  await look(page, "phone-warning");
  await press(page, "Think again");
  assert.equal(await placement(page), VERSION_1_PLACEMENT);

  await tap(page, "g7g6");
  await until(page, () => document.querySelector("#play-moves li:nth-child(7)"));
  await press(page, "Take back");
  assert.equal(await placement(page), VERSION_1_PLACEMENT);
  await press(page, "Resign");
  await press(page, "Yes, resign");
  await reload(page);
  assert.match(await heard(page, /You lost/), /You resigned/);
  await press(page, "Review");
  assert.equal(await text(page, "#bottom-player b"), "You");
});

test("a stored game of version 1 shows a name that is not ASCII", async (t) => {
  const page = await visit(t, DESKTOP, { stored: JSON.stringify({ ...JSON.parse(VERSION_1), screen: "review", opened: '[White "Hübner"] 1. e4 *' }) });
  await heard(page, /How the game went/);
  assert.equal(await text(page, "#bottom-player b"), "Hübner");
});

test("all that version 2 stored is there", async (t) => {
  const page = await visit(t, DESKTOP, { stored: sample(2) });
  assert.match(await heard(page, /g4 is a blunder/), /Dh4#/);
  assert.equal(await text(page, "#bottom-player b"), "Hübner");
  await fromMenu(page, "Your games");
  assert.match(await text(page, "#user-rating"), /about \d+/);
  await press(page, "Review: You");
  assert.match(await heard(page, /g4 is a blunder/), /Black won by resignation/);
  await press(page, "Play");
  await heard(page, /Are you sure/);
  await press(page, "Resign");
  await press(page, "Yes, resign");
  await page.waitForFunction(() => JSON.parse(localStorage.getItem("libchess-web")).match.isRated, { polling: 100 });
  assert.notEqual((await stored(page)).user.rater, JSON.parse(sample(2)).user.rater);
});

test("a new game keeps the old one, which can be continued, saved and deleted", async (t) => {
  const page = await visit(t, PHONE, { stored: VERSION_1 });
  await fromMenu(page, "New game");
  await look(page, "phone-new-game");
  await press(page, "Start the game");
  await tap(page, "d2d4");
  await until(page, () => document.querySelector("#play-moves li:nth-child(2)"));
  await reload(page);
  await heard(page, /Your move/);
  await fromMenu(page, "Your games");
  const old = "libchess (850) – You · 2026.12.29 · unfinished";
  const labels = await texts(page, "#kept-games span");
  assert.match(labels[0], /^You – libchess \(850\) · \d{4}\.\d\d\.\d\d · unfinished$/);
  assert.deepEqual(labels.slice(1), [old, "Opened: Fool – Black · 0–1"]);
  await look(page, "phone-games");
  await assertAccessible(page);
  const firstMoves = [];
  for await (const record of readGames(await downloaded(page, () => press(page, "Save all")))) firstMoves.push(record.game().history()[0]);
  assert.deepEqual(firstMoves, ["d4", "e4"]);

  await press(page, `Continue: ${old}`);
  assert.deepEqual(await moves(page), ["e4", "e5", "Bc4", "Nc6", "Qh5"]);
  await fromMenu(page, "Your games");
  for (const [isSure, count] of [[false, 3], [true, 2]]) {
    await page.evaluate((isSure) => (window.confirm = () => isSure), isSure);
    await press(page, "Delete: You");
    assert.equal((await texts(page, "#kept-games li")).length, count);
  }
  assert.deepEqual((await stored(page)).earlier, []);
  assert.equal(await placement(page), VERSION_1_PLACEMENT);
});

/** Resigns, and returns the user's rating once it differs from `before`. */
async function lose(page, before) {
  await press(page, "Resign");
  await press(page, "Yes, resign");
  await page.waitForFunction((before) => JSON.parse(localStorage.getItem("libchess-web")).user?.rater !== before, { polling: 100 }, before?.rater);
  return (await stored(page)).user;
}

test("a game of one move gives no rating, and leaves the opponent as it was", async (t) => {
  const page = await visit(t, DESKTOP);
  await press(page, "Start the game");
  await type(page, "e4");
  await shows(page, "#play-moves li:nth-child(2)", /./);
  await lose(page);
  await reload(page);
  await heard(page, /You lost/);
  await fromMenu(page, "Your games");
  assert.doesNotMatch(await text(page, "#user-rating"), /\d/);
  await press(page, "Close");
  await press(page, "New game");
  assert.equal(await value(page, "#rating"), "600");
});

test("the opponent follows the user's rating, which takes in each game once", async (t) => {
  // White has given away a rook, a bishop and the queen, in spite of help.
  const pgn = "1. a4 e5 2. Ra3 Bxa3 3. h4 d5 4. e3 Nf6 5. Ba6 Nxa6 6. Qg4 Bxg4 7. f3 Be6 8. g4 Bd6 9. Rh2 O-O 10. b4 Nxb4 *";
  const match = { pgn, side: "white", opponent: { rating: 100, style: "balanced", seed: 1 }, hadHelp: true };
  const settings = { rating: 100, follows: true, style: "balanced", side: "white", warns: true, language: "en" };
  const page = await visit(t, DESKTOP, { stored: JSON.stringify({ version: 2, screen: "play", settings, match, earlier: [] }) });
  const playAndLose = async (before) => {
    await press(page, "Start the game");
    await type(page, "a4");
    await shows(page, "#play-moves li:nth-child(2)", /./);
    return lose(page, before);
  };
  // Whoever loses to a beginner is rated as one.
  const first = await lose(page);
  assert.ok(first.rating < 600, `${first.rating}`);
  await press(page, "Take back");
  await lose(page);
  await reload(page);
  await shows(page, "#opening", /Ware/);
  await press(page, "New game");
  assert.deepEqual((await stored(page)).user, first);
  await look(page, "desktop-follows");

  const second = await playAndLose(first);
  const { rating } = (await stored(page)).match.opponent;
  assert.ok(rating !== 100 && Math.abs(rating - first.rating) <= 25, `${rating} does not follow ${first.rating}`);
  assert.ok(second.rating < first.rating);
  assert.equal(Rater.fromText(second.rater).estimate().results, 2);

  await press(page, "New game");
  await fill(page, "#rating", "2000");
  await press(page, "Start the game");
  assert.match(await text(page, "#top-player"), /\(2000\)/);
  await press(page, "Hint");
  await type(page, "a4");
  await shows(page, "#play-moves li:nth-child(2)", /./);
  const { moves, results } = Rater.fromText((await lose(page, second)).rater).estimate();
  assert.deepEqual({ moves, results }, { moves: 12, results: 2 });
});

test("old games lose their reviews and nothing else, so that the storage holds many", async (t) => {
  const { earlier: [reviewed], ...rest } = JSON.parse(sample(2));
  const page = await visit(t, DESKTOP, { stored: JSON.stringify({ ...rest, screen: "setup", earlier: Array(25).fill(reviewed) }) });
  await press(page, "Start the game");
  const { earlier } = await stored(page);
  assert.deepEqual([earlier.length, earlier[19]], [26, reviewed]);
  assert.match(earlier[20].pgn, /\[Date "2026.12.28"\].*\[Ending "resignation"\].*\n1\. f3 e5 2\. g4 0-1\n/s);
});

test("what is stored is never overwritten by a page that cannot read it, or is behind", async (t) => {
  let page;
  for (const [stored, cause] of [['{"version":3}', /version 3/], [playing("1. e5 *"), /e5/]]) {
    page = await visit(t, DESKTOP, { stored });
    await heard(page, /Choose/);
    assert.match(await text(page, "#notice"), cause);
    assert.equal(await page.evaluate(() => localStorage.getItem("libchess-web-unreadable")), stored);
  }
  await assertAccessible(page);

  const second = await newTab();
  await second.setViewport(DESKTOP);
  await second.goto(address);
  await heard(second, /Choose/);
  await press(second, "Start the game");
  await second.close();
  await page.bringToFront();
  await Promise.all([page.waitForNavigation(), press(page, "Continue it here")]);
  await heard(page, /Your move/);
});
