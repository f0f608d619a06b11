// The review as a whole: how each side played, and the game's tags.

import { byId, make } from "./dom";
import type { Study } from "./study";
import { roundRating, sideName } from "./words";

const percent = (permille: number) => `${Math.round(permille / 10)}%`;

export function showScores(study: Study) {
  const titles = ["Player", "Accuracy", "Played like", "Mistakes", "Blunders"].map((title) => make("th", {}, title));
  const rows = (study.summary?.scores ?? []).map(({ side, accuracy, rating }) => {
    const own = study.verdicts.filter((_, ply) => study.moverAt(ply) === side);
    const count = (className: string) => make("td", { className }, `${own.filter(({ moveClass }) => moveClass === className).length}`);
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, sideName(side, study.kept.side)),
      make("td", {}, percent(accuracy)),
      make("td", { title: "A rough guess from one game" }, rating === null ? "–" : `~${roundRating(rating)}`),
      count("mistake"),
      count("blunder"),
    );
  });
  byId("scores").replaceChildren(...(rows.length > 0 ? [make("tr", {}, ...titles), ...rows] : []));
}

export function showTags({ notes }: Study) {
  byId("tags").replaceChildren(...notes.tags.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]));
}
