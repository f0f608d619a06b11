// The list of a game's moves.

import type { Game } from "libchess/rules/load";
import { make } from "./dom";

/** Fills a list with the moves so far, each as `wrap` makes it from its SAN and its ply. */
export function listMoves(list: HTMLElement, game: Game, wrap: (san: string, ply: number) => Node | string = (san) => san) {
  let position = game.positionAt(0);
  const items = game.moves().map((move, ply) => {
    const item = make("li", { className: position.sideToMove() }, wrap(position.formatMove(move), ply));
    item.dataset.number = String(position.fullmoveNumber());
    position = position.makeMove(move);
    return item;
  });
  list.replaceChildren(...items);
}
