// The job of rating the user.

import { MAX_RATING, MIN_RATING, Rater } from "libchess/load";
import type { Match } from "../saved";
import { recordOf } from "./common";

/** About what one whole game leaves. A looser estimate is mostly that of an average player, and far too high for a beginner. */
const MAX_UNCERTAINTY = 300;

/** Adds a finished game to a stored rater, which was last used `days` ago. There is no rating until it has seen enough. */
export function rate(stored: string | undefined, days: number, { pgn, side, opponent, hadHelp }: Match) {
  const rater = stored ? Rater.fromText(stored) : new Rater();
  const game = recordOf(pgn).finishedGame();
  const isFirstResult = rater.estimate().results === 0;
  rater.fade(days);
  rater.addGame(game, side);
  // With no result at all, a beginner who has lost in spite of help would get a far stronger opponent.
  if (!hadHelp || isFirstResult) rater.addResult(side, game.result(), opponent.rating);
  const { rating, uncertainty } = rater.estimate();
  return { rater: rater.text(), rating: uncertainty > MAX_UNCERTAINTY ? undefined : Math.min(Math.max(rating, MIN_RATING), MAX_RATING) };
}
