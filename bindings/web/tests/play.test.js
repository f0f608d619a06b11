// The questions and the buttons of a game, which never cost the user a move.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Pgn } from "../../js/src/rules.js";
import { DESKTOP, PHONE, SMALL_PHONES, gate, visit } from "./browser.js";
import { SCHOLARS_MATE, playing } from "./stored.js";
import {
  arrows, assertAccessible, centres, clickOn, doubleTap, drag, fill, focus, focused, fromMenu, heard, keys, look, moves, on, onAll, placement,
  press, reload, shows, tap, type, until,
} from "./user.js";

const KNIGHTS_OUT = ["e4", "e5", "Nf3", "Nc6"];
/** White can give the bishop away on a6, or promote by taking on a8. */
const BEFORE_PROMOTION = ["e4", "d5", "exd5", "c6", "dxc6", "Nf6", "cxb7", "Nbd7"];
const after = (moves) => playing(`${moves.join(" ")} *`);

const QUESTIONS = [
  { title: /Are you sure/, raise: (page) => tap(page, "d1g4"), safe: "Think again" },
  { title: /Promotion/, raise: (page) => tap(page, "b7a8"), safe: "Cancel" },
  { title: /Give up/, raise: (page) => press(page, "Resign"), safe: "Play on" },
];

test("Take back returns the warned piece, even after a reload, and then the move before", async (t) => {
  const page = await visit(t, DESKTOP, { stored: after(KNIGHTS_OUT) });
  const before = await placement(page);
  await drag(page, "f1a6");
  assert.match(await heard(page, /Are you sure/), /bishop on a6/);
  await reload(page);
  await heard(page, /Are you sure/);
  assert.deepEqual(await arrows(page), ["danger b7a6"]);
  await look(page, "desktop-warning");
  await assertAccessible(page);
  await press(page, "Take back");
  assert.equal(await placement(page), before);
  assert.deepEqual(await moves(page), KNIGHTS_OUT);
  await press(page, "Take back");
  assert.deepEqual(await moves(page), ["e4", "e5"]);
});

test("each question is left by Take back, Escape or a double tap, with the game as it was", async (t) => {
  const page = await visit(t, PHONE, { stored: after(BEFORE_PROMOTION) });
  const before = await placement(page);
  for (const { title, raise, safe } of QUESTIONS) {
    for (const leave of [() => doubleTap(page, "Take back"), () => keys(page, "Escape"), () => doubleTap(page, safe)]) {
      await raise(page);
      await heard(page, title);
      await leave();
      await heard(page, /Your move/);
      assert.deepEqual([await placement(page), await moves(page)], [before, BEFORE_PROMOTION]);
      assert.ok(await page.evaluate(() => document.activeElement !== document.body), `the focus is lost after ${title}`);
    }
  }

  await doubleTap(page, "Resign");
  await heard(page, /Give up/);
  // Its place is taken by New game.
  await doubleTap(page, "Yes, resign");
  await heard(page, /You lost/);
  await press(page, "Take back");
  await reload(page);
  await heard(page, /Your move/);
  assert.deepEqual(await moves(page), BEFORE_PROMOTION);

  await tap(page, "b7a8");
  await doubleTap(page, "Queen");
  await until(page, () => document.querySelectorAll("#play-moves li").length > 8);
  assert.deepEqual((await moves(page)).slice(0, 9), [...BEFORE_PROMOTION, "bxa8=Q"]);
});

test("the focus comes back from a question and from a dialog", async (t) => {
  const page = await visit(t, PHONE, { stored: after(KNIGHTS_OUT) });
  await focus(page, "#resign");
  await keys(page, "Enter");
  assert.equal(await focused(page), "Play on");
  await keys(page, "Enter");
  assert.equal(await focused(page), "resign");
  await type(page, "Ba6");
  await heard(page, /Are you sure/);
  await keys(page, "Escape");
  assert.equal(await focused(page), "typed");
  for (const dialog of ["Open PGN", "Your games"]) {
    await fromMenu(page, dialog);
    await keys(page, "Escape");
    await page.waitForFunction(() => ["menu", "coach"].includes(document.activeElement.id));
  }
});

const outOfSight = (page, selector) =>
  onAll(page, selector, (elements) =>
    elements.flatMap((element) => {
      const { top, left, bottom, right } = element.getBoundingClientRect();
      return top < 0 || left < 0 || Math.round(bottom) > innerHeight || right > innerWidth ? [element.id || element.textContent] : [];
    }),
  );

for (const device of SMALL_PHONES) {
  test(`at ${device.width} by ${device.height}, the buttons are in sight below the form, the story and a verdict`, async (t) => {
    const models = gate();
    const page = await visit(t, device, { stored: playing(SCHOLARS_MATE, "black", { screen: "setup" }), modelsWaitFor: models });
    await until(page, () => document.querySelector("#downloaded").value > 0.4);
    await look(page, `phone-${device.width}-setup`);
    assert.deepEqual(await outOfSight(page, "#setup > button, #downloaded"), []);
    const [bar, tab] = await onAll(page, "#download, #to-play", ([tab, bar]) => [bar.getBoundingClientRect().bottom, tab.offsetTop]);
    assert.ok(bar <= tab, "the download covers something");
    models.open();
    await fill(page, "#language", "de");
    for (const [button, title] of [["Review", /How the game went/], ["Next mistake", /Nf6 is a blunder/]]) {
      await press(page, button);
      await heard(page, title);
      assert.deepEqual(await outOfSight(page, "#board, #steps button, #coach button"), []);
    }
    await look(page, `phone-${device.width}-verdict`);
    await assertAccessible(page);
  });

  test(`at ${device.width} by ${device.height}, the board and the buttons are in sight at each question`, async (t) => {
    const page = await visit(t, device, { stored: after(BEFORE_PROMOTION) });
    const places = () => onAll(page, "#play-buttons button", (buttons) => buttons.map(({ offsetTop, offsetLeft }) => [offsetTop, offsetLeft]));
    const before = await places();
    for (const { title, raise, safe } of [...QUESTIONS, { ...QUESTIONS[0], raise: (page) => type(page, "Qg4") }]) {
      await raise(page);
      await heard(page, title);
      assert.deepEqual([await outOfSight(page, "#board, #play-buttons button, #coach button"), await places()], [[], before]);
      if (raise === QUESTIONS[0].raise) await look(page, `phone-${device.width}`);
      await press(page, safe);
    }
  });
}

