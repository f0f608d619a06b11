// The review and the puzzles, in games whose truth is well known.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Pgn } from "../../js/src/rules.js";
import { DESKTOP, PHONE, gate, visit } from "./browser.js";
import { FOOLS_MATE, LEGAL, SCHOLARS_MATE, playing } from "./stored.js";
import {
  arrows, assertAccessible, clickOn, downloaded, drag, fill, has, heard, keys, look, on, onAll, paste, placement, pointAt, press, reload, shows,
  tap, text, texts, type,
} from "./user.js";

const stepTo = (page, san) => clickOn(page, `#review-moves button[value='${san}']`);

/** Notes each position that the board shows from now on. */
function film(page) {
  return on(page, "#board", (board) => {
    window.positions = [];
    new MutationObserver(() => window.positions.push(board.fen)).observe(board, { childList: true });
  });
}

const filmed = (page, start) => page.waitForFunction((start) => window.positions.some((fen) => fen.startsWith(start)), { polling: 50 }, start);

async function darken(page) {
  await page.evaluate(() => {
    document.documentElement.style.colorScheme = "dark";
    for (const rule of document.styleSheets[0].cssRules) if (rule.media?.mediaText.includes("dark")) rule.media.mediaText = "all";
  });
}

test("a pasted game is reviewed with reasons, purposes and praise, and its puzzles are solved", async (t) => {
  const page = await visit(t, DESKTOP);
  await paste(page, LEGAL);
  assert.match(await heard(page, /How the game went/), /Bxd1.*White won by checkmate/);
  await stepTo(page, "Nxe5");
  assert.match(await heard(page, /Nxe5 is brilliant/), /wins a pawn/);
  await keys(page, "ArrowRight", "ArrowRight");
  // Most players find this mate, so it earns no praise.
  await heard(page, /Bxf7\+ is the best move/);
  await keys(page, "ArrowLeft");
  assert.match(await heard(page, /5\.\.\. Bxd1 is a (mistake|blunder)/), /mate in 2.*dxe5 was best.*knight on e5/);
  await look(page, "desktop-review");
  await assertAccessible(page);
  await darken(page);
  await look(page, "desktop-dark");
  await assertAccessible(page);
  await film(page);
  await press(page, "Better line");
  await filmed(page, "rn1qkbnr/ppp2p1p/6p1/4p3/2B1P1b1");
  await keys(page, "Escape");

  await press(page, "Retry");
  await shows(page, "#goal", /Black to move and do better than 5\.\.\. Bxd1/);
  const count = Number(/of (\d+)/.exec(await heard(page, /Puzzle 1/))[1]);
  for (let skips = 1; !/mate in 2/.test(await text(page, "#goal")); skips++) {
    assert.ok(skips < count, "the mate in 2 is no puzzle");
    await press(page, "Skip");
  }
  await look(page, "desktop-puzzle");
  await assertAccessible(page);
  await drag(page, "a2a3");
  await heard(page, /Not quite/);
  await press(page, "Hint");
  await heard(page, /Hint 1/);
  await drag(page, "c4f7");
  await heard(page, /Right!/);
  assert.equal(await text(page, "#goal"), "White to move and mate in 2");
  await type(page, "Nd5");
  assert.doesNotMatch(await heard(page, /Solved!/), /last one/);
  await press(page, "Next puzzle");
  for (let skips = 1; !/Bxd1/.test(await text(page, "#goal")); skips++) {
    assert.ok(skips < count, "the skipped puzzle does not come again");
    await press(page, "Skip");
  }
});

test("a mistake is tried again until a good move is found", async (t) => {
  const page = await visit(t, PHONE, { stored: playing(SCHOLARS_MATE, "black", { screen: "review" }) });
  await heard(page, /How the game went/);
  await press(page, "Retry the mistakes");
  await shows(page, "#goal", /do better than 3\.\.\. Nf6/);
  await tap(page, "g8f6");
  assert.match(await heard(page, /Not quite/), /move of the game/);
  await tap(page, "a7a6");
  await shows(page, "#coach", /Qxf7#.*Try again|Try again.*Qxf7#/);
  await look(page, "phone-retry");
  await tap(page, "d8e7");
  assert.match(await heard(page, /Solved!/), /Right/);
});

test("a solved puzzle stays solved after a reload, until the user asks for it again", async (t) => {
  const page = await visit(t, PHONE, { stored: playing(SCHOLARS_MATE, "black", { screen: "puzzles" }) });
  const count = Number(/of (\d+)/.exec(await heard(page, /Puzzle 1/))[1]);
  const solve = async () => {
    await type(page, /do better/.test(await text(page, "#goal")) ? "Qe7" : "Qxf7");
    await heard(page, /Solved!/);
    await reload(page);
  };
  for (let number = 1; number <= count; number++) {
    await heard(page, new RegExp(`Puzzle ${number} of ${count}`));
    await solve();
  }
  await heard(page, /You have solved/);

  await press(page, "Back to the review");
  await heard(page, /How the game went/);
  await stepTo(page, "Nf6");
  await press(page, "Retry");
  await heard(page, /Puzzle 1/);
  await solve();
  await heard(page, /You have solved/);
  await press(page, "Start over");
  await heard(page, /Puzzle 1/);
  await solve();

  // The same blunder, made anew, is a new puzzle.
  await press(page, "Play");
  await press(page, "Take back");
  await type(page, "Nf6");
  await heard(page, /Are you sure/);
  await press(page, "Play it anyway");
  await shows(page, "#play-moves li:nth-child(7)", /./);
  await press(page, "Puzzles");
  await heard(page, /Puzzle 1/);
  assert.match(await text(page, "#goal"), /do better than 3\.\.\. Nf6/);
});

test("a click counts even if the review ends while the button is down", async (t) => {
  const models = gate();
  const page = await visit(t, DESKTOP, { stored: playing(SCHOLARS_MATE, "black", { screen: "review" }), modelsWaitFor: models });
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const finishing = new Promise((resolve) => (window.finishReview = resolve));
    Worker.prototype.postMessage = async function (job, ports) {
      if (job.name === "review" && job.values[1] === 6) await finishing;
      post.call(this, job, ports);
    };
  });
  await stepTo(page, "Nf6");
  models.open();
  await heard(page, /Nf6 is a blunder/);
  const boxes = () => onAll(page, "#coach button", (buttons) => buttons.map((button) => button.getBoundingClientRect().toJSON()));
  const before = await boxes();
  await pointAt(page, "Show me");
  await page.mouse.down();
  await page.evaluate(() => window.finishReview());
  await shows(page, "#coach-actions", /Retry/);
  assert.deepEqual((await boxes()).slice(0, -1), before);
  await page.mouse.up();
  await heard(page, /Nf6 4\. Qxf7#/);
});

