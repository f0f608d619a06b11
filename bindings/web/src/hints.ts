// A hint in three steps: the idea, the piece, the move.

import type { Game, HintStep, Move } from "libchess";
import type { Scene } from "./board";

const STEPS: HintStep[] = ["idea", "piece", "move"];

/** The words and the marks for the `count`th request, from 1, about the first move of a line. */
export function hintAt(game: Game, line: Move[], count: number) {
  const number = Math.min(count, STEPS.length);
  const step = STEPS[number - 1];
  const { text, square, move } = game.hint(line, step);
  const marks: Pick<Scene, "look" | "arrows"> = {
    look: step === "idea" ? undefined : (square ?? undefined),
    arrows: step === "move" ? [{ ...move, brush: "good" }] : [],
  };
  return { title: `Hint ${number} of ${STEPS.length}`, text, marks };
}
