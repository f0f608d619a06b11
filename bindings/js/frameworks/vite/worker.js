import { Game, Position, load } from "libchess/load";

self.onmessage = async ({ data: fen }) => {
  await load();
  self.postMessage(new Game(Position.fromFen(fen)).choose({ maxDepth: 3 }).move);
};
