// The jobs for a whole game: its review, its exercises and its puzzles. Each does one move's work at most, so that none
// keeps the next waiting.

import { ChessError, PGN_ROOT, Review, type Move, type Pgn, type Side } from "libchess/load";
import { SIDES, isBad, isSameMove, playerNames } from "../words";
import { catalogueOf, kept, recordOf, type Learner } from "./common";

/** The page's own title gives a move's class. */
const CLASS_MESSAGES = ["verdict-inaccuracy", "verdict-mistake", "verdict-blunder"];

/** A game, with as much of its review as it had when its study began. `side` is the user's, in a game of their own. */
export interface Subject {
  id: number;
  pgn: string;
  encoding?: string;
  side?: Side;
  learner: Learner;
}

let latest: { id: number; record: Pgn; review: Review } | undefined;

function open({ id, pgn, encoding, side, learner }: Subject) {
  if (latest?.id !== id) {
    const record = recordOf(pgn, encoding);
    const review = Review.fromPgn(record);
    if (side) review.setLearner(side, learner.rating);
    review.setCatalogue(catalogueOf(learner));
    latest?.review.free();
    latest = { id, record, review };
  }
  return latest;
}

/** A node, and those that follow it in its line. */
function lineFrom(record: Pgn, first: number | null) {
  const nodes = [];
  for (let node = first; node !== null; node = record.node(node).next) nodes.push(node);
  return nodes;
}

/** The variation that the review has written beside a node, to show its best move. */
function betterLine(record: Pgn, played: number, best: Move) {
  for (let node: number | null = played; node !== null; node = record.node(node).alternative) {
    const line = lineFrom(record, node).flatMap((node) => record.node(node).move ?? []);
    if (node !== played && isSameMove(line[0], best)) return line;
  }
  return [best];
}

function verdictAt(review: Review, ply: number) {
  try {
    return review.verdict(ply);
  } catch (error) {
    if (error instanceof ChessError && error.status === "no_such_ply") return null;
    throw error;
  }
}

function commentOn(review: Review, ply: number, learner: Learner) {
  const messages = review.verdictMessages(ply);
  const shown = Array.from({ length: messages.count() }, (_, index) => index).filter((index) => !CLASS_MESSAGES.includes(messages.idAt(index)));
  return shown.map((index) => messages.textAt(index, catalogueOf(learner))).join(" ");
}

function summaryOf(review: Review, record: Pgn) {
  const game = record.game();
  const movers = SIDES.filter((side) => game.ply() > 1 || side === game.positionAt(0).sideToMove());
  const scores = movers.map((side) => ({ side, accuracy: review.accuracy(side), rating: review.rating(side) }));
  return { story: review.story(), exercises: review.exercises(), scores };
}

/** What people wrote in the record, without what a review added. There is a comment for each ply from 0. */
export function notes({ pgn, encoding }: Subject) {
  const record = recordOf(pgn, encoding);
  record.removeReview();
  const nodes = lineFrom(record, PGN_ROOT);
  const comments = nodes.map((node) => record.commentText(node));
  comments[0] = `${comments[0]} ${record.commentBefore(nodes[1])}`.trim();
  const tags = Array.from({ length: record.tagCount() }, (_, index) => record.tagName(index)).map((name) => [name, record.tag(name) ?? ""]);
  return { names: playerNames(record), tags, comments };
}

/** The verdicts from a ply on: those that are known, or else one more. `annotated` has them all, and the last brings the summary. */
export function review(subject: Subject, from: number) {
  const { record, review } = open(subject);
  if (!verdictAt(review, from)) review.step();
  review.annotate(record);
  const played = lineFrom(record, PGN_ROOT).slice(1);
  const verdicts = [];
  let ply = from;
  for (let verdict; (verdict = verdictAt(review, ply)); ply++) {
    verdicts.push({ ...verdict, comment: commentOn(review, ply, subject.learner), betterLine: betterLine(record, played[ply], verdict.best) });
  }
  return { verdicts, annotated: kept(record), summary: ply === played.length ? summaryOf(review, record) : undefined };
}

/** The puzzle after `ply` moves, if there is one. Ask for each ply in turn. */
export function puzzle(subject: Subject, ply: number) {
  const { review } = open(subject);
  review.stepPuzzles();
  return review.puzzle(ply);
}

/** Judges a move in place of the one that was played. */
export function retry(subject: Subject, ply: number, move: Move) {
  const attempt = open(subject).review.retry(ply, move);
  while (attempt.step() > 0);
  const result = { isRight: !isBad(attempt.verdict(0)), comment: commentOn(attempt, 0, subject.learner) };
  attempt.free();
  return result;
}