test("only the user is you, and the review shows how the game ended", async (t) => {
  // Black could have taken the queen, and White then leaves it where it is.
  const pgn = "1. e4 Nf6 2. Qh5 a6 3. a3 1-0";
  const page = await visit(t, DESKTOP, { stored: playing(pgn, "white", { screen: "review" }) });
  await heard(page, /How the game went/);
  assert.equal(await text(page, "#outcome"), "You won by resignation.");
  await stepTo(page, "a6");
  assert.match(await heard(page, /a6 is a blunder/), /Black (could|missed)/);
  await stepTo(page, "a3");
  assert.match(await heard(page, /a3 is a blunder/), /your queen.*You won by resignation/i);

  // Nothing in another program's record says that Black resigned.
  await paste(page, "1. e4 1-0");
  await shows(page, "#outcome", /^White won\.$/);
});

test("a bad move with no tactical reason has a line to play through", async (t) => {
  const page = await visit(t, DESKTOP);
  await paste(page, "1. e4 e5 2. Na3 Nf6 3. Qe2 a5 4. h4 Ra6 *");
  await heard(page, /How the game went/);
  const bad = await onAll(page, "#review-moves :is(.inaccuracy, .mistake)", (buttons) => buttons.map(({ value }) => value));
  assert.ok(bad.length >= 3, `of five aimless moves, only these are bad: ${bad}`);
  for (const san of bad) {
    await stepTo(page, san);
    const [before, labels] = [await placement(page), await texts(page, "#coach-actions button")];
    assert.equal(labels[0], "Show me");
    await press(page, labels.includes("Better line") ? "Better line" : "Show me");
    const line = await text(page, "#coach-title");
    assert.match(line, /^\d\.+ \S+ .*\d\. \S+/);
    assert.ok(!line.split(" ").slice(0, 2).includes(san), line);
    await press(page, "Back to the game");
    assert.equal(await placement(page), before);
  }
});

test("the coach speaks the language that is chosen, and keeps to it", async (t) => {
  const page = await visit(t, DESKTOP, { stored: playing("1. e4 e5 2. Bc4 Nc6 3. Qh5 *", "black") });
  await fill(page, "#language", "de");
  await drag(page, "g8f6");
  assert.match(await heard(page, /Are you sure/), /Dxf7#/);
  await press(page, "Think again");
  await drag(page, "f7f6");
  assert.match(await heard(page, /isn’t possible/), /gefesselt/);
  await fill(page, "#language", "ru");
  await press(page, "Hint");
  assert.match(await heard(page, /Hint 1/), /[а-я]{4}/);
  await paste(page, FOOLS_MATE);
  assert.match(await heard(page, /How the game went/), /[а-я]{4}/);
  await stepTo(page, "g4");
  await fill(page, "#language", "es");
  await reload(page);
  assert.match(await heard(page, /g4 is a blunder/), /Dh4#/);
  assert.equal(await on(page, "#coach-comment", (words) => words.lang), "es");
  assert.match((await downloaded(page)).toString(), /Dh4#/);
});

test("markup in a PGN shows as text, beside the blunder's reason and arrows", async (t) => {
  const [name, event, comment] = ["<img src=x onerror=alert(1)>", "</dd><script>alert(2)</script>", "<b onclick=alert(3)>Oops</b> &amp;"];
  const page = await visit(t, PHONE);
  await paste(page, `[White "${name}"] [Event "${event}"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {${comment}} 4. Qxf7# 1-0`);
  assert.match(await heard(page, /How the game went/), /turned at move 3.*Nf6/);
  await stepTo(page, "Nf6");
  assert.match(await heard(page, /Nf6 is a blunder/), /mate in 1 with Qxf7#/);
  assert.ok((await arrows(page)).includes("danger h5f7"));
  assert.equal(await text(page, "#comment"), comment);
  assert.equal(await text(page, "#bottom-player b"), name);
  assert.ok((await texts(page, "#tags dd")).includes(event));
  assert.equal(await has(page, "main :is(img, script, [onclick])"), false);
  await page.evaluate(() => scrollTo(0, 0));
  await look(page, "phone-markup");
  await film(page);
  await press(page, "Show me");
  await filmed(page, "r1bqkb1r/pppp1Qpp");
  assert.equal(Pgn.fromBytes(await downloaded(page)).tag("White"), name);
});
