// The kinds of parameter in chess.h. Each slot gives a call its arguments, and tells it of any output.

import { int32, readList, uint8, uint32, word, writeList } from "./codecs.js";
import { ChessError } from "./error.js";
import { LIMITS, STRENGTH, STYLE } from "./layouts.g.js";
import { bytesAt, textAt, wasm } from "./module.js";

/**
 * @import { Codec, Scalar } from "./codecs.js"
 * @import { Handle } from "./handle.js"
 * @import { Call } from "./invoke.js"
 * @import { Choice, Search } from "./types.g.js"
 */

/** @typedef {(call: Call) => (number | bigint)[]} Slot */

/**
 * An exception from either stops the search, and is thrown again once the library has returned.
 * @typedef {object} Callbacks
 * @property {() => boolean} [shouldStop] Ends the search by returning true. It counts as a limit.
 * @property {(line: Choice) => void} [onProgress] Gets each line whenever a depth is completed.
 */

/** The sizeof of C's `ChessError`, which never grows. */
const ERROR_SIZE = 272;

const encoder = new TextEncoder();

/** @type {Slot} */
export const nothing = () => [0];

/** @param {unknown} value @param {Scalar} codec @returns {Slot} */
export const scalar = (value, codec) => () => [codec.encode(value)];

/** @param {Handle} value @param {Function} type @returns {Slot} */
export const handle = (value, type) => () => {
  if (!Object.prototype.isPrototypeOf.call(type.prototype, value)) throw new TypeError(`${value} is no ${type.name}`);
  return [value.pointer];
};

/** @param {Uint8Array | string} value @returns {Slot} */
export const bytes = (value) => (call) => {
  const given = typeof value === "string" ? encoder.encode(value) : value;
  if (!(given instanceof Uint8Array)) throw new TypeError(`${value} is neither a Uint8Array nor a string`);
  // The spare byte ends a text.
  const pointer = call.allocate(given.length + 1);
  bytesAt(pointer).set(given);
  return [pointer, given.length];
};

/** @param {string} value @returns {Slot} */
export const text = (value) => (call) => {
  if (typeof value !== "string") throw new TypeError(`${value} is no string`);
  if (value.includes("\0")) throw new ChessError("invalid_argument", "the text has a NUL in it");
  return bytes(value)(call).slice(0, 1);
};

/** @param {readonly unknown[]} values @param {Codec} item @returns {Slot} */
export const list = (values, item) => (call) => {
  if (!Array.isArray(values)) throw new TypeError(`${values} is no array`);
  const pointer = call.allocate(values.length * item.size);
  writeList(pointer, item, values, call);
  return [pointer, values.length];
};

/** WebAssembly passes a struct by its address, even where C passes it by value.
 * @param {unknown} value @param {Codec} codec @returns {Slot} */
export const struct = (value, codec) => (call) => list([value], codec)(call).slice(0, 1);

/** @param {Search} search @param {(name: string) => boolean} isWanted */
const part = (search, isWanted) => Object.fromEntries(Object.entries(search).filter(([name]) => isWanted(name)));

/** @param {Search} search @returns {Slot} */
export const strength = (search) => (call) => {
  const { style = "balanced", weights = {}, hashKb, ...rest } = part(search, (name) => !(name in LIMITS.fields));
  const pointer = Number(struct({ ...rest, hashKb: hashKb || undefined }, STRENGTH)(call)[0]);
  const [offset, codec] = STRENGTH.fields.weights;
  wasm.chess_style_weights(word(STYLE, int32).encode(style), pointer + offset);
  codec.write(pointer + offset, weights, call);
  return [pointer];
};

/** @param {Search} search */
export const limits = (search) => struct(part(search, (name) => name in LIMITS.fields), LIMITS);

/** @param {Callbacks} callbacks @returns {Slot} */
export const stop = (callbacks) => (call) => {
  call.callbacks = callbacks;
  return [callbacks.shouldStop ? wasm.stop_callback() : 0];
};

/** @param {Callbacks} callbacks @param {Handle} engine @returns {Slot} */
export const progress = (callbacks, engine) => (call) => {
  call.engine = engine;
  return [callbacks.onProgress ? wasm.progress_callback() : 0];
};

/** @param {string} name @param {Codec} codec @returns {Slot} */
export const output = (name, codec) => (call) => {
  const pointer = call.allocate(codec.size);
  codec.prepare?.(pointer);
  call.outputs.push([name, () => codec.read(pointer)]);
  return [pointer];
};

/** @param {string} name @param {Codec} item @param {(pointer: number, length: number) => unknown} read @returns {Slot} */
const buffer = (name, item, read) => (call) => {
  const [pointer, length] = [call.allocate(call.capacity * item.size), call.allocate(uint32.size)];
  call.lengths.push(() => uint32.read(length));
  call.outputs.push([name, () => read(pointer, uint32.read(length))]);
  return [pointer, call.capacity, length];
};

/** @param {string} name */
export const textBuffer = (name) => buffer(name, uint8, textAt);

/** @param {string} name */
export const byteBuffer = (name) => buffer(name, uint8, (pointer, length) => bytesAt(pointer, length).slice());

/** @param {string} name @param {Codec} item */
export const listBuffer = (name, item) => buffer(name, item, (pointer, length) => readList(pointer, item, length));

/** @type {Slot} */
export const error = (call) => [(call.errorPointer = call.allocate(ERROR_SIZE))];

/** @param {Pick<Scalar, "decode">} codec @returns {Slot} */
export const returned = (codec) => (call) => {
  call.returnsStatus = false;
  call.outputs.push(["out", codec.decode]);
  return [];
};

export const returnedText = returned({ decode: (pointer) => (pointer === 0 ? "" : textAt(pointer >>> 0)) });

/** @type {Slot} */
export const mayFindNothing = (call) => {
  call.mayFindNothing = true;
  return [];
};
