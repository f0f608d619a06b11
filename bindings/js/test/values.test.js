// What goes in and comes out. Like the other tests here, it runs against the packed package.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";
import { Catalogue, ChessError, Game, PGN_ROOT, Pgn, Position, Review, SQUARES, moveToUci, readGames, wasm } from "libchess";

const FORK = "r3k3/6p1/8/3N4/8/8/4P1P1/4K3 w - - 0 1";

function played(moves, start) {
  const game = new Game(start && Position.fromFen(start));
  for (const move of moves.split(" ")) game.play(move);
  return game;
}

test("positions and moves", () => {
  const start = Position.start();
  assert.equal(start.perft(4), 197281);
  const next = start.makeMove("e4");
  assert.equal(next.fen(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
  assert.deepEqual(next.board()[SQUARES.indexOf("e4")], { kind: "pawn", side: "white" });
  assert.deepEqual(start.dragTargets("g1"), ["f3", "h3"]);
  assert.equal(next.polyglotKey(), "823c9b50fd114196");
  assert.deepEqual(start.diagnoseMove({ from: "a1", to: "a3" }), { reason: "blocked", culprits: ["a2"] });
  assert.deepEqual(Position.fromFen(FORK).lineMotifs(["d5c7", "e8d7", "c7a8"]), ["fork"]);
});

test("a game takes a move in each form, and gives its FEN and its history", () => {
  const game = new Game();
  assert.deepEqual(game.history(), []);
  // The last is a move as the release of 0.2 gave it, which a user may have stored.
  for (const move of ["e4", "e7e5", { from: "g1", to: "f3" }, { from: 57, to: 42, promotion: "none", drop: "none" }]) game.play(move);
  assert.deepEqual(game.history(), ["e4", "e5", "Nf3", "Nc6"]);
  assert.deepEqual(game.moves()[0], { from: "e2", to: "e4", promotion: "none", drop: "none" });
  assert.equal(game.fen(), "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3");
});

test("what is absent is null", () => {
  const [start, mated] = [Position.start(), played("f3 e5 g4 Qh4#")];
  const { captured, rookFrom } = start.describeMove("e4");
  const { move, parent } = Pgn.fromGame(mated).node(PGN_ROOT);
  const puzzle = new Game().findPuzzle(null, { maxNodes: 2000 });
  const values = { captured, rookFrom, move, parent, puzzle, piece: start.pieceAt("e4"), best: mated.assess().move };
  for (const [name, value] of Object.entries(values)) assert.equal(value, null, name);
  const pgn = Pgn.fromGame(new Game());
  assert.equal(pgn.node(pgn.addMove(PGN_ROOT, null)).move, null);
  assert.match(pgn.text(), /1\. -- \*/);
});

test("results survive JSON", async () => {
  const game = played("Nc7+ Kd7", FORK);
  const [position, pgn, review] = [game.position(), Pgn.fromGame(game), new Review(game, { maxNodes: 2000 })];
  pgn.setNags(pgn.lastNode(), [2, 18]);
  const puzzles = await review.findPuzzles();
  assert.deepEqual([puzzles[0].ply, puzzles[0].motifs], [0, ["fork"]]);
  const results = [puzzles, await review.run(), game.choose({ maxDepth: 2 }), pgn.nags(pgn.lastNode())];
  results.push(position.key(), position.board(), Position.start().setup(), position.occupiedBy("black"));
  assert.deepEqual(JSON.parse(JSON.stringify(results)), results);
});

test("a struct goes in and out, and keeps its defaults", () => {
  const board = Position.fromFen("4k3/8/8/8/8/8/8/4K2R w K - 0 1").board();
  const edited = Position.fromBoard(board, [], { sideToMove: "black", castlingRooks: ["h1"] });
  assert.equal(edited.fen(), "4k3/8/8/8/8/8/8/4K2R b K - 0 1");
  assert.ok(Position.fromBoard(board, [], edited.setup()).equals(edited));
});

test("times may have fractions", () => {
  const game = new Game();
  game.setTimeControl("60");
  game.playTimed("e4", 1234.6);
  assert.deepEqual([game.clock("white").remainingMs, game.clock("black", 99.9).remainingMs], [58765, 59900]);
  assert.throws(() => game.playTimed("e5", -1), /^RangeError: spentMs must be/);
  assert.throws(() => game.playTimed("e5", NaN), /^TypeError: spentMs must be/);
});

test("an error names its cause", () => {
  assert.throws(() => Position.fromFen("8/8/8/8/8/8/8/8 w"), { name: "ChessError", status: "kings", message: /one king/ });
  assert.throws(() => Position.fromFen("8/8/8/8/8/8/8/K6k x"), { status: "side", offset: 18 });
  assert.throws(() => new Game().play("e4\0x"), { status: "invalid_argument" });
  assert.throws(() => new Game().goTo(7), { status: "no_such_ply", message: "no such ply: ply = 7" });
});

test("an illegal move says why, wherever it is tried", () => {
  const game = played("e4 e5 Qh5");
  const pgn = Pgn.fromGame(game);
  const attempts = [(move) => game.play(move), (move) => game.position().makeMove(move), (move) => game.reviewMove(move)];
  for (const attempt of [...attempts, (move) => pgn.addMove(pgn.lastNode(), move)]) {
    for (const move of [{ from: "f7", to: "f6" }, "f6"]) assert.throws(() => attempt(move), { status: "illegal_move", message: /pinned/ });
  }
  for (const [moves, move, why] of [
    ["e4 e5", "O-O", /: .*(bishop on f1|knight on g1)/],
    ["e4 e5 Ke2 Ke7 Ke1 Ke8", "O-O-O", /^"O-O-O" is an illegal move for White: White has no right to castle on that side$/],
    ["e4 e5 Nf3 Nf6 Ke2 Ke7 Ke1 Ke8", "O-O", /: castling on that side is no longer possible/],
    ["e4 e5 Qh5 Nc6 Qxe5+", "Nf6", /: .*check/],
    ["e4 e5", "Bf4", /: .*pawn on d2/],
    ["e4 e5", "Ra3", /: .*pawn on a2/],
    // Either knight could be meant.
    ["e4 e5", "Nd4", /^"Nd4" is an illegal move for White: White has no knight that can make it$/],
    ["e4 d5 exd5 a6", "e5", /: White has no piece that can make it$/],
  ]) {
    assert.throws(() => played(moves).play(move), { message: why });
  }
});

test("a value of the wrong type never reaches the library, and its argument is named", () => {
  const game = new Game();
  for (const [misuse, error] of [
    [() => game.resign("White"), 'TypeError: side must be one of "white", "black", not "White"'],
    [() => game.goTo(-1), "RangeError: ply must be from 0 to 4294967295, not -1"],
    [() => game.goTo(0.5), "TypeError: ply must be an integer, not 0.5"],
    [() => game.play({ from: 12 + 256, to: 28 }), 'RangeError: move.from must be a square from "a1" to "h8", not 268'],
    [() => game.play({ from: "e2", to: "e9" }), 'TypeError: move.to must be a square from "a1" to "h8", not "e9"'],
    [() => game.play({ to: "a3" }), 'TypeError: move must have "to", and "from" or "drop"'],
    [() => game.play(), 'TypeError: move must be a move, such as "e2e4" or { from: "e2", to: "e4" }, not undefined'],
    [() => game.choose({ maxNode: 5 }), 'TypeError: search has no field "maxNode"'],
    [() => game.choose({ rating: 5000 }), "RangeError: search.rating must be from 100 to 3000, not 5000"],
    [() => game.choose({ rootMoves: ["e2e4", "Nf3"] }), 'TypeError: search.rootMoves[1] must be a move, or its UCI such as "e2e4", not "Nf3"'],
    [() => new Game(game), "TypeError: start must be a Position of libchess, not a Game of libchess"],
    [() => new Pgn("1. e4 *"), "TypeError: new makes no Pgn: call Pgn.fromGame or Pgn.fromBytes"],
  ]) {
    assert.throws(misuse, (thrown) => (assert.equal(String(thrown), error), true));
  }
  game.free();
  game.free();
  assert.throws(() => game.moves(), /has been freed/);
});

test("a Sanki drop", () => {
  for (const drop of ["R@a8", { drop: "rook", to: "a8" }]) {
    const game = new Game(Position.fromFeen("7k^/6ff/8/8/8/8/8/K^7 R/ J/j"));
    assert.equal(game.position().handCount("white", "rook"), 1);
    game.play(drop);
    assert.deepEqual([game.status(), game.result(), game.moves()[0].drop], ["checkmate", "white_wins", "rook"]);
    assert.equal(moveToUci(game.moves()[0]), "R@a8");
  }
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

test("the coach's messages are words in any language, and data", async () => {
  const review = Review.fromMove(played("e4 e5 Bc4 Nc6 Qh5"), "Nf6", { maxNodes: 2000 });
  const [{ moveClass }] = await review.run();
  const messages = review.verdictMessages(0);
  assert.equal(moveClass, "blunder");
  assert.match(messages.text(), /Qxf7#/);
  assert.match(messages.text(new Catalogue("de")), /Dxf7#/);
  const blocked = Position.start().illegalMoveMessages("a1a3");
  assert.equal(blocked.idAt(0), "illegal-blocked");
  assert.ok(blocked.argumentsAt(0).some(({ piece, square }) => piece === "pawn" && square === "a2"));
});

test("games are read from a text, bytes, a blob and a stream", async () => {
  const text = '\uFEFF[White "A"]\r\n\r\n1. e4 *\r\n\r\n[White "B"]\r\n\r\n1. d4 *\r\n';
  for (const source of [text, Buffer.from(text), new Blob([text]), new Response(text).body]) {
    const names = [];
    for await (const game of readGames(source)) names.push(game.tag("White"));
    assert.deepEqual(names, ["A", "B"]);
  }
});

test("a Latin-1 record shows right, and is saved in its own bytes", () => {
  const pgn = Pgn.fromBytes(Buffer.from(`[White "Hübner"] 1. e4 {${"ö".repeat(300)}} *`, "latin1"));
  // No Western language has such a word, so the detector cannot tell.
  pgn.setEncoding("latin1");
  assert.deepEqual([pgn.tag("White"), pgn.commentText(pgn.lastNode())], ["Hübner", "ö".repeat(300)]);
  assert.match(pgn.text(), /"Hübner"/);
  assert.equal(Buffer.from(pgn.bytes()).toString("latin1"), pgn.text());
});

test("the raw handle works with the raw exports", () => {
  const game = new Game();
  assert.equal(wasm.chess_game_agree_draw(game.pointer), 0);
  assert.equal(game.status(), "agreement");
});
