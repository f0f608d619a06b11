// "libchess/rules/load": the rules, games and PGN alone, for a host that says when to load it, and from where.

import * as library from "./rules.g.js";
import { rules } from "./runtime/module.js";

/** @import { Source } from "./runtime/module.js" */

export * from "./rules.g.js";

/** Where `load` looks by default. A bundler that knows this form copies the file, and gives its new address. */
export const wasmUrl = () => new URL("../rules.wasm", import.meta.url);

/**
 * Loads the WebAssembly module, after which the other exports work. Only the first call loads, unless it fails.
 * @param {Source | PromiseLike<Source>} [source] The file "libchess/rules.wasm", if it is not at `wasmUrl()`.
 */
export async function load(source) {
  await rules.load(() => source ?? wasmUrl());
  return library;
}
