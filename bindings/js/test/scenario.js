// The program of bindings/c/scenario.c. tsc checks it against the package's types.
import { readFileSync, writeFileSync } from "node:fs";
import { stdout } from "node:process";
import { Game, PGN_ROOT, Pgn, Review, moveFromUci, moveToUci } from "libchess";

const game = new Game();
game.setTimeControl("180+2");
while (game.ply() < 40 && game.result() === "none") {
  const side = game.position().sideToMove();
  const { remainingMs, incrementMs } = game.clock(side, 0) ?? {};
  const player = { rating: side === "white" ? 1500 : 600, seed: 7, remainingMs, incrementMs };
  const { move } = game.choose(player);
  game.playTimed(move, game.advise(side, player).thinkMs);
  console.log(`${moveToUci(move)} ${remainingMs}`);
}

const pgn = Pgn.fromGame(game);
const review = new Review(game, { maxNodes: 2000 });
await review.run();
for (let ply = 0; ply < game.ply(); ply++) {
  const { reason, line, text } = review.verdict(ply);
  if (reason !== "none") console.log(`reason ${ply} ${line.length}: ${text}`);
}
review.annotate(pgn);

const removed = pgn.addMove(PGN_ROOT, moveFromUci("h2h4"));
const kept = pgn.addMove(PGN_ROOT, moveFromUci("a2a3"));
pgn.removeNode(removed);
pgn.setCommentText(kept, "Anderssen's move ♙");
pgn.setArrows(kept, [{ from: 9, to: 25, color: "blue" }]);
pgn.makeMainLine(kept);

writeFileSync("scenario.pgn", pgn.text());
stdout.write(Pgn.fromBytes(readFileSync("scenario.pgn")).text());
