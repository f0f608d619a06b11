// Runs against the packed package. CHESS_EXPECTED_CHOICE is what C gets from the same search.
import assert from "node:assert/strict";
import { env } from "node:process";
import { test } from "node:test";
import { ChessError, Engine, Game, Pgn, Position, Review, moveToUci, readGames, squaresOf, wasm } from "libchess";

test("positions and moves", () => {
  const start = Position.start();
  assert.equal(start.perft(4), 197281);
  const next = start.makeMove(start.parseMove("e4"));
  assert.equal(next.fen(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
  assert.deepEqual(next.board()[28], { kind: "pawn", side: "white" });
  assert.deepEqual(squaresOf(start.dragTargets(6)), [21, 23]);
  assert.equal(next.polyglotKey(), 0x823c9b50fd114196n);
  assert.deepEqual(start.diagnoseMove({ from: 0, to: 16 }), { reason: "blocked", culprits: 1n << 8n });
});

test("a struct goes in and out, and keeps its defaults", () => {
  const board = Position.fromFen("4k3/8/8/8/8/8/8/4K2R w K - 0 1").board();
  const edited = Position.fromBoard(board, [], { sideToMove: "black", castlingRooks: 1n << 7n });
  assert.equal(edited.fen(), "4k3/8/8/8/8/8/8/4K2R b K - 0 1");
  assert.ok(Position.fromBoard(board, [], edited.setup()).equals(edited));
});

test("an error names its cause", () => {
  assert.throws(() => Position.fromFen("8/8/8/8/8/8/8/8 w"), { name: "ChessError", status: "kings", message: /one king/ });
  assert.throws(() => Position.fromFen("8/8/8/8/8/8/8/K6k x"), { status: "side", offset: 18 });
  assert.throws(() => new Game().play("e4\0x"), { status: "invalid_argument" });
});

test("a value of the wrong type never reaches the library", () => {
  const game = new Game();
  assert.throws(() => game.resign("White"), /"White" is not one of white, black/);
  assert.throws(() => game.goTo(-1), RangeError);
  assert.throws(() => game.goTo(0.5), TypeError);
  assert.throws(() => game.play({ from: 12 + 256, to: 28 }), RangeError);
  assert.throws(() => game.choose({ maxNode: 5 }), /no field "maxNode"/);
  assert.throws(() => new Game(game), /is no Position/);
  assert.throws(() => new Position(), /comes from a method/);
  game.free();
  game.free();
  assert.throws(() => game.moves(), /has been freed/);
});

test("a Sanki drop", () => {
  const game = new Game(Position.fromFeen("7k^/6ff/8/8/8/8/8/K^7 R/ J/j"));
  assert.equal(game.position().handCount("white", "rook"), 1);
  game.play("R@a8");
  assert.deepEqual([game.status(), game.result(), game.moves()[0].drop], ["checkmate", "white_wins", "rook"]);
});

test("the same choice as C, whole or in slices", async () => {
  const choice = new Game().choose({ maxNodes: 20000 });
  assert.equal(`${moveToUci(choice.line[0])} ${choice.centipawns} ${choice.nodes}`, env.CHESS_EXPECTED_CHOICE);
  const whole = new Engine().search(new Game(), { maxDepth: 7 });
  assert.deepEqual(await new Engine().think(new Game(), { maxDepth: 7 }), whole);
  assert.equal(moveToUci(new Game().choose({ maxDepth: 2, rootMoves: [{ from: 8, to: 16 }] }).move), "a2a3");
});

test("a limit on time ends a search that has no other", () => {
  for (const limit of [{ maxTimeMs: 30 }, { remainingMs: 600 }]) {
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

test("thinking leaves the event loop free, and can be aborted or replaced", async () => {
  const [engine, game] = [new Engine(1024), new Game()];
  assert.equal(engine.progress(), null);
  const signal = AbortSignal.timeout(20);
  await assert.rejects(engine.think(game, { infinite: true }, { signal }), { name: "TimeoutError" });
  game.play(engine.progress().move);
  const replaced = assert.rejects(engine.think(game, { infinite: true }), { name: "AbortError" });
  assert.equal((await engine.think(game, { maxDepth: 3 })).depth, 3);
  await replaced;
});

test("PGN and review", async () => {
  const games = [];
  for await (const game of readGames(["1. e5 *\n\n[White \"A\"]\n1. f3 e", "5 2. g4 Qh4# 0-1"])) games.push(game);
  const [bad, pgn] = games;
  assert.ok(games.length === 2 && bad instanceof ChessError && bad.status === "illegal_move");
  const review = new Review(pgn.game(), { maxNodes: 2000 });
  await review.run();
  assert.equal(review.verdict(2).moveClass, "blunder");
  review.annotate(pgn);
  pgn.setTag("Black", "象棋".repeat(100));
  assert.deepEqual([Pgn.fromBytes(pgn.text()).tag("Black"), pgn.tag("Opening")], ["象棋".repeat(100), null]);
});

test("the raw handle works with the raw exports", () => {
  const game = new Game();
  assert.equal(wasm.chess_game_agree_draw(game.pointer), 0);
  assert.equal(game.status(), "agreement");
});

test("calls leave no memory behind", () => {
  const use = () => {
    const position = Position.start();
    position.legalMoves();
    assert.throws(() => position.parseMove("e5"));
    position.free();
  };
  use();
  const before = wasm.memory.buffer.byteLength;
  for (let round = 0; round < 20000; round++) use();
  assert.equal(wasm.memory.buffer.byteLength, before);
});
