// The review's tables: how each side played, and the game's tags.

import { byId, make } from "./dom";
import type { Study } from "./study";
import { capital } from "./words";

export function showScores(study: Study) {
  const titles = ["", "Accuracy", "Played like", "Mistakes", "Blunders"].map((title) => make("th", {}, title));
  const rows = (study.summary?.scores ?? []).map(({ side, accuracy, rating }) => {
    const own = study.verdicts.filter((_, ply) => study.moverAt(ply) === side);
    const count = (className: string) => make("td", { className }, `${own.filter(({ moveClass }) => moveClass === className).length}`);
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, side === study.user ? "You" : capital(side)),
      make("td", {}, `${Math.round(accuracy / 10)}%`),
      make("td", { title: "A rough guess from one game" }, `~${Math.round(rating / 50) * 50}`),
      count("mistake"),
      count("blunder"),
    );
  });
  byId("scores").replaceChildren(...(rows.length > 0 ? [make("tr", {}, ...titles), ...rows] : []));
}

export function showTags({ record }: Study) {
  const names = Array.from({ length: record.tagCount() }, (_, index) => record.tagName(index));
  byId("tags").replaceChildren(...names.flatMap((name) => [make("dt", {}, name), make("dd", {}, record.tag(name) ?? "")]));
}
