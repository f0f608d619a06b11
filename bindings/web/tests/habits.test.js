// The report on the games that the page has kept.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, visit } from "./browser.js";
import { SCHOLARS_MATE, sample } from "./stored.js";
import { assertAccessible, fromMenu, heard, look, press, shows, stored, text } from "./user.js";

/** The user has lost so many games to the scholar's mate, and is in the middle of another. */
function afterLosses(count, language = "en") {
  const { match, settings, user } = JSON.parse(sample(2));
  const game = (pgn) => ({ pgn, side: "black", opponent: match.opponent, isRated: true });
  const earlier = Array.from({ length: count }, (_, day) => game(`[Date "2025.01.${10 + day}"] ${SCHOLARS_MATE}`));
  return JSON.stringify({ version: 2, screen: "play", settings: { ...settings, language }, user, match: game("1. d4 *"), earlier });
}

async function openReport(page) {
  await fromMenu(page, "Your games");
  await press(page, "Report");
}

test("the report reviews the finished games, and leads to a position to train with", async (t) => {
  const page = await visit(t, PHONE, { stored: afterLosses(10) });
  await openReport(page);
  await shows(page, "#habits-lines", /A report on 10 games/);
  assert.match(await text(page, "#habits-lines"), /As Black: 0 won, 0 drawn, 10 lost[^]*What to train next[^]*king safety/);
  await assertAccessible(page);
  await look(page, "phone-report");
  const { match, earlier } = await stored(page);
  assert.ok(earlier.every(({ pgn }) => pgn.includes("BlackAccuracy")) && !match.pgn.includes("BlackAccuracy"));
  await press(page, "Game 1, move 3: you played Nf6");
  await heard(page, /3\.\.\. ?Nf6 is a blunder/);
  assert.equal((await stored(page)).studied, 9);
});

test("the report says when there are too few games, in the coach's language, and play goes on after it", async (t) => {
  const page = await visit(t, PHONE, { stored: afterLosses(1, "de") });
  await openReport(page);
  await shows(page, "#habits-lines", /zu wenige Partien/);
  await press(page, "Close");
  await heard(page, /Your move/);

  const newcomer = await visit(t, PHONE, { stored: afterLosses(0) });
  await openReport(newcomer);
  await shows(newcomer, "#habits-status", /Finish a game first/);
});
