import { Engine, Game } from "libchess";

const game = new Game();
game.play("e4");
const opponent = { rating: 1200, seed: Date.now() }; // a new seed for each game
const reply = await new Engine().think(game, opponent);
console.log(game.position().formatMove(reply.move));
