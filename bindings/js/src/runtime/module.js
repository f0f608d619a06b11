// A WebAssembly module: loading it, and its memory.

import { VERSION_MAJOR, VERSION_MINOR, VERSION_PATCH } from "../constants.g.js";
import { decoderImports } from "./decoders.js";

/** @import { Call } from "./call.js" */

/**
 * The module's address, the response to a request for it, its bytes, or the compiled module.
 * @typedef {string | URL | Response | BufferSource | WebAssembly.Module} Source
 */

/**
 * The functions of `chess.h`, `memory`, `allocate(size)` and `release(pointer, size)`.
 * @typedef {Record<string, (...values: (number | bigint)[]) => any> & { memory: WebAssembly.Memory }} Exports
 */

const VERSION = `${VERSION_MAJOR}.${VERSION_MINOR}.${VERSION_PATCH}`;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {Source} source @returns {source is string | URL} */
const isAddress = (source) => typeof source === "string" || source instanceof URL;

/** @param {Source} source @returns {Promise<WebAssembly.Module>} */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (isAddress(source) && String(source).startsWith("file:")) {
    // An import of Node's module would trouble every bundler.
    return compile(/** @type {any} */ (globalThis).process.getBuiltinModule("fs").readFileSync(new URL(source)));
  }
  if (isAddress(source)) return compile(await fetch(source));
  const response = /** @type {Response} */ (source);
  if (typeof response.arrayBuffer !== "function") return WebAssembly.compile(/** @type {BufferSource} */ (source));
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {ArrayBuffer} buffer @returns {{ bytes: Uint8Array, view: DataView }} */
const viewsOf = (buffer) => ({ bytes: new Uint8Array(buffer), view: new DataView(buffer) });

export class Module {
  /** It is empty until the module is loaded. */
  exports = /** @type {Exports} */ ({});
  /** The calls that are running, the innermost last. @type {Call[]} */
  calls = [];
  /** @type {Promise<void> | undefined} */
  loading;
  isLoaded = false;
  views = viewsOf(new ArrayBuffer(0));

  /** @param {string} name What it is imported as. @param {string} witness An export that no smaller module has. */
  constructor(name, witness) {
    this.name = name;
    this.witness = witness;
  }

  /** Loads it once, or again after a failure. @param {() => Source | PromiseLike<Source>} locate */
  load(locate) {
    return (this.loading ??= this.instantiate(locate).catch((error) => {
      this.loading = undefined;
      throw error;
    }));
  }

  /** @param {() => Source | PromiseLike<Source>} locate */
  async instantiate(locate) {
    const source = await locate();
    const innermost = () => this.calls[this.calls.length - 1];
    const host = {
      now_us: () => BigInt(Math.floor(performance.now() * 1000)),
      should_stop: () => Number(innermost().shouldStop()),
      on_progress: (/** @type {number} */ line) => innermost().onProgress(line >>> 0),
      ...decoderImports(() => this.memory.bytes),
    };
    try {
      const exports = /** @type {Exports} */ ((await WebAssembly.instantiate(await compile(source), { host })).exports);
      if (!(this.witness in exports)) throw new Error("that is another module");
      const version = textAt(new Uint8Array(exports.memory.buffer), exports.chess_version());
      if (version !== VERSION) throw new Error(`that module is of version ${version}, and the package of ${VERSION}`);
      Object.assign(this.exports, exports);
      this.isLoaded = true;
    } catch (cause) {
      const from = isAddress(source) ? ` from ${source}` : "";
      throw new Error(`cannot load ${this.name}${from}: ${/** @type {Error} */ (cause).message}`, { cause });
    }
  }

  /** The views of the memory. Any call may grow it, which empties the earlier ones. */
  get memory() {
    if (this.views.bytes.length === 0) this.views = viewsOf(this.exports.memory.buffer);
    return this.views;
  }
}

/** The text at an address, up to its NUL. @param {Uint8Array} memory @param {number} pointer */
export const textAt = (memory, pointer) => decoder.decode(memory.subarray(pointer, memory.indexOf(0, pointer)));

// A page may use both, each with a memory of its own.
export const full = new Module("libchess", "chess_choose");
export const rules = new Module("libchess/rules", "chess_game_new");
