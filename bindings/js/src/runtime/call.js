// The state of one call of an export: its memory, its callbacks and its outputs.

import { ChessError } from "../error.js";

/** @import { Module } from "./module.js" */

const MAX_SHOWN_LENGTH = 60;

const encoder = new TextEncoder();

/** A value, as an error's message gives it. @param {any} value @returns {string} */
export function shown(value) {
  if (typeof value === "string") {
    return JSON.stringify(value.length > MAX_SHOWN_LENGTH ? `${value.slice(0, MAX_SHOWN_LENGTH)}…` : value);
  }
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  const { name = "Object", module } = value.constructor ?? {};
  return `${/^[AEIO]/.test(name) ? "an" : "a"} ${name}${module ? ` of ${module.name}` : ""}`;
}

/** Whether it is an object of fields, and not an array, a signal or another built-in. @param {unknown} value @returns {value is object} */
export const isPlain = (value) => Object.prototype.toString.call(value) === "[object Object]";

export class Call {
  /** The memory to release, as pairs of a pointer and a size. @type {[number, number][]} */
  blocks = [];
  /** The argument that is being converted, and the fields and indices within it. @type {(string | number)[]} */
  path = [];
  /** Each output's name, and what reads it. @type {[string, (returned: any) => unknown][]} */
  outputs = [];
  /** What the buffer says that it needs. */
  neededLength = () => 0;
  /** Words a failure for which the library has no message. @type {((status: string) => string | undefined)[]} */
  explanations = [];
  /** What to do if the call succeeds. @type {(() => void)[]} */
  effects = [];
  /** What a callback threw. @type {{ cause: unknown } | undefined} */
  thrown;
  /** The library calls these two, so they must never throw. */
  shouldStop = () => false;
  /** @type {(line: number) => void} */
  onProgress = () => {};
  errorPointer = 0;
  returnsStatus = true;
  mayFindNothing = false;

  /** @param {Module} module @param {number} capacity How many items its buffer holds. */
  constructor(module, capacity) {
    this.module = module;
    this.capacity = capacity;
  }

  get bytes() {
    return this.module.memory.bytes;
  }

  get view() {
    return this.module.memory.view;
  }

  /** Zeroed memory that lasts for the call. @param {number} size */
  allocate(size) {
    const pointer = size < 2 ** 31 ? this.module.exports.allocate(size) >>> 0 : 0;
    if (pointer === 0) throw new ChessError("out_of_memory");
    this.blocks.push([pointer, size]);
    return pointer;
  }

  /** A copy that lasts for the call, with a NUL after it. @param {Uint8Array | string} value */
  copy(value) {
    const bytes = typeof value === "string" ? encoder.encode(value) : value;
    const pointer = this.allocate(bytes.length + 1);
    this.bytes.set(bytes, pointer);
    return { pointer, length: bytes.length };
  }

  release() {
    for (const [pointer, size] of this.blocks) this.module.exports.release(pointer, size);
  }

  /**
   * Converts an argument, or a part of one, so that a refusal can name it.
   * @template T
   * @param {string | number} name
   * @param {() => T} convert
   */
  within(name, convert) {
    this.path.push(name);
    const converted = convert();
    this.path.pop();
    return converted;
  }

  /** The name of what is being converted, such as "search.rootMoves[1].from". */
  get subject() {
    return this.path.map((part) => (typeof part === "number" ? `[${part}]` : `.${part}`)).join("").slice(1);
  }

  /** @param {string} wanted @param {unknown} value @param {ErrorConstructor} [kind] */
  refusal(wanted, value, kind = TypeError) {
    return new kind(`${this.subject} must be ${wanted}, not ${shown(value)}`);
  }
}
