// The dialog with the report on the user's games.

import { ask } from "./ask";
import { byId, make, onClick } from "./dom";
import { KEPT_REVIEWS } from "./games";
import { readRecord } from "./records";
import { allMatches, chooseStudied, learner, saved, type Match, type Screen } from "./saved";
import { Study } from "./study";
import { successive } from "./tasks";
import type { Jobs } from "./worker";

const dialog = byId<HTMLDialogElement>("habits");
const status = byId("habits-status");
const nextVisit = successive();

/** The finished games among those that keep their reviews, the oldest first. */
const reportedGames = () =>
  allMatches()
    .slice(0, KEPT_REVIEWS)
    .filter(({ pgn }) => readRecord(pgn).result() !== "none" && readRecord(pgn).game().ply() > 0)
    .toReversed();

async function reportOn(games: Match[], signal: AbortSignal) {
  const first = await ask(signal, "report", games, learner());
  for (const [done, index] of first.unreviewed.entries()) {
    status.textContent = `Reviewing game ${done + 1} of ${first.unreviewed.length}… If you close this, it goes on from there next time.`;
    await new Study(games[index]).review(signal, () => {});
  }
  return first.unreviewed.length > 0 ? ask(signal, "report", games, learner()) : first;
}

/** `leaveScreen` stops the work of the screen below, since the worker reviews one game at a time. */
export function offerHabits(go: (screen: Screen) => void, leaveScreen: () => void) {
  let next = saved.screen;

  function line({ text, isHeading, exercise }: ReturnType<Jobs["report"]>["lines"][number], games: Match[]) {
    if (!exercise) return make(isHeading ? "h3" : "p", {}, text);
    const onclick = () => {
      chooseStudied(Object.assign(games[exercise.game - 1], { ply: exercise.ply + 1 }));
      next = "review";
      dialog.close();
    };
    return make("button", { type: "button", onclick }, text);
  }

  onClick("to-habits", undefined, async () => {
    const [games, lines] = [reportedGames(), byId("habits-lines")];
    leaveScreen();
    next = saved.screen;
    lines.replaceChildren();
    lines.lang = saved.settings.language;
    status.textContent = games.length > 0 ? "Reading your games…" : "Finish a game first.";
    byId<HTMLDialogElement>("games").close();
    dialog.showModal();
    if (games.length === 0) return;
    const report = await reportOn(games, nextVisit());
    status.textContent = "";
    lines.replaceChildren(...report.lines.map((it) => line(it, games)));
  });
  dialog.addEventListener("close", () => {
    nextVisit();
    go(next);
  });
}
