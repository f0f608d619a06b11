// Reads and writes the PGN that the page holds.

import { Pgn, type Game } from "libchess/rules/load";
import { byteString, bytesOf } from "./bytes";

const MATCH_TAGS = ["Event", "Date", "White", "Black", "WhiteElo", "BlackElo"];

export const readRecord = (pgn: string) => Pgn.fromBytes(bytesOf(pgn));

export const writeRecord = (record: Pgn) => byteString(record.bytes());

/** The PGN of a user's game, with the players and the date that `header` has, and no review. */
export function writeMatch(game: Game, header: Pgn) {
  const record = Pgn.fromGame(game);
  for (const name of MATCH_TAGS) {
    const value = header.tag(name);
    if (value) record.setTag(name, value);
  }
  return writeRecord(record);
}
