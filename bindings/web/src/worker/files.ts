// The job of reading a PGN file.

import { ChessError, readGames, type Pgn } from "libchess/load";
import { gameLabel, sentence } from "../words";
import { kept } from "./common";

/** A game must fit in the browser's storage, and be quick to read again. */
const MAX_GAME_BYTES = 1_000_000;
const MAX_PLIES = 1000;

/** Why a game cannot be reviewed, if it cannot. */
function faultOf(record: Pgn) {
  try {
    const game = record.game();
    if (game.position().rules() === "sanki") return "This page shows only chess, and that is a game of Sanki.";
    if (game.ply() === 0) return "That game has no moves.";
    if (game.ply() > MAX_PLIES) return `That game is longer than ${MAX_PLIES / 2} moves.`;
    if (record.bytes().length > MAX_GAME_BYTES) return `That game is over ${MAX_GAME_BYTES / 1e6} MB, with its notes.`;
  } catch (error) {
    if (error instanceof ChessError && error.status === "unsupported") return "That game has a null move, so it cannot be reviewed.";
    throw error;
  }
}

function entryOf(record: Pgn | ChessError) {
  if (record instanceof ChessError) return { label: "(unreadable)", fault: sentence(record.message) };
  const [label, fault] = [gameLabel(record), faultOf(record)];
  return fault ? { label, fault } : { label, game: { ...kept(record), label } };
}

/** The first games of a file, each with its label, and with its fault if it cannot be reviewed. */
export async function gamesIn(file: Blob, most: number) {
  const entries = [];
  for await (const record of readGames(file)) {
    if (entries.push(entryOf(record)) === most) break;
  }
  return entries;
}
