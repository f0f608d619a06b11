// Whole games and their reviews. The opponent may play anything, so only its strength is relied on.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Pgn, moveToUci } from "../../js/src/index.js";
import { DESKTOP, PHONE, browserName, visit } from "./browser.js";
import {
  arrows, click, downloaded, drag, dragByFinger, has, heard, look, moves, placement, press, reload, start, tap, text, texts, until,
} from "./user.js";

/** Plays `choose`'s moves to the end, in each of the `ways` in turn. Returns the game as the page listed it. */
async function playOut(page, choose, ways, picture) {
  const game = new Game();
  for (let turn = 0; ; turn++) {
    await until(page, (ply) => document.querySelectorAll("#play-moves li").length > ply, turn === 0 ? -1 : game.ply());
    const words = await heard(page, /Your move|offers a draw|You won|You lost|a draw/);
    for (const san of (await moves(page)).slice(game.ply())) game.play(san);
    assert.equal(await placement(page), game.position().fen().split(" ")[0]);
    if (/^(You won|You lost|It’s a draw)/.test(words)) return game;
    if (turn === 1) {
      await look(page, picture);
      await reload(page);
      await heard(page, /Your move/);
    }
    const move = choose(game);
    await ways[turn % ways.length](page, moveToUci(move));
    if (move.promotion !== "none") await press(page, move.promotion[0].toUpperCase() + move.promotion.slice(1));
  }
}

/** Loses soon, which keeps the review short. */
function worstMove(game) {
  const cost = (move) => {
    const after = game.clone();
    after.play(move);
    return after.assess({ maxDepth: 1, hashKb: 16 }).centipawns;
  };
  const costs = game.legalMoves().map(cost);
  return game.legalMoves()[costs.indexOf(Math.max(...costs))];
}

async function assertReviewed(page, game, result) {
  await press(page, "Review the game");
  await heard(page, /How the game went/);
  assert.equal((await texts(page, "#review-moves button")).length, game.ply());
  assert.match(await text(page, "#scores"), /You\s+\d+%/);
  assert.ok(await has(page, "#graph .dot"));
  const record = Pgn.fromBytes(await downloaded(page));
  assert.deepEqual(record.game().moves(), game.moves());
  assert.equal(record.tag("Result"), result);
  assert.ok(record.tag("WhiteAccuracy"));
}

const skip = browserName !== "chromium" && "it is long, so only Chromium plays it";

test("a whole game is won with the mouse at a desk, and reviewed", { skip }, async (t) => {
  const page = await visit(t, DESKTOP);
  await heard(page, /Choose your opponent/);
  await look(page, "desktop-setup");
  await start(page, { rating: 100, side: "white", warns: false });
  assert.match(await text(page, "#top-player"), /libchess \(100\)/);
  const game = await playOut(page, (game) => game.choose({ maxNodes: 5000, style: "attacking" }).move, [drag, click], "desktop-play");
  await heard(page, /You won/);
  await assertReviewed(page, game, "1-0");
  await look(page, "desktop-story");
});

test("a whole game is lost by touch on a phone, and the review says why", async (t) => {
  const page = await visit(t, PHONE);
  await heard(page, /Choose your opponent/);
  await look(page, "phone-setup");
  await start(page, { rating: 2400, side: "black", warns: false });
  const game = await playOut(page, worstMove, [tap, dragByFinger], "phone-play");
  assert.match(await heard(page, /You lost/), /Checkmate/);
  await assertReviewed(page, game, "1-0");
  await look(page, "phone-story");
  await press(page, "Next mistake");
  await heard(page, /\d\.\.\. ?\S+ is (an inaccuracy|a mistake|a blunder)/);
  assert.match((await arrows(page))[0], /^good /);
  await look(page, "phone-review");
});
