// What the types must allow and refuse. It is only compiled.
import { ref } from "@vue/reactivity";
import { Game, Position, type Choice, type Side, type Square } from "libchess";
import { load } from "libchess/load";
import * as rules from "libchess/rules";

export const side: Side = Position.start().sideToMove();
export const choice: Choice = new Game().choose({ rating: 1200 });
export const checkers: Square[] = Position.start().checkers();
export const loaded: Game = new (await load()).Game();
export const unwrapped: Game = ref(new Game()).value;
export const drag = (from: string, to: string) => new rules.Game().play({ from, to });
// @ts-expect-error: there is no such side
new Game().resign("red");
// @ts-expect-error: there is no such field
new Game().choose({ maxNode: 1 });
// @ts-expect-error: a move needs both squares
new Game().play({ to: "e4" });
// @ts-expect-error: a square may be empty
export const kind = Position.start().pieceAt("e4").kind;
// @ts-expect-error: a game is no position
new Game(new Game());
// @ts-expect-error: the rules have no opponent
new rules.Game().choose();
