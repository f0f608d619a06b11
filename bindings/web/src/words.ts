// The library's values, in words for a beginner.

import type { Game, GameStatus, Move, Pgn, Position, Side, Verdict } from "libchess";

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

export function playerName(record: Pgn, side: Side) {
  const known = (tag: string) => record.tag(tag)?.replace(/^[?-]$/, "");
  const [name, rating] = [known(capital(side)) || capital(side), known(`${capital(side)}Elo`)];
  return rating ? `${name} (${rating})` : name;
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
  agreement: "You both agreed to it.",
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

export const isBad = ({ moveClass }: Verdict) => moveClass !== "best" && moveClass !== "good";

const GRADES = {
  brilliant: { symbol: "!!", phrase: "is brilliant" },
  best: { symbol: "★", phrase: "is the best move" },
  good: { symbol: "✓", phrase: "is a good move" },
  book: { symbol: "✓", phrase: "is a known opening move" },
  inaccuracy: { symbol: "?!", phrase: "is an inaccuracy" },
  mistake: { symbol: "?", phrase: "is a mistake" },
  blunder: { symbol: "??", phrase: "is a blunder" },
};

/** The name of a colour in the style sheet. */
export type Tone = keyof typeof GRADES;

export function grade(verdict: Verdict) {
  const tone: Tone = verdict.isBrilliant ? "brilliant" : verdict.isBook && !isBad(verdict) ? "book" : verdict.moveClass;
  return { tone, ...GRADES[tone] };
}
