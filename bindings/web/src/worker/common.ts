// What the worker's jobs share.

import { Catalogue, Pgn } from "libchess/load";
import { byteString, bytesOf } from "../bytes";

/** Whom the coach speaks to. A rating of 0 is unknown. */
export interface Learner {
  language: string;
  rating: number;
}

const catalogues: Record<string, Catalogue> = {};

export const catalogueOf = ({ language }: Learner) => (catalogues[language] ??= new Catalogue(language));

export function recordOf(pgn: string, encoding?: string) {
  const record = Pgn.fromBytes(bytesOf(pgn));
  if (encoding && encoding !== record.encoding()) record.setEncoding(encoding);
  return record;
}

/** A record as the page keeps it. Its encoding was told from its whole file, and one game may be too little to tell it again. */
export const kept = (record: Pgn) => ({ pgn: byteString(record.bytes()), encoding: record.encoding() });
