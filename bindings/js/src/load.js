// "libchess/load": the whole library, for a host that says when to load it, and from where.

import * as library from "./api.g.js";
import { full } from "./runtime/module.js";

/** @import { Source } from "./runtime/module.js" */

export * from "./api.g.js";

/** Where `load` looks by default. A bundler that knows this form copies the file, and gives its new address. */
export const wasmUrl = () => new URL("../chess.wasm", import.meta.url);

/**
 * Loads the WebAssembly module, after which the other exports work. Only the first call loads, unless it fails.
 * @param {Source | PromiseLike<Source>} [source] The file "libchess/chess.wasm", if it is not at `wasmUrl()`.
 */
export async function load(source) {
  await full.load(() => source ?? wasmUrl());
  return library;
}
