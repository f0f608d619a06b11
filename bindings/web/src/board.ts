// The board widget: what it shows, and the drags, taps and keys that it reports.

import "gchessboard";
import type { GChessBoardElement } from "gchessboard";
import type { Move, Position, Side, Square } from "libchess";
import { byId, make } from "./dom";
import type { Tone } from "./words";

export interface Arrow {
  from: Square;
  to: Square;
  brush: "good" | "danger" | "idea";
}

export interface Scene {
  position: Position;
  lastMove?: Move;
  arrows?: Arrow[];
  /** A square to draw the eye to. */
  look?: Square;
  /** A grade for the last move. */
  badge?: { tone: Tone; symbol: string };
  /** Called for a legal drag, or with `isLegal` false. Without it, no piece moves. */
  onDrag?(from: Square, to: Square, isLegal: boolean): void;
}

const widget = byId<GChessBoardElement>("board");
let shown: Scene | undefined;

if (matchMedia("(prefers-reduced-motion)").matches) widget.animationDuration = 0;

function mark(square: Square, className: string, text = "") {
  widget.append(make("div", { slot: square, className, ariaHidden: "true" }, text));
}

function clearTargets() {
  widget.querySelectorAll(".target, .capture").forEach((target) => target.remove());
}

/** Turns the board so that `side` is at the bottom, and lets that side's pieces be picked up or not. */
export function seat(side: Side, isPlaying: boolean) {
  if (widget.orientation !== side) widget.orientation = side;
  if (widget.interactive !== isPlaying) widget.interactive = isPlaying;
  widget.turn = side;
}

export function show(scene: Scene) {
  const { position, lastMove, arrows = [], look, badge } = (shown = scene);
  widget.cancelMove();
  widget.fen = position.fen();
  widget.arrows = arrows.map(({ from, to, brush }) => ({ from, to, brush }));
  widget.replaceChildren();
  if (lastMove) [lastMove.from, lastMove.to].forEach((square) => mark(square, "last"));
  if (lastMove && badge) mark(lastMove.to, `badge ${badge.tone}`, badge.symbol);
  if (position.isCheck()) mark(position.kingSquare(position.sideToMove()), "check");
  if (look !== undefined) mark(look, "look");
}

// The widget is not told the targets, since it would then swallow an illegal move that we want to explain.
widget.addEventListener("movestart", ({ detail }) => {
  clearTargets();
  if (!shown?.onDrag) return detail.setTargets([]);
  for (const square of shown.position.dragTargets(detail.from)) {
    mark(square, shown.position.pieceAt(square) ? "capture" : "target");
  }
});

widget.addEventListener("movecancel", clearTargets);

widget.addEventListener("moveend", (event) => {
  if (!shown) return;
  const { position, onDrag } = shown;
  const { from, to } = event.detail;
  const isLegal = position.dragTargets(from).includes(to);
  const isOwnPiece = position.occupiedBy(position.sideToMove()).includes(to);
  if (!isLegal) event.preventDefault();
  // The widget changes its own state after this event, so ours must wait.
  queueMicrotask(() => {
    clearTargets();
    if (!isLegal) widget.cancelMove();
    if (!isLegal && isOwnPiece) widget.startMove(to);
    else onDrag?.(from, to, isLegal);
  });
});
