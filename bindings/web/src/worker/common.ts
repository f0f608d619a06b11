// What the worker's jobs share.

import { Catalogue, Pgn } from "libchess/load";
import { bytesOf } from "../bytes";

/** Whom the coach speaks to. A rating of 0 is unknown. */
export interface Learner {
  language: string;
  rating: number;
}

const catalogues: Record<string, Catalogue> = {};

export const catalogueOf = ({ language }: Learner) => (catalogues[language] ??= new Catalogue(language));

export const recordOf = (pgn: string) => Pgn.fromBytes(bytesOf(pgn));
