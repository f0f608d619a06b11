// Searching, and ending a search. CHESS_EXPECTED_CHOICE is what C gets from the same search.
import assert from "node:assert/strict";
import { env } from "node:process";
import { test } from "node:test";
import { Engine, Game, Pgn, Position, Review, moveToUci } from "libchess";

const ABORTED = { name: "AbortError" };

test("the same choice as C, whole or in slices", async () => {
  const choice = new Game().choose({ maxNodes: 20000 });
  assert.equal(`${moveToUci(choice.line[0])} ${choice.centipawns} ${choice.nodes}`, env.CHESS_EXPECTED_CHOICE);
  const whole = new Engine().search(new Game(), { maxDepth: 7 });
  assert.deepEqual(await new Engine().think(new Game(), { maxDepth: 7 }), whole);
  assert.deepEqual(await new Game().think({ maxDepth: 7 }), whole);
  assert.equal(moveToUci(new Game().choose({ maxDepth: 2, rootMoves: [{ from: "a2", to: "a3" }] }).move), "a2a3");
});

test("a rated opponent varies, unless it has a seed", () => {
  const openings = (search) => new Set(Array.from({ length: 60 }, () => moveToUci(new Game().choose(search).move))).size;
  assert.ok(openings({ rating: 600 }) > 1 && openings({ level: 2 }) > 1);
  assert.deepEqual([openings({ rating: 600, seed: 7 }), openings({ maxDepth: 1 })], [1, 1]);
});

test("a table of 0 kilobytes is no table", () => {
  const filled = (search) => new Game().choose({ maxNodes: 20000, ...search }).hashPermille;
  assert.ok(filled({}) > 0);
  assert.equal(filled({ hashKb: 0 }), 0);
});

test("a limit on time ends a search that has no other", () => {
  for (const limit of [{ maxTimeMs: 30 }, { maxTimeMs: 0.2 }, { remainingMs: 600.5 }]) {
    assert.ok(new Engine(1024).search(new Game(), { infinite: true, ...limit }).depth > 0);
  }
});

test("callbacks report, stop, and keep their exceptions on this side", () => {
  const [engine, game, depths] = [new Engine(1024), new Game(), []];
  engine.search(game, {}, { onProgress: (line) => depths.push(line.depth), shouldStop: () => depths.length >= 5 });
  assert.deepEqual(depths.slice(0, 5), [1, 2, 3, 4, 5]);
  const fail = () => assert.fail("from a callback");
  assert.throws(() => engine.search(game, { infinite: true }, { onProgress: fail }), /from a callback/);
  assert.throws(() => game.choose({}, { shouldStop: fail }), /from a callback/);
  assert.ok(engine.search(game, { maxNodes: 5000 }).nodes >= 5000);
});

test("a call that blocks is ended by a signal or a callback", () => {
  const [game, controller] = [new Game(), new AbortController()];
  const { signal } = controller;
  assert.throws(() => new Engine(1024).search(game, { infinite: true }, { signal, onProgress: () => controller.abort() }), ABORTED);
  assert.throws(() => game.choose({}, { signal }), ABORTED);
  const calls = [(ending) => game.reviewMove("a3", {}, ending), (ending) => game.findPuzzle(null, {}, ending)];
  for (const call of calls) {
    assert.throws(() => call({ signal }), ABORTED);
    assert.throws(() => call({ shouldStop: () => true }), { status: "cancelled" });
  }
});

test("thinking leaves the event loop free, and can be aborted", async () => {
  const [engine, game] = [new Engine(1024), new Game()];
  assert.equal(engine.progress(), null);
  await assert.rejects(engine.think(game, { infinite: true }, { signal: AbortSignal.timeout(20) }), { name: "TimeoutError" });
  game.play(engine.progress().move);
  await assert.rejects(game.think({ infinite: true }, { signal: AbortSignal.timeout(20) }), { name: "TimeoutError" });
});

