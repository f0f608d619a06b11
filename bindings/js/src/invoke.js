// One call of an export: its memory, its callbacks, its status and its outputs.

import { int32, uint64, word } from "./codecs.js";
import { ChessError } from "./error.js";
import { CHOICE, STATUS } from "./layouts.g.js";
import { searches, textAt, wasm } from "./module.js";

/** @import { Callbacks, Slot } from "./slots.js" */

/** Where the message lies in a `ChessError` of C's, which starts with the offset. */
const MESSAGE_OFFSET = 12;

export class Call {
  /** @type {[number, number][]} */
  #blocks = [];
  /** @type {{ cause: unknown } | undefined} */
  thrown;
  /** Each output's name, and what reads it. @type {[string, (returned: any) => unknown][]} */
  outputs = [];
  /** What each buffer says that it needs. @type {(() => number)[]} */
  lengths = [];
  /** @type {Callbacks} */
  callbacks = {};
  /** The engine that reports progress. @type {{ pointer: number } | undefined} */
  engine;
  errorPointer = 0;
  returnsStatus = true;
  mayFindNothing = false;

  /** @param {number} capacity How many items each buffer holds. */
  constructor(capacity) {
    this.capacity = capacity;
  }

  /** Zeroed memory that lasts for the call. @param {number} size */
  allocate(size) {
    const pointer = size < 2 ** 31 ? wasm.allocate(size) >>> 0 : 0;
    if (pointer === 0) throw new ChessError("out_of_memory");
    this.#blocks.push([pointer, size]);
    return pointer;
  }

  release() {
    for (const [pointer, size] of this.#blocks) wasm.release(pointer, size);
  }

  shouldStop() {
    return Boolean(this.#guarded(() => this.callbacks.shouldStop?.())) || this.thrown !== undefined;
  }

  /** @param {number} line */
  onProgress(line) {
    this.#guarded(() => this.callbacks.onProgress?.(CHOICE.read(line)));
    // There may be no stop callback.
    if (this.thrown && !this.callbacks.shouldStop) this.#stopEngine();
  }

  #stopEngine() {
    try {
      wasm.chess_engine_stop(this.engine?.pointer ?? 0);
    } catch {
      // The engine was freed, which has stopped its search.
    }
  }

  /** Keeps an exception out of the library: it stops the search, and is thrown again afterwards.
   * @param {() => unknown} callback */
  #guarded(callback) {
    try {
      return this.thrown ? undefined : callback();
    } catch (cause) {
      this.thrown = { cause };
      return undefined;
    }
  }
}

/** @param {Call} call @param {number} status */
function failure({ errorPointer }, status) {
  const cause = word(STATUS, int32).decode(status);
  if (errorPointer === 0) return new ChessError(cause);
  return new ChessError(cause, textAt(errorPointer + MESSAGE_OFFSET), uint64.read(errorPointer));
}

/**
 * Calls an export, and again if the first guess at a buffer's size was short.
 * @param {string} symbol
 * @param {Slot[]} slots
 * @returns {any} Its one output, or an object with all of them.
 */
export function invoke(symbol, slots, capacity = 256) {
  const call = new Call(capacity);
  searches.push(call);
  try {
    const returned = wasm[symbol](...slots.flatMap((slot) => slot(call)));
    const status = call.returnsStatus ? (returned ?? STATUS.ok) : STATUS.ok;
    if (call.thrown) throw call.thrown.cause;
    if (status === STATUS.buffer_too_small) {
      return invoke(symbol, slots, Math.max(capacity, ...call.lengths.map((length) => length())) + 1);
    }
    if (status === STATUS.not_found && call.mayFindNothing) return null;
    if (status !== STATUS.ok) throw failure(call, status);
    const outputs = call.outputs.map(([name, read]) => [name, read(returned)]);
    return outputs.length > 1 ? Object.fromEntries(outputs) : outputs[0]?.[1];
  } finally {
    searches.pop();
    call.release();
  }
}
