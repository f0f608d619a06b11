// The board widget: what it shows, and the drags, taps and keys that it reports.

import "gchessboard";
import type { GChessBoardElement } from "gchessboard";
import type { Move, Position, Side, Square } from "libchess/rules/load";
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
  /** Called when a piece is put on a square, legally or not. Without it, no piece moves. */
  onDrag?(from: Square, to: Square): void;
}

const widget = byId<GChessBoardElement>("board");
let shown: Scene | undefined;
/** The square of the piece that is picked up. */
let picked: Square | undefined;
/** While a finger or the mouse is down: its square, and the piece that was let go for the one there. */
let press: { pointer: number; square?: Square; dropped?: Square } | undefined;

if (matchMedia("(prefers-reduced-motion)").matches) widget.animationDuration = 0;

function mark(square: Square, className: string, text = "") {
  widget.append(make("div", { slot: square, className, ariaHidden: "true" }, text));
}

/** Notes which piece is picked up, and clears the marks of the one before. */
function pick(square?: Square) {
  picked = square;
  // The widget lets the page scroll from the other pieces now, which would end a drag of one.
  widget.style.touchAction = square ? "none" : "";
  widget.querySelectorAll(".target, .capture").forEach((target) => target.remove());
}

function putBack() {
  widget.cancelMove();
  pick(undefined);
}

const isOwnPiece = (square: Square) => shown?.position.pieceAt(square)?.side === widget.turn;

/** Whether a king is put on its rook in order to castle, legally or not. */
function isCastling(from: Square, to: Square) {
  const position = shown?.position;
  if (position?.pieceAt(from)?.kind !== "king" || !isOwnPiece(to) || position.pieceAt(to)?.kind !== "rook") return false;
  return position.dragTargets(from).includes(to) || !["occupied", "unreachable"].includes(position.diagnoseMove({ from, to }).reason);
}

function squareAt({ clientX, clientY }: PointerEvent) {
  const elements = widget.shadowRoot?.elementsFromPoint(clientX, clientY) ?? [];
  return elements.map((element) => element.getAttribute("data-square") as Square | null).find(Boolean) ?? undefined;
}

/** Turns the board so that `side` is at the bottom, and lets that side's pieces be picked up or not. */
export function seat(side: Side, isPlaying: boolean) {
  if (widget.orientation !== side) widget.orientation = side;
  if (widget.interactive !== isPlaying) widget.interactive = isPlaying;
  widget.turn = side;
  // The widget gives a square that cannot be pressed no role, so a screen reader may skip its label.
  if (!isPlaying) widget.shadowRoot?.querySelectorAll("[data-square]").forEach((square) => square.setAttribute("role", "img"));
}

export function show(scene: Scene) {
  const { position, lastMove, arrows = [], look, badge } = (shown = scene);
  putBack();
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
  pick(detail.from);
  if (!shown?.onDrag) return detail.setTargets([]);
  for (const square of shown.position.dragTargets(detail.from)) {
    mark(square, shown.position.pieceAt(square) ? "capture" : "target");
  }
});

widget.addEventListener("movecancel", () => pick(undefined));

widget.addEventListener("moveend", (event) => {
  if (!shown) return;
  const { position, onDrag } = shown;
  const { from, to } = event.detail;
  // The widget would move a piece that was tapped earlier to wherever a press on another square ends.
  const hasSlipped = press !== undefined && press.square !== from && press.square !== to;
  const isMove = !hasSlipped && position.dragTargets(from).includes(to);
  const picksAnother = !isMove && !press && isOwnPiece(to) && !isCastling(from, to);
  if (!isMove) event.preventDefault();
  // The widget changes its own state after this event, so ours must wait.
  queueMicrotask(() => {
    putBack();
    if (picksAnother) widget.startMove(to);
    else if (!hasSlipped) onDrag?.(from, to);
  });
});

/** A press on another of the user's pieces picks that one up, so that it is the one that a drag moves. */
function onPress(event: PointerEvent) {
  if (event.button !== 0) return;
  const square = squareAt(event);
  press = { pointer: event.pointerId, square };
  if (!square || square === picked || !isOwnPiece(square)) return;
  press.dropped = picked;
  putBack();
}

/** Tapping the king and then its rook castles too. This runs after the widget has seen the event. */
function onRelease(event: PointerEvent) {
  const { square, dropped } = press ?? {};
  press = undefined;
  const wasTap = picked === square && squareAt(event) === square;
  if (square && dropped && wasTap && isCastling(dropped, square)) shown?.onDrag?.(dropped, square);
}

widget.addEventListener("pointerdown", onPress, { capture: true });
addEventListener("pointerup", onRelease);

// When the browser takes a touch over, the widget holds on to the piece, and would put it wherever the next touch ends.
addEventListener("pointercancel", () => {
  press = undefined;
  putBack();
});

// It would also take a second finger for the first.
for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
  addEventListener(type, (event) => press && event.pointerId !== press.pointer && event.stopPropagation(), { capture: true });
}