test("thinking never gives another search's move", async () => {
  const [engine, game, other] = [new Engine(1024), new Game(), new Game(Position.start().makeMove("e4"))];
  const brief = { maxDepth: 3 };
  for (const method of ["think", "search", "begin", "clear"]) {
    const replaced = assert.rejects(engine.think(game, { infinite: true }), ABORTED);
    await engine[method](other, brief);
    await replaced;
  }
  // This search is over by the time that its last line is reported.
  await assert.rejects(engine.think(game, { maxDepth: 1 }, { onProgress: () => engine.search(other, brief) }), ABORTED);

  const thinking = engine.think(game, brief);
  await assert.rejects(engine.think(other, { rootMoves: ["a1a8"] }), { status: "illegal_move" });
  game.play((await thinking).move);
});

test("a review is aborted in the middle of a move, and goes on to the same verdicts", async () => {
  const game = Pgn.fromBytes("1. f3 e5 2. g4 *").game();
  const endless = new Review(game, { maxNodes: 2 ** 40 });
  await assert.rejects(endless.run({ signal: AbortSignal.timeout(20) }), { name: "TimeoutError" });
  for (const method of ["run", "findPuzzles"]) {
    const [review, controller, left] = [new Review(game, { maxNodes: 5000 }), new AbortController(), []];
    await assert.rejects(review[method]({ signal: controller.signal, onProgress: () => controller.abort() }), ABORTED);
    const found = await review[method]({ onProgress: (count) => left.push(count) });
    assert.deepEqual(found, await new Review(game, { maxNodes: 5000 })[method]());
    assert.deepEqual(left.slice(-3), [2, 1, 0]);
  }
});

test("the best move can be stopped", () => {
  const start = Position.start();
  assert.equal(start.explainMove(start.bestMove(60, { shouldStop: () => true })), "");
  assert.deepEqual(start.bestMove(0, { shouldStop: () => false }), start.bestMove(0));
});

test("a retry takes any notation, and a refusal names its cause", async () => {
  const review = Review.fromPgn(Pgn.fromBytes("1. f3 *"), { maxNodes: 500 });
  await review.run();
  assert.equal(review.retry(0, "Nf3").position(1).pieceAt("f3").kind, "knight");
  assert.throws(() => review.retry(0, { from: "f1", to: "c4" }), /blocked by the pawn on e2/);
  assert.throws(() => review.annotate(Pgn.fromBytes("1. e4 *")), /another game/);
  assert.throws(() => new Game().hint([], "idea"), /the line has no move$/);
  assert.throws(() => new Game().hint(["e2e4", "f8c5"], "idea"), /line\[1\]: the bishop is blocked/);
});

test("a misplaced way to cancel is refused", async () => {
  const [game, controller, shouldStop] = [new Game(), new AbortController(), () => true];
  const [{ signal }, review, engine] = [controller, new Review(game), new Engine(1024)];
  const sliced = [(it) => game.think({}, it), (it) => engine.think(game, {}, it), (it) => review.run(it), (it) => review.findPuzzles(it)];
  const blocking = [(it) => game.choose({}, it), (it) => game.position().bestMove(3, it), (it) => game.reviewMove("e4", {}, it)];
  const misplaced = [signal, controller, shouldStop, null, { signal: controller }, { abort: signal }];
  for (const [calls, unknown] of [[sliced, { shouldStop }], [blocking, { onProgress: shouldStop }]]) {
    for (const call of calls) for (const options of [...misplaced, unknown]) await assert.rejects(async () => call(options), TypeError);
  }
  await assert.rejects(game.think(signal), /search must be an object, not an AbortSignal/);
  assert.throws(() => engine.search(game, {}, { shouldStop: true }), /shouldStop must be a function/);
});

test("choose ignores infinite, and no time left is a limit", () => {
  const game = new Game();
  assert.deepEqual(game.choose({ infinite: true }), game.choose());
  for (const limit of [{ remainingMs: 0 }, { maxTimeMs: 0 }]) assert.ok(game.choose(limit).nodes < 100_000);
});

test("a wrong argument's message says what would do", () => {
  const game = new Game();
  assert.throws(() => game.findPuzzle({ maxNodes: 100 }), /tablebase must be a Tablebase of libchess, or null for none/);
  assert.throws(() => new Position(), /Position.fromFen/);
  assert.throws(() => game.play(), /move must be a move, such as "e2e4"/);
  assert.throws(() => game.position().bestMove(-1), { name: "RangeError", message: /^depth must be/ });
});
