// The program of bindings/c/scenario.c. tsc checks it against the package's types.
import { readFileSync, writeFileSync } from "node:fs";
import { stdout } from "node:process";
import { Game, PGN_ROOT, Pgn, Review, moveToUci } from "libchess";

const game = new Game();
game.setTimeControl("180+2");
while (game.ply() < 40 && game.result() === "none") {
  const side = game.position().sideToMove();
  const { remainingMs, incrementMs } = game.clock(side) ?? {};
  const player = { rating: side === "white" ? 1500 : 600, seed: 7, remainingMs, incrementMs };
  const { move } = game.choose(player);
  game.playTimed(move, game.advise(side, player).thinkMs);
  console.log(`${moveToUci(move)} ${remainingMs}`);
}

const pgn = Pgn.fromGame(game);
const review = new Review(game, { maxNodes: 2000 });
for (const [ply, { reason, line, text }] of (await review.run()).entries()) {
  if (reason !== "none") console.log(`reason ${ply} ${line.length}: ${text}`);
}
review.annotate(pgn);

const removed = pgn.addMove(PGN_ROOT, "h4");
const kept = pgn.addMove(PGN_ROOT, "a3");
pgn.removeNode(removed);
pgn.setCommentText(kept, "Anderssen's move ♙");
pgn.setArrows(kept, [{ from: "b2", to: "b4", color: "blue" }]);
pgn.makeMainLine(kept);

writeFileSync("scenario.pgn", pgn.bytes());
stdout.write(Pgn.fromBytes(readFileSync("scenario.pgn")).text());
