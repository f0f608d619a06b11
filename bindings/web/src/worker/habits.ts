// The job of reporting on the user's games.

import { ChessError, Report } from "libchess/load";
import type { Match } from "../saved";
import { catalogueOf, recordOf, type Learner } from "./common";

/** The report's lines, and the indices of the games that it lacks because they have yet to be reviewed. */
export function report(games: Match[], learner: Learner) {
  const report = new Report(learner.rating);
  const unreviewed: number[] = [];
  for (const [index, { pgn, side }] of games.entries()) {
    try {
      report.addPgn(recordOf(pgn), side, index + 1);
    } catch (error) {
      if (!(error instanceof ChessError && error.status === "not_reviewed")) throw error;
      unreviewed.push(index);
    }
  }
  const [messages, exercises] = [report.messages(), report.exercises()];
  const lines = Array.from({ length: messages.count() }, (_, index) => ({
    text: messages.textAt(index, catalogueOf(learner)),
    isHeading: messages.idAt(index) === "report-heading",
    exercise: messages.idAt(index) === "report-position" ? exercises.shift() : undefined,
  }));
  return { lines, unreviewed };
}
