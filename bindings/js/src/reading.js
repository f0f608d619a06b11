// Reads the games of a PGN file, however it arrives.

import { PGN_LOOK_AHEAD } from "./constants.g.js";
import { ChessError } from "./error.js";

/**
 * A PGN file, whole or as its chunks, such as a stream of Node's or a response's body.
 * @typedef {string | Uint8Array | Blob | ReadableStream<Uint8Array | string>
 *   | AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>} PgnSource
 */

/**
 * @template Record
 * @typedef {{ feed(chunk: Uint8Array | string): void, finish(): void, next(): Record | null, free(): void }} Reader
 */

/** @param {PgnSource} source @returns {AsyncGenerator<Uint8Array | string>} */
async function* chunksOf(source) {
  if (typeof source === "string" || ArrayBuffer.isView(source)) return yield /** @type {Uint8Array | string} */ (source);
  if ("stream" in source) {
    yield new Uint8Array(await source.slice(0, PGN_LOOK_AHEAD).arrayBuffer());
    return yield* chunksOf(source.slice(PGN_LOOK_AHEAD).stream());
  }
  if (!("getReader" in source)) return yield* source;
  // Safari cannot iterate over a stream.
  const stream = source.getReader();
  try {
    for (let chunk; !(chunk = await stream.read()).done; ) yield chunk.value;
  } finally {
    await stream.cancel();
  }
}

/**
 * @template Record
 * @param {new () => Reader<Record>} readerClass
 * @param {PgnSource} source
 * @returns {AsyncGenerator<Record | ChessError>}
 */
export async function* gamesOf(readerClass, source) {
  const reader = new readerClass();
  try {
    for await (const chunk of chunksOf(source)) {
      reader.feed(chunk);
      yield* wholeGames(reader);
    }
    reader.finish();
    yield* wholeGames(reader);
  } finally {
    reader.free();
  }
}

/** @template Record @param {Reader<Record>} reader */
function* wholeGames(reader) {
  for (let game; (game = nextOrError(reader)); ) yield game;
}

/** @template Record @param {Reader<Record>} reader */
function nextOrError(reader) {
  try {
    return reader.next();
  } catch (error) {
    if (error instanceof ChessError && error.status !== "out_of_memory") return error;
    throw error;
  }
}