test("a draw stays on offer until a move is made", async (t) => {
  const game = Pgn.fromBytes(`${BEFORE_PROMOTION.join(" ")} *`).game();
  game.offerDraw("black");
  const page = await visit(t, PHONE, { stored: playing(Pgn.fromGame(game).text()) });
  const isOffered = () => shows(page, "#coach-actions", /Accept the draw/);
  await press(page, "Hint");
  await heard(page, /Hint 1/);
  await isOffered();
  await tap(page, "a1a5");
  await heard(page, /isn’t possible/);
  await isOffered();
  for (const { title, raise, safe } of QUESTIONS) {
    await raise(page);
    await heard(page, title);
    await press(page, safe);
    await isOffered();
  }
  await press(page, "Review");
  await heard(page, /How the game went/);
  await press(page, "Play");
  await reload(page);
  await isOffered();
  await press(page, "Accept the draw");
  await heard(page, /a draw/);
  await press(page, "Take back");
  await heard(page, /Your move/);
  assert.deepEqual(await moves(page), BEFORE_PROMOTION);
});

test("the board is played on before the models have arrived, and their download shows", async (t) => {
  const models = gate();
  const page = await visit(t, PHONE, { modelsWaitFor: models });
  await press(page, "Start the game");
  await tap(page, "e2e5");
  assert.match(await heard(page, /isn’t possible/), /pawn/);
  await tap(page, "d2d4");
  await press(page, "Take back");
  await tap(page, "e2e4");
  assert.match(await heard(page, /thinking/), /downloaded/);
  await press(page, "Resign");
  await press(page, "Play on");
  await reload(page);
  await heard(page, /thinking/);
  assert.equal(await placement(page), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR");
  await until(page, () => Math.abs(document.querySelector("#downloaded").value - 0.5) < 0.05);
  await look(page, "phone-download");
  const corners = await centres(page, "a1h8");
  await assertAccessible(page);
  models.open();
  await heard(page, /Your move/);
  assert.equal((await moves(page))[0], "e4");
  assert.equal(await on(page, "#download", (bar) => bar.checkVisibility()), false);
  assert.deepEqual(await centres(page, "a1h8"), corners);
});

test("a move on the first screen starts the game, for a user who has chosen White", async (t) => {
  const page = await visit(t, DESKTOP);
  await clickOn(page, "[name=side][value=either]");
  await drag(page, "d2d4");
  await clickOn(page, "[name=side][value=white]");
  await drag(page, "e2e5");
  await heard(page, /isn’t possible/);
  await assertAccessible(page);
  await drag(page, "e2e4");
  await shows(page, "#play-moves li:nth-child(2)", /./);
  assert.equal((await moves(page))[0], "e4");
});

test("a download that breaks off is reported, and costs no move", async (t) => {
  const models = gate();
  const page = await visit(t, DESKTOP, { stored: after(KNIGHTS_OUT), modelsWaitFor: models, mayLog: /could not be downloaded|ReadableStream/ });
  await drag(page, "f1b5");
  models.open("cut short");
  assert.match(await heard(page, /went wrong/), /could not be downloaded/);
  await Promise.all([page.waitForNavigation(), press(page, "Reload")]);
  await shows(page, "#play-moves", /Bb5/);
});

test("a page that is left ends its worker, and plays on after Back", async (t) => {
  const page = await visit(t, DESKTOP, { stored: after(KNIGHTS_OUT) });
  const send = (type) => page.evaluate((type) => void setTimeout(() => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))), type);
  await page.evaluate(() => {
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () {
      window.hasEndedWorker = true;
      terminate.call(this);
    };
  });
  await send("pagehide");
  await page.waitForFunction(() => window.hasEndedWorker);
  await Promise.all([page.waitForNavigation(), send("pageshow")]);
  await heard(page, /Your move/);
  await drag(page, "f1b5");
  await shows(page, "#play-moves li:nth-child(6)", /./);
});

test("the page answers while the worker does not", async (t) => {
  const models = gate();
  const page = await visit(t, DESKTOP, { stored: playing("1. e4 e5 2. Nf3 *"), modelsWaitFor: models });
  await heard(page, /thinking/);
  await press(page, "Take back");
  await heard(page, /Your move/);
  await press(page, "Review");
  await press(page, "Next move");
  assert.match(await heard(page, /1\. ?e4$/), /not got here yet/);
  models.open();
  await heard(page, /e4 is/);
  await press(page, "Play");
  assert.deepEqual(await moves(page), ["e4", "e5"]);
  await shows(page, "#opening", /King's Pawn/);
});
