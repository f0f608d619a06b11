// Opening and saving, with and without a review.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, gate, visit } from "./browser.js";
import { FOOLS_MATE, SCHOLARS_MATE, VERSION_1, VERSION_1_PLACEMENT, playing } from "./stored.js";
import {
  assertAccessible, chooseFile, clickOn, downloaded, fill, focused, fromMenu, heard, look, paste, placement, press, reload, shows, stored, text,
  texts, value,
} from "./user.js";

const verdictsIn = (pgn) => pgn.toString().match(/class=/g)?.length ?? 0;

test("a Latin-1 file shows right, and is saved in its own bytes", async (t) => {
  const page = await visit(t, DESKTOP);
  await chooseFile(page, Buffer.from('[White "Hübner"] 1. e4 {schön} *', "latin1"));
  await heard(page, /How the game went/);
  await reload(page);
  await heard(page, /How the game went/);
  assert.equal(await text(page, "#bottom-player b"), "Hübner");
  assert.match((await downloaded(page)).toString("latin1"), /"Hübner".*schön/s);
});

test("a game keeps the encoding of its file, until the coach needs letters that it lacks", async (t) => {
  const page = await visit(t, DESKTOP);
  // This is Windows-1250. The second game alone would pass for Latin-1, as "Plzeò".
  const file = '[White "Dvo\xf8\xe1k"] 1. d4 {P\xf8\xedli\x9a \x9elu\x9dou\xe8k\xfd k\xf9\xf2 \xfap\xecl \xef\xe1belsk\xe9 \xf3dy} *\n\n[White "Plze\xf2"] 1. c4 *\n';
  await chooseFile(page, Buffer.from(file, "latin1"));
  await shows(page, "#found-games", /Dvořák/);
  await press(page, "2. Plzeň");
  await heard(page, /How the game went/);
  await reload(page);
  await shows(page, "#bottom-player b", /^Plzeň$/);
  assert.match((await downloaded(page)).toString("latin1"), /"Plze\xf2"/);
  await fill(page, "#language", "ru");
  assert.match((await downloaded(page)).toString(), /"Plzeň".*[а-я]{4}/s);
  await reload(page);
  await shows(page, "#bottom-player b", /^Plzeň$/);
  await fromMenu(page, "Your games");
  assert.match(await text(page, "#kept-games"), /Plzeň/);
});

test("Save waits for the verdicts, or says that some are missing", async (t) => {
  const models = gate();
  const page = await visit(t, DESKTOP, { stored: playing(FOOLS_MATE, "white", { screen: "review" }), modelsWaitFor: models });
  const early = await downloaded(page, async () => {
    await press(page, "Save PGN");
    await press(page, "Play");
  });
  assert.match(early.toString(), /Qh4#/);
  assert.match(await text(page, "#notice"), /only the verdicts so far: 0 of 4/);

  await press(page, "Review");
  const whole = await downloaded(page, async () => {
    await press(page, "Save PGN");
    await shows(page, "#notice", /as soon as the review is done/);
    models.open();
  });
  assert.equal(verdictsIn(whole), 4);
  await press(page, "Puzzles");
  await reload(page);
  await heard(page, /puzzle|Puzzle/);
  assert.deepEqual(await downloaded(page), whole);
});

test("a review goes on where it was after a reload or from its file, with each verdict once", async (t) => {
  const page = await visit(t, DESKTOP);
  await paste(page, SCHOLARS_MATE.replace("Nf6", "Nf6 {My own words.}"));
  await heard(page, /How the game went/);
  await clickOn(page, "#review-moves button[value=Nf6]");
  const said = await heard(page, /Nf6 is a blunder/);
  const whole = (await downloaded(page)).toString();
  await reload(page);
  assert.equal(await heard(page, /Nf6 is a blunder/), said);
  assert.equal(await text(page, "#comment"), "My own words.");
  assert.equal((await stored(page)).opened.pgn, whole);

  // This review was broken off after three moves. No search would score 1. e4 so, which shows that none is repeated.
  const begun = whole.slice(0, whole.indexOf("2... Nc6")).replace(/score=-?\d+/, "score=77") + "2... Nc6 3. Qh5 Nf6 {My own words.} 4. Qxf7# 1-0";
  await chooseFile(page, begun);
  await heard(page, /How the game went/);
  await clickOn(page, "#review-moves button[value=Nf6]");
  await heard(page, /Nf6 is a blunder/);
  assert.equal(await text(page, "#comment"), "My own words.");
  const finished = (await downloaded(page)).toString();
  assert.match(finished, /played=e2e4\S* score=77/);
  assert.deepEqual([verdictsIn(finished), finished.match(/Blunder\./g).length], [7, 1]);
});

test("a bad PGN is refused with its cause, and a file's games stay listed", async (t) => {
  const page = await visit(t, PHONE, { stored: VERSION_1 });
  for (const [pgn, cause] of [["1. e4 e5 2. Ke3 *", /Ke3/], ['[White "A"] *', /no moves/], ["1. e4 -- 2. d4 *", /null move/], ["", /no game/]]) {
    await paste(page, pgn);
    await shows(page, "#open-status", cause);
    assert.equal(await value(page, "#pasted"), pgn);
  }
  assert.equal(await placement(page), VERSION_1_PLACEMENT);

  const labels = ["1. <i>A</i> – Black · 1999.05 · 1–0", "2. B – Black · unfinished"];
  await chooseFile(page, '[White "<i>A</i>"] [Date "1999.05.??"] 1. d4 1-0\n\n[White "B"] [Date "????.??.??"] 1. c4 *\n');
  await shows(page, "#found-games", /B – Black/);
  await press(page, "Review it");
  assert.match(await text(page, "#open-status"), /Pick one/);
  assert.deepEqual(await texts(page, "#found-games button"), labels);
  await look(page, "phone-open");
  await assertAccessible(page);
  await press(page, labels[1]);
  await heard(page, /How the game went/);
  assert.deepEqual(await texts(page, "#review-moves button"), ["c4"]);
  await fromMenu(page, "Open PGN");
  assert.equal(await focused(page), labels[1]);
  await press(page, labels[0]);
  assert.deepEqual(await texts(page, "#review-moves button"), ["d4"]);

  await press(page, "Play");
  await press(page, "Review");
  assert.deepEqual(await texts(page, "#review-moves button"), ["e4", "e5", "Bc4", "Nc6", "Qh5"]);
});
