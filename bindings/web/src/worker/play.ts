// The jobs for one position: the opponent's turn, and what the coach says before a move.

import { Openings, moveToUci, type HintStep, type Move, type MoveInput, type Search, type Side } from "libchess/load";
import { catalogueOf, recordOf, type Learner } from "./common";

const HINT_NODES = 60_000;
const HINT_STEPS: HintStep[] = ["idea", "piece", "move"];
/** The game has no clock, so the opponent takes its time as if it always had this much left. */
const PACE_MS = 60_000;

let openings: Openings | undefined;

const gameOf = (pgn: string) => recordOf(pgn).game();

export const opening = (pgn: string) => (openings ??= Openings.builtIn()).name(gameOf(pgn));

export const manners = (pgn: string, side: Side, opponent: Search) => gameOf(pgn).advise(side, { ...opponent, remainingMs: PACE_MS });

export const reply = (pgn: string, opponent: Search) => gameOf(pgn).choose(opponent).move;

export const bestLine = (pgn: string) => gameOf(pgn).choose({ maxNodes: HINT_NODES }).line;

/** The words and the marks for the `count`th request, from 1, about the first move of a line. */
export function hint(pgn: string, line: Move[], count: number, learner: Learner) {
  const game = gameOf(pgn);
  const number = Math.min(count, HINT_STEPS.length);
  const step = HINT_STEPS[number - 1];
  const { square, move } = game.hint(line, step);
  return {
    title: `Hint ${number} of ${HINT_STEPS.length}`,
    comment: game.hintMessages(line, step, learner.rating).text(catalogueOf(learner)),
    marks: {
      look: step === "idea" ? undefined : (square ?? undefined),
      arrows: step === "move" ? [{ ...move, brush: "good" as const }] : [],
    },
  };
}

/** What a move gives away, if anything. */
export function warning(pgn: string, move: Move, learner: Learner) {
  const position = gameOf(pgn).position();
  const { isRisky, reply } = position.moveRisk(move);
  // The risk sees only captures, so it would also warn of a sound sacrifice.
  if (!isRisky || moveToUci(bestLine(pgn)[0]) === moveToUci(move)) return null;
  return { comment: position.riskMessages(move).text(catalogueOf(learner)), reply };
}

export const whyIllegal = (pgn: string, move: MoveInput, learner: Learner) =>
  gameOf(pgn).position().illegalMoveMessages(move).text(catalogueOf(learner));

export const checkSolution = (pgn: string, solution: Move[], move: Move) => gameOf(pgn).position().checkSolution(solution, move);
