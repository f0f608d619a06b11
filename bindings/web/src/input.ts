// Turns a drag or typed text into a legal move, and explains one that is not legal.

import { ChessError, type Move, type Square } from "libchess";
import { show, type Scene } from "./board";
import { say } from "./coach";
import { byId } from "./dom";
import { capital, sentence } from "./words";

const typed = byId<HTMLInputElement>("typed");
let onTyped: (() => void) | undefined;

byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  if (typed.value.trim()) onTyped?.();
});

/** Shows a scene in which nothing can be moved. */
export function showStill(scene: Scene) {
  onTyped = undefined;
  show(scene);
}

/** Shows a scene, and waits for a move. `onRefusal` gets the reason why an attempt is none. */
export function showForMove(scene: Scene, onMove: (move: Move) => void, onRefusal: (reason: string) => void) {
  const { position } = scene;

  function attempt(read: () => Move) {
    let move;
    try {
      move = read();
    } catch (error) {
      if (error instanceof ChessError) return onRefusal(sentence(error.message));
      throw error;
    }
    typed.value = "";
    onMove(move);
  }

  function onDrag(from: Square, to: Square, isLegal: boolean) {
    typed.value = "";
    const choices = isLegal ? position.promotionChoices(from, to) : [];
    if (choices.length === 0) return attempt(() => position.dragMove(from, to));
    showForMove({ ...scene, arrows: [{ from, to, brush: "idea" }] }, onMove, onRefusal);
    const actions = choices.map(({ kind }) => ({ label: capital(kind), run: () => onMove(position.dragMove(from, to, kind)) }));
    say({ title: "Promotion!", text: "What does your pawn become?", actions, isQuestion: true });
  }

  onTyped = () => attempt(() => position.parseMove(typed.value.trim()));
  show({ ...scene, onDrag });
}
