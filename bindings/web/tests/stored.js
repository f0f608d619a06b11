// What earlier visits have left.
import { readFileSync } from "node:fs";

export const sample = (version) => readFileSync(new URL(`saved/version-${version}.json`, import.meta.url), "utf8");

/** The user has Black after 1. e4 e5 2. Bc4 Nc6 3. Qh5, and has opened the fool's mate. */
export const VERSION_1 = sample(1);
export const VERSION_1_PLACEMENT = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR";

/** The user's game is this one. */
export function playing(pgn, side = "white", changes = {}) {
  const { match, ...rest } = JSON.parse(VERSION_1);
  return JSON.stringify({ ...rest, opened: undefined, match: { ...match, pgn, side }, ...changes });
}

export const from = (fen) => `[SetUp "1"] [FEN "${fen}"] *`;

/** Légal's mate, Paris 1750. By taking the queen, Black allows a mate in 2. */
export const LEGAL = '[White "Légal"] [Black "Saint Brie"] 1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0';
export const SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
export const FOOLS_MATE = "1. f3 e5 2. g4 Qh4# 0-1";
/** White mates by promoting to a queen or a rook. */
export const PROMOTION = from("6k1/1P3ppp/8/8/8/8/8/K7 w - - 0 1");
