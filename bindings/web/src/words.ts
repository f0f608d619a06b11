// The library's values, in words for a beginner.

import type { Verdict } from "libchess/load";
import type { Game, GameStatus, Move, Pgn, Position, Side } from "libchess/rules/load";

export const SIDES: Side[] = ["white", "black"];

export const other = (side: Side): Side => (side === "white" ? "black" : "white");

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A message of the library's, as a sentence. */
export const sentence = (text: string) => capital(text) + (/[.!?]$/.test(text) ? "" : ".");

export const isSameMove = (a: Move, b: Move) => a.from === b.from && a.to === b.to && a.promotion === b.promotion;

const RATING_NAMES: [number, string][] = [
  [2600, "Grandmaster"],
  [2300, "Master"],
  [2000, "Expert"],
  [1600, "Club player"],
  [1200, "Improver"],
  [800, "Casual player"],
  [400, "Beginner"],
];

export const ratingName = (rating: number) => RATING_NAMES.find(([least]) => rating >= least)?.[1] ?? "First steps";

/** No estimate of a rating is more exact than this. */
export const roundRating = (rating: number) => Math.round(rating / 50) * 50;

export const sideName = (side: Side, user?: Side) => (side === user ? "You" : capital(side));

/** A tag's value, without what PGN writes for an unknown one or an unknown part of a date. */
const known = (record: Pick<Pgn, "tag">, tag: string) => record.tag(tag)?.replace(/^[-?][?.]*$|(\.\?\?)+$/, "");

export function playerNames(record: Pick<Pgn, "tag">) {
  const [white, black] = SIDES.map(capital).map((side) => {
    const [name, rating] = [known(record, side) || side, known(record, `${side}Elo`)];
    return rating ? `${name} (${rating})` : name;
  });
  return { white, black };
}

const RESULTS = { white_wins: "1–0", black_wins: "0–1", draw: "½–½", none: "unfinished" };

/** A game's line in a list. */
export function gameLabel(record: Pick<Pgn, "tag" | "result">) {
  const { white, black } = playerNames(record);
  return [`${white} – ${black}`, known(record, "Date"), RESULTS[record.result()]].filter(Boolean).join(" · ");
}

/** The opponent's move, for someone who does not read notation. */
export function opponentsMove(position: Position, move: Move) {
  const { piece, captured, capturedSquare, to, promotion, rookFrom } = position.describeMove(move);
  if (rookFrom) return "They castled.";
  const deed = captured ? `took your ${captured.kind} on ${capturedSquare}` : `moved to ${to}`;
  return `Their ${piece.kind} ${deed}${promotion ? `, and became a ${promotion.kind}` : ""}.`;
}

const DRAWS: Partial<Record<GameStatus, string>> = {
  stalemate: "Stalemate: the side to move is not in check, and has no legal move.",
  insufficient_material: "Neither side has enough pieces left to give mate.",
  agreement: "Both sides agreed to it.",
  dead_position: "Neither side can give mate any more.",
  fivefold_repetition: "The same position came up five times.",
  seventyfive_moves: "Seventy-five moves went by with no capture and no pawn move.",
  timeout_draw: "Time ran out, but the other side cannot give mate.",
  threefold_claimed: "The same position came up three times.",
  fifty_moves_claimed: "Fifty moves went by with no capture and no pawn move.",
  resignation: "One side resigned, but the other has too few pieces to give mate.",
};

/** How a finished game ended, for the user who played `side`. */
export function ending(game: Game, side: Side) {
  if (game.result() === "draw") return { title: "It’s a draw", text: DRAWS[game.status()] ?? "" };
  const hasWon = game.result() === `${side}_wins`;
  const resigned = hasWon ? "Your opponent resigned." : "You resigned.";
  return { title: hasWon ? "You won!" : "You lost this one", text: game.status() === "checkmate" ? "Checkmate." : resigned };
}

const WINS: Partial<Record<GameStatus, string>> = { checkmate: " by checkmate", resignation: " by resignation", timeout_loss: " on time" };

/** How a record's game ended. `user` is the user's side, in a game of their own. */
export function outcome(record: Pgn, user?: Side) {
  const game = record.finishedGame();
  const [result, status] = [game.result(), game.status()];
  if (result === "none") return "The game is unfinished.";
  // Another program's record has only the result, from which the library guesses these two.
  const isGuess = !user && !record.tag("Ending") && (status === "resignation" || status === "agreement");
  if (result === "draw") return `The game was drawn. ${(!isGuess && DRAWS[status]) || ""}`.trim();
  return `${sideName(result === "white_wins" ? "white" : "black", user)} won${(!isGuess && WINS[status]) || ""}.`;
}

export const isBad = ({ moveClass }: Verdict) => moveClass !== "best" && moveClass !== "good";

const GRADES = {
  brilliant: { symbol: "!!", phrase: "is brilliant" },
  praised: { symbol: "!", phrase: "is a strong move" },
  best: { symbol: "★", phrase: "is the best move" },
  good: { symbol: "✓", phrase: "is a good move" },
  book: { symbol: "✓", phrase: "is a known opening move" },
  inaccuracy: { symbol: "?!", phrase: "is an inaccuracy" },
  mistake: { symbol: "?", phrase: "is a mistake" },
  blunder: { symbol: "??", phrase: "is a blunder" },
};

/** The name of a colour in the style sheet. */
export type Tone = keyof typeof GRADES;

function toneOf(verdict: Verdict & { comment: string }): Tone {
  if (verdict.isBrilliant) return "brilliant";
  if (isBad(verdict)) return verdict.moveClass;
  // The coach has words for a good move only if it earns praise.
  if (verdict.comment) return "praised";
  return verdict.isBook ? "book" : verdict.moveClass;
}

export function grade(verdict: Verdict & { comment: string }) {
  const tone = toneOf(verdict);
  return { tone, ...GRADES[tone] };
}
