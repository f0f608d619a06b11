// The job of rating the user.

import { MAX_RATING, MIN_RATING, Rater } from "libchess/load";
import type { Match } from "../saved";
import { recordOf } from "./common";

/** Adds a finished game to a stored rater, which was last used `days` ago. */
export function rate(stored: string | undefined, days: number, { pgn, side, opponent, hadHelp }: Match) {
  const rater = stored ? Rater.fromText(stored) : new Rater();
  const game = recordOf(pgn).finishedGame();
  rater.fade(days);
  rater.addGame(game, side);
  if (!hadHelp) rater.addResult(side, game.result(), opponent.rating);
  return { rater: rater.text(), rating: Math.min(Math.max(rater.estimate().rating, MIN_RATING), MAX_RATING) };
}
