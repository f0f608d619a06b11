// The players' names above and below the board, with what each has captured.

import type { Game, PieceKind, Side } from "libchess/rules/load";
import { byId, make } from "./dom";
import { other } from "./words";

// The selector after the pawn keeps phones from drawing it as an emoji.
const FIGURINES: [PieceKind, string][] = [["queen", "♛"], ["rook", "♜"], ["bishop", "♝"], ["knight", "♞"], ["pawn", "♟\uFE0E"]];

export function showPlayers(names: Record<Side, string>, game: Game, bottom: Side) {
  for (const [id, side] of [["bottom-player", bottom], ["top-player", other(bottom)]] as const) {
    const captured = game.capturedBy(side);
    const figurines = FIGURINES.map(([kind, figurine]) => figurine.repeat(captured.filter((piece) => piece.kind === kind).length));
    byId(id).dataset.side = side;
    byId(id).replaceChildren(make("b", {}, names[side]), make("span", { title: "Captured" }, figurines.join("")));
  }
}

export function clearPlayers() {
  for (const id of ["bottom-player", "top-player"]) byId(id).replaceChildren();
}
