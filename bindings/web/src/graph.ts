// The graph of White's chances over a game.

import { byId } from "./dom";
import type { Study } from "./study";
import { grade } from "./words";

const graph = byId<SVGSVGElement>("graph");

function shape(className: string, d: string) {
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.setAttribute("class", className);
  path.setAttribute("d", d);
  return path;
}

/** Black's expected share of the point, by the curve that the review judges moves with. It is also the depth on the graph. */
function blackShare(study: Study, ply: number, moverScore: number) {
  const whiteScore = study.moverAt(ply) === "white" ? moverScore : -moverScore;
  return 1 / (1 + 2 ** (whiteScore / 190));
}

export function drawGraph(study: Study, cursor: number) {
  const { verdicts, moves } = study;
  const start = blackShare(study, 0, verdicts[0]?.bestScoreCentipawns ?? 0);
  const points = verdicts.map((verdict, ply) => `${ply + 1} ${blackShare(study, ply, verdict.playedScoreCentipawns)}`);
  const dots = verdicts.flatMap((verdict, ply) => {
    const { tone } = grade(verdict);
    return ["brilliant", "mistake", "blunder"].includes(tone) ? [shape(`dot ${tone}`, `M${points[ply]}h0`)] : [];
  });
  graph.setAttribute("viewBox", `0 -0.06 ${moves.length} 1.12`);
  graph.replaceChildren(
    shape("chances", `M0 2 L0 ${start} ${points.join(" ")} V2Z`),
    shape("level", `M0 0.5H${moves.length}`),
    shape("cursor", `M${cursor} -1V2`),
    ...dots,
  );
}

export function onGraphClick(study: Study, signal: AbortSignal, goTo: (ply: number) => void) {
  const pick = ({ clientX }: MouseEvent) => {
    const { left, width } = graph.getBoundingClientRect();
    goTo(Math.round(((clientX - left) / width) * study.moves.length));
  };
  graph.addEventListener("click", pick, { signal });
}
