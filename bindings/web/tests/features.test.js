// Each feature, in a position whose truth is well known.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Pgn } from "../../js/src/index.js";
import { DESKTOP, PHONE, address, visit } from "./browser.js";
import { arrows, drag, fromMenu, heard, look, paste, placement, press, savedPgn, tap, type } from "./user.js";

/** The user has Black after 1. e4 e5 2. Bc4 Nc6 3. Qh5, and has opened the fool's mate. */
const VERSION_1 = readFileSync(new URL("saved/version-1.json", import.meta.url), "utf8");
const VERSION_1_PLACEMENT = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR";
/** Légal's mate, Paris 1750. By taking the queen, Black allows a mate in 2. */
const LEGAL = '[White "Légal"] [Black "Saint Brie"] 1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0';

const storedWith = (pgn, side) => JSON.stringify({ ...JSON.parse(VERSION_1), match: { ...JSON.parse(VERSION_1).match, pgn, side } });

test("a stored game of version 1 goes on, with a reason for a bad or illegal move", async (t) => {
  const page = await visit(t, PHONE, { stored: VERSION_1 });
  await heard(page, /Your move/);
  assert.equal(await placement(page), VERSION_1_PLACEMENT);
  assert.match(await page.innerText("#top-player"), /libchess \(850\)/);
  await press(page, "Review");
  await heard(page, /How the game went/);
  assert.equal(await page.innerText("#bottom-player b"), "Fool");
  await press(page, "Puzzles");
  assert.match(await heard(page, /Puzzle 1 of 1/), /Black to move and mate in 1/);
  await fromMenu(page, "New game");
  assert.deepEqual([await page.inputValue("#rating"), await page.inputValue("#style")], ["850", "solid"]);
  await press(page, "Play");

  await tap(page, "f7f6");
  assert.match(await heard(page, /isn’t possible/), /pinned/);
  await tap(page, "g8f6");
  assert.match(await heard(page, /Are you sure/), /Qxf7#/);
  assert.deepEqual(await arrows(page), ["danger h5f7"]);
  await look(page, "phone-warning");
  await press(page, "Think again");
  assert.equal(await placement(page), VERSION_1_PLACEMENT);

  await tap(page, "g7g6");
  await page.waitForSelector("#play-moves li:nth-child(7)");
  await press(page, "Take back");
  assert.equal(await placement(page), VERSION_1_PLACEMENT);
  await press(page, "Resign");
  await press(page, "Yes, resign");
  await page.reload();
  assert.match(await heard(page, /You lost/), /You resigned/);
  await press(page, "Review");
  assert.equal(await page.innerText("#bottom-player b"), "You");
});

test("a stored game of either version shows a name that is not ASCII", async (t) => {
  const asText = JSON.stringify({ ...JSON.parse(VERSION_1), screen: "review", opened: '[White "Hübner"] 1. e4 *' });
  for (const stored of [asText, readFileSync(new URL("saved/version-2.json", import.meta.url), "utf8")]) {
    const page = await visit(t, DESKTOP, { stored });
    await heard(page, /How the game went/);
    assert.equal(await page.innerText("#bottom-player b"), "Hübner");
  }
});

test("a Latin-1 file shows right, and is saved in its own bytes", async (t) => {
  const page = await visit(t, DESKTOP);
  await heard(page, /Choose/);
  await fromMenu(page, "Open PGN");
  const buffer = Buffer.from('[White "Hübner"] 1. e4 {schön} *', "latin1");
  await page.setInputFiles("#file", { name: "old.pgn", mimeType: "text/plain", buffer });
  await heard(page, /How the game went/);
  await page.reload();
  await heard(page, /How the game went/);
  assert.equal(await page.innerText("#bottom-player b"), "Hübner");
  assert.match((await savedPgn(page)).toString("latin1"), /"Hübner".*schön/s);
});

test("hints come in three steps, and the keyboard alone plays and promotes", async (t) => {
  const page = await visit(t, DESKTOP, { stored: storedWith('[SetUp "1"] [FEN "6k1/1P3ppp/8/8/8/8/8/K7 w - - 0 1"] *', "white") });
  await press(page, "Hint");
  assert.doesNotMatch(await heard(page, /Hint 1 of 3/), /b7|b8/);
  await press(page, "Hint");
  assert.match(await heard(page, /Hint 2 of 3/), /pawn on b7/);
  assert.deepEqual(await arrows(page), []);
  await press(page, "Hint");
  assert.match(await heard(page, /Hint 3 of 3/), /b8=[QR]#/);
  assert.deepEqual(await arrows(page), ["good b7b8"]);

  await type(page, "Qh5");
  await heard(page, /isn’t possible/);
  await page.focus("#save");
  for (const key of ["Tab", "Control+Home", "ArrowRight", "ArrowDown", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await heard(page, /Promotion/);
  await look(page, "desktop-promotion");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await heard(page, /You won/);
  assert.equal(await placement(page), "1R4k1/5ppp/8/8/8/8/8/K7");
});

test("a pasted game is reviewed, and its puzzle is solved", async (t) => {
  const page = await visit(t, DESKTOP);
  await heard(page, /Choose/);
  await paste(page, LEGAL);
  await heard(page, /How the game went/);
  await page.click("#review-moves button[value='Bxf7+']");
  await page.keyboard.press("ArrowLeft");
  assert.match(await heard(page, /5\.\.\. Bxd1 is a (mistake|blunder)/), /mate in 2/);
  await look(page, "desktop-review");
  await press(page, "Puzzles");
  while (!/mate in 2/.test(await heard(page, /Puzzle \d/))) {
    const [, number, count] = /(\d+) of (\d+)/.exec(await page.innerText("#coach-title"));
    assert.notEqual(number, count, "the mate in 2 is no puzzle");
    await press(page, "Skip");
  }
  await look(page, "desktop-puzzle");
  await drag(page, "a2a3");
  await heard(page, /Not quite/);
  await drag(page, "c4f7");
  await heard(page, /Right!/);
  await type(page, "Nd5");
  await heard(page, /Solved!/);
});

test("markup in a PGN shows as text, beside the blunder's reason and arrows", async (t) => {
  const [name, event, comment] = ["<img src=x onerror=alert(1)>", "</dd><script>alert(2)</script>", "<b onclick=alert(3)>Oops</b> &amp;"];
  const page = await visit(t, PHONE);
  await heard(page, /Choose/);
  await paste(page, `[White "${name}"] [Event "${event}"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {${comment}} 4. Qxf7# 1-0`);
  assert.match(await heard(page, /How the game went/), /turning point was 3\.\.\. Nf6/);
  await press(page, "See that move");
  assert.match(await heard(page, /Nf6 is a blunder/), /mate in 1 with Qxf7#/);
  assert.ok((await arrows(page)).includes("danger h5f7"));
  assert.equal(await page.innerText("#comment"), comment);
  assert.equal(await page.textContent("#bottom-player b"), name);
  assert.ok((await page.locator("#tags dd").allTextContents()).includes(event));
  assert.equal(await page.locator("main :is(img, script, [onclick])").count(), 0);
  await page.evaluate(() => scrollTo(0, 0));
  await look(page, "phone-markup");
  await press(page, "Show me");
  await page.waitForFunction(() => document.querySelector("#board").fen.startsWith("r1bqkb1r/pppp1Qpp"));
  assert.equal(Pgn.fromBytes(await savedPgn(page)).tag("White"), name);
});

test("a bad PGN is refused with its cause, and a file's games are listed", async (t) => {
  const page = await visit(t, PHONE, { stored: VERSION_1 });
  await heard(page, /Your move/);
  for (const [pgn, cause] of [["1. e4 e5 2. Ke3 *", /Ke3/], ["", /no game/], ['[White "A"] *', /no moves/], ["1. e4 -- 2. d4 *", /null move/]]) {
    await paste(page, pgn);
    await page.locator("#open-error", { hasText: cause }).waitFor();
    assert.equal(await page.inputValue("#pasted"), pgn);
  }
  assert.equal(await placement(page), VERSION_1_PLACEMENT);
  const buffer = Buffer.from('[White "<i>A</i>"] 1. d4 *\n\n[White "B"] 1. c4 *\n');
  await page.setInputFiles("#file", { name: "two.pgn", mimeType: "text/plain", buffer });
  await page.getByRole("button", { name: "1. <i>A</i> – Black" }).waitFor();
  await look(page, "phone-open");
  await press(page, "2. B – Black");
  await heard(page, /How the game went/);
  assert.deepEqual(await page.locator("#review-moves button").allTextContents(), ["c4"]);
});

test("the page answers while the worker does not", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (context) => context.route("**/worker.js", (route) => held.then(() => route.continue()));
  const page = await visit(t, DESKTOP, { stored: storedWith("1. e4 e5 2. Nf3 *", "white"), prepare });
  await heard(page, /thinking/);
  await press(page, "Take back");
  await heard(page, /Your move/);
  await press(page, "Review");
  await press(page, "Next move");
  assert.match(await heard(page, /1\. ?e4$/), /not got here yet/);
  release();
  await heard(page, /e4 is/);
  await press(page, "Play");
  assert.deepEqual(await page.locator("#play-moves li").allTextContents(), ["e4", "e5"]);
});

test("what is stored is never overwritten by a page that cannot read it, or is behind", async (t) => {
  const page = await visit(t, DESKTOP);
  await heard(page, /Choose/);
  const store = (text) => page.evaluate((text) => localStorage.setItem("libchess-web", text), text);
  for (const [text, cause] of [['{"version":3}', /version 3/], [storedWith("1. e5 *", "white"), /e5/]]) {
    await store(text);
    await page.reload();
    await heard(page, /Choose/);
    assert.match(await page.innerText("#notice"), cause);
    assert.equal(await page.evaluate(() => localStorage.getItem("libchess-web-unreadable")), text);
  }

  const second = await page.context().newPage();
  await second.goto(address);
  await heard(second, /Choose/);
  await press(second, "Start the game");
  await press(page, "Continue it here");
  await heard(page, /Your move/);
});
