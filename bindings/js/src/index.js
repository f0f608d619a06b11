import { PgnReader } from "./api.g.js";
import { ChessError } from "./error.js";

/** @import { Pgn } from "./api.g.js" */

export * from "./api.g.js";
export * from "./types.g.js";
export { ChessError };
export { inSlices } from "./idioms.js";
export { wasm } from "./module.js";

/**
 * The squares of a set, from a1 to h8.
 * @param {bigint} set
 */
export const squaresOf = (set) => [...Array(64).keys()].filter((square) => (set >> BigInt(square)) & 1n);

/**
 * The games of a PGN file, from its chunks: a stream, or an array with the whole text. A bad game gives its error in
 * place of a record.
 * @param {AsyncIterable<Uint8Array | string> | ReadonlyArray<Uint8Array | string>} chunks
 * @returns {AsyncGenerator<Pgn | ChessError>}
 */
export async function* readGames(chunks) {
  const reader = new PgnReader();
  try {
    for await (const chunk of chunks) {
      reader.feed(chunk);
      yield* wholeGames(reader);
    }
    reader.finish();
    yield* wholeGames(reader);
  } finally {
    reader.free();
  }
}

/** @param {PgnReader} reader */
function* wholeGames(reader) {
  for (let game; (game = nextOrError(reader)); ) yield game;
}

/** @param {PgnReader} reader */
function nextOrError(reader) {
  try {
    return reader.next();
  } catch (error) {
    if (error instanceof ChessError && error.status !== "out_of_memory") return error;
    throw error;
  }
}
