// What the types must refuse. It is only compiled.
import { Game, Position, type Choice, type Side } from "libchess";

export const side: Side = Position.start().sideToMove();
export const choice: Choice = new Game().choose({ rating: 1200 });
// @ts-expect-error: there is no such side
new Game().resign("red");
// @ts-expect-error: there is no such field
new Game().choose({ maxNode: 1 });
// @ts-expect-error: a set of squares is a bigint
export const checkers: number = Position.start().checkers();
// @ts-expect-error: a game is no position
new Game(new Game());
