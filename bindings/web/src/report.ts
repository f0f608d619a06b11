// The review as a whole: its gist, how each side played, and the game's tags.

import { byId, make } from "./dom";
import type { Study, Summary } from "./study";
import { capital } from "./words";

const percent = (permille: number) => `${Math.round(permille / 10)}%`;

/** Where the game turned, and what the user should practise. */
export function gistOf(study: Study, { turningPoints: [turn], scores }: Summary) {
  const own = scores.find(({ side }) => side === study.user);
  const habit = own?.oversights.at(0);
  const sentences = [turn === undefined ? "No one move decided it." : `The first turning point was ${study.moveText(turn)}.`];
  if (own) sentences.push(`Your moves were ${percent(own.accuracy)} accurate.`);
  if (habit) sentences.push(`One thing to look out for: ${habit.motif.replaceAll("_", " ")}.`);
  return sentences.join(" ");
}

export function showScores(study: Study) {
  const titles = ["", "Accuracy", "Played like", "Mistakes", "Blunders"].map((title) => make("th", {}, title));
  const rows = (study.summary?.scores ?? []).map(({ side, accuracy, rating }) => {
    const own = study.verdicts.filter((_, ply) => study.moverAt(ply) === side);
    const count = (className: string) => make("td", { className }, `${own.filter(({ moveClass }) => moveClass === className).length}`);
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, side === study.user ? "You" : capital(side)),
      make("td", {}, percent(accuracy)),
      make("td", { title: "A rough guess from one game" }, rating === null ? "–" : `~${Math.round(rating / 50) * 50}`),
      count("mistake"),
      count("blunder"),
    );
  });
  byId("story").textContent = study.summary?.story ?? "";
  byId("scores").replaceChildren(...(rows.length > 0 ? [make("tr", {}, ...titles), ...rows] : []));
}

export function showTags({ record }: Study) {
  const names = Array.from({ length: record.tagCount() }, (_, index) => record.tagName(index));
  byId("tags").replaceChildren(...names.flatMap((name) => [make("dt", {}, name), make("dd", {}, record.tag(name) ?? "")]));
}
