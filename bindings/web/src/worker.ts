// Every search runs here, off the page's thread. A game arrives as PGN.

import { Position, Review, type Game, type Move, type Search, type Side } from "libchess";
import { readRecord, writeRecord } from "./records";

const HINT_NODES = 60_000;
const PUZZLE_NODES = 40_000;
/** The game has no clock, so the opponent takes its time as if it always had this much left. */
const PACE_MS = 60_000;

const gameOf = (pgn: string) => readRecord(pgn).game();

let reviewed: { pgn: string; game: Game; review: Review; plies: number } | undefined;

/** The review of a game, with at least `plies` moves judged. The latest game's is kept. */
function reviewOf(pgn: string, plies: number) {
  if (reviewed?.pgn !== pgn) {
    const game = gameOf(pgn);
    const review = new Review(game);
    reviewed?.review.free();
    reviewed = { pgn, game, review, plies: 0 };
  }
  for (; reviewed.plies < plies; reviewed.plies++) reviewed.review.step();
  return reviewed;
}

/** The library finds no puzzle where a slower win exists, but a beginner should still learn to see a mate in 1. */
function mateInOne(game: Game) {
  const position = game.position();
  const solution = game.legalMoves().filter((move) => position.describeMove(move).checkmate).slice(0, 1);
  return solution.length > 0 ? { solution, mateIn: 1, rating: game.puzzleRating(solution) } : null;
}

const jobs = {
  manners: (pgn: string, side: Side, opponent: Search) => gameOf(pgn).advise(side, { ...opponent, remainingMs: PACE_MS }),

  move: (pgn: string, opponent: Search) => gameOf(pgn).choose(opponent).move,

  bestLine: (pgn: string) => gameOf(pgn).choose({ maxNodes: HINT_NODES }).line,

  verdict: (pgn: string, ply: number) => reviewOf(pgn, ply + 1).review.verdict(ply),

  summary(pgn: string, plies: number, sides: Side[]) {
    const { review } = reviewOf(pgn, plies);
    const record = readRecord(pgn);
    review.annotate(record);
    const scores = sides.map((side) => {
      return { side, accuracy: review.accuracy(side), rating: review.rating(side), oversights: review.oversights(side) };
    });
    return { story: review.story(), turningPoints: review.turningPoints(), scores, annotated: writeRecord(record) };
  },

  puzzle(pgn: string, ply: number) {
    const { game } = reviewOf(pgn, 0);
    game.goTo(ply);
    return game.findPuzzle(null, { maxNodes: PUZZLE_NODES }) ?? mateInOne(game);
  },

  attempt: (position: Uint8Array, solution: Move[], move: Move) => Position.fromPacked(position).checkSolution(solution, move),
};

export type Jobs = typeof jobs;

onmessage = ({ data: { name, values }, ports: [reply] }) => {
  try {
    reply.postMessage({ result: Reflect.apply(jobs[name as keyof Jobs], null, values) });
  } catch (error) {
    reply.postMessage({ failure: String(error) });
  }
};
postMessage("ready");
