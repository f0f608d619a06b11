// The board plays the move that was made, and no other.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, visit } from "./browser.js";
import { PROMOTION, from, playing } from "./stored.js";
import { arrows, centres, click, drag, dragByFinger, focus, heard, keys, look, moves, on, placement, press, shows, tap, type } from "./user.js";

const OPEN_GAME = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR";

/** Waits for the opponent's answer, takes both moves back, and returns the user's. */
async function madeMove(page, ply) {
  await shows(page, `#play-moves li:nth-child(${ply + 2})`, /./);
  const move = (await moves(page))[ply];
  await press(page, "Take back");
  return move;
}

for (const [way, device, pick, slide] of [["mouse", DESKTOP, click, drag], ["touch", PHONE, tap, dragByFinger]]) {
  test(`by ${way}, a drag moves the piece that it began on, whichever was picked before`, async (t) => {
    const page = await visit(t, device, { stored: playing("1. e4 e5 *") });
    await pick(page, "d1");
    await slide(page, "g1f3");
    assert.equal(await madeMove(page, 2), "Nf3");
    await pick(page, "d1g1f3");
    assert.equal(await madeMove(page, 2), "Nf3");
    // From an empty square or an enemy piece, nothing is dragged.
    for (const stray of ["e3f3", "e5h5"]) {
      await pick(page, "d1");
      await slide(page, stray);
      assert.equal(await placement(page), OPEN_GAME);
    }
    assert.deepEqual(await moves(page), ["e4", "e5"]);
  });
}

test("a touch that is broken off, or a second finger, makes no move", async (t) => {
  const page = await visit(t, PHONE, { stored: playing("1. e4 e5 *") });
  const [g1, f3, h3] = await centres(page, "g1f3h3");
  const send = (type, pointerId, [clientX, clientY]) =>
    on(
      page,
      "#board",
      (board, type, init) => board.shadowRoot.querySelector("table").dispatchEvent(new PointerEvent(type, { ...init, bubbles: true, composed: true })),
      type,
      { pointerId, clientX, clientY, pointerType: "touch" },
    );
  const sendAll = async (...events) => {
    for (const event of events) await send(...event);
  };
  await sendAll(["pointerdown", 7, g1], ["pointermove", 7, f3], ["pointercancel", 7, f3], ["pointerdown", 8, h3], ["pointerup", 8, h3]);
  assert.equal(await placement(page), OPEN_GAME);
  await sendAll(["pointerdown", 9, g1], ["pointermove", 9, f3], ["pointerdown", 10, h3], ["pointerup", 10, h3], ["pointerup", 9, f3]);
  assert.equal(await madeMove(page, 2), "Nf3");
});

test("the king castles onto its rook, or the page says why it cannot", async (t) => {
  const page = await visit(t, DESKTOP, { stored: playing(from("1k3r2/ppp5/8/b7/8/2N5/PP4PP/R3K2R w KQ - 0 1")) });
  for (const way of [drag, click]) {
    await way(page, "e1h1");
    assert.match(await heard(page, /isn’t possible/), /through|f1/);
    await type(page, "Nd5");
    await shows(page, "#coach", /knight on c3 is pinned/);
    await drag(page, "a1a2");
    await shows(page, "#coach", /pawn on a2/);
    await way(page, "e1a1");
    assert.equal(await madeMove(page, 0), "O-O-O");
  }
  await click(page, "e1");
  await drag(page, "a1c1");
  assert.equal(await madeMove(page, 0), "Rc1");
});

test("hints come in three steps, and the keyboard alone plays and promotes", async (t) => {
  const page = await visit(t, DESKTOP, { stored: playing(PROMOTION) });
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
  await focus(page, "#language");
  await keys(page, "Tab", "PageUp", "Home", "ArrowRight", "ArrowDown", " ", "ArrowUp", " ");
  await heard(page, /Promotion/);
  await look(page, "desktop-promotion");
  // The focus comes back to the board, where a held key must not go on to choose the queen.
  await keys(page, "Escape", "ArrowDown", "Enter", "ArrowUp");
  for (let count = 0; count < 2; count++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await heard(page, /Promotion/);
  await keys(page, "Tab", "Enter");
  await heard(page, /You won/);
  assert.equal(await placement(page), "1R4k1/5ppp/8/8/8/8/8/K7");
});
