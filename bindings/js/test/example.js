import { Game } from "libchess";

const game = new Game();
game.play("e4");
const reply = await game.think({ rating: 1200 });
game.play(reply.move);
console.log(game.history(), game.fen());
