// The user's rating, which the library works out from each game that they finish.

import { ask } from "./ask";
import { notify } from "./notice";
import { readRecord } from "./records";
import { allMatches, save, saved } from "./saved";

const DAY_MS = 24 * 60 * 60 * 1000;

let queue = Promise.resolve();

async function rateNewGames() {
  for (const match of allMatches().toReversed()) {
    if (match.isRated) continue;
    const game = readRecord(match.pgn).finishedGame();
    if (game.result() === "none" || game.ply() < 2) continue;
    const { user } = saved;
    const ratedAt = Date.now();
    const days = user ? Math.max(Math.floor(ratedAt / DAY_MS) - Math.floor(user.ratedAt / DAY_MS), 0) : 0;
    const rated = await ask(undefined, "rate", user?.rater, days, match);
    match.isRated = true;
    save({ user: { ...rated, ratedAt } });
  }
}

/** Rates each finished game once, even if its ending is then taken back. */
export function updateRating() {
  queue = queue.then(rateNewGames).catch((error) => notify(`Your rating has not been updated. ${error.message}`));
}
