// How each type of value lies in the module's memory. A value of the wrong type or range is refused, never wrapped.

import { bytesAt, textAt, view, wasm } from "./module.js";

/** @import { Call } from "./invoke.js" */

/**
 * @typedef {object} Codec
 * @property {number} size
 * @property {(pointer: number) => any} read
 * @property {(pointer: number, value: any, call: Call) => void} write
 * @property {(pointer: number) => void} [prepare] Sets a struct's size and defaults.
 */

/**
 * A codec for what fits in one parameter.
 * @typedef {Codec & { encode(value: any): number | bigint, decode(held: any): any }} Scalar
 */

/** The distance from a list to the field that counts it, and that field's codec. @typedef {[number, Codec]} Count */

/** @param {unknown} value */
const shown = (value) => (typeof value === "string" ? JSON.stringify(value) : String(value));

/**
 * @param {"Int8" | "Uint8" | "Int16" | "Uint16" | "Int32" | "Uint32" | "BigInt64" | "BigUint64"} kind
 * @param {number} size
 * @param {(value: bigint) => number | bigint} [result]
 * @returns {Scalar}
 */
function integer(kind, size, result = Number) {
  const wrap = (kind.includes("Uint") ? BigInt.asUintN : BigInt.asIntN).bind(null, 8 * size);
  const [get, set] = [DataView.prototype[`get${kind}`], /** @type {Function} */ (DataView.prototype[`set${kind}`])];
  const encode = (/** @type {any} */ value) => {
    if (typeof value !== "bigint" && !Number.isInteger(value)) throw new TypeError(`${shown(value)} is no integer`);
    if (wrap(BigInt(value)) !== BigInt(value)) throw new RangeError(`${value} is out of range`);
    return size === 8 ? BigInt(value) : Number(value);
  };
  return {
    size,
    encode,
    decode: (held) => result(wrap(BigInt(held))),
    read: (pointer) => result(/** @type {any} */ (get).call(view(), pointer, true)),
    write: (pointer, value) => set.call(view(), pointer, encode(value), true),
  };
}

export const int8 = integer("Int8", 1);
export const uint8 = integer("Uint8", 1);
export const int16 = integer("Int16", 2);
export const uint16 = integer("Uint16", 2);
export const int32 = integer("Int32", 4);
export const uint32 = integer("Uint32", 4);
export const int64 = integer("BigInt64", 8);
export const uint64 = integer("BigUint64", 8);
export const bits = integer("BigUint64", 8, BigInt);

/** @param {Scalar} held @param {(value: any) => number} encode @param {(held: number) => any} decode @returns {Scalar} */
function mapped(held, encode, decode) {
  return {
    size: held.size,
    encode: (value) => held.encode(encode(value)),
    decode: (value) => decode(held.decode(value)),
    read: (pointer) => decode(held.read(pointer)),
    write: (pointer, value, call) => held.write(pointer, encode(value), call),
  };
}

export const letter = mapped(
  uint8,
  (text) => (text === "" ? 0 : text.codePointAt(0)),
  (code) => (code === 0 ? "" : String.fromCharCode(code)),
);

/** @param {Scalar} held */
export const bool = (held) => mapped(held, (value) => (value ? 1 : 0), Boolean);

/** @param {Record<string, number>} family @param {string} name */
function member(family, name) {
  if (!Object.hasOwn(family, name)) throw new TypeError(`${shown(name)} is not one of ${Object.keys(family).join(", ")}`);
  return family[name];
}

/** One of a family's constants, by its name. @param {Record<string, number>} family @param {Scalar} held */
export const word = (family, held) =>
  mapped(
    held,
    (name) => member(family, name),
    (value) => Object.keys(family).find((name) => family[name] === value) ?? value,
  );

/**
 * A field that is left out keeps its default.
 * @param {{ size: number, isSized: boolean, init?: string }} shape
 * @param {Record<string, [number, Codec]>} fields Each one's offset and codec.
 * @returns {Codec & { fields: Record<string, [number, Codec]> }}
 */
export function struct({ size, isSized, init }, fields) {
  const entries = Object.entries(fields);
  const prepare = (/** @type {number} */ pointer) => {
    if (init) wasm[init](pointer, size);
    else if (isSized) view().setUint32(pointer, size, true);
  };
  return {
    size,
    fields,
    prepare,
    read: (pointer) => Object.fromEntries(entries.map(([name, [offset, codec]]) => [name, codec.read(pointer + offset)])),
    write(pointer, value, call) {
      if (typeof value !== "object" || value === null) throw new TypeError(`${shown(value)} is no object`);
      prepare(pointer);
      for (const [name, given] of Object.entries(value)) {
        if (!Object.hasOwn(fields, name)) throw new TypeError(`there is no field ${shown(name)}`);
        if (given !== undefined) fields[name][1].write(pointer + fields[name][0], given, call);
      }
    },
  };
}

/** @param {number} pointer @param {Codec} item @param {number} length */
export const readList = (pointer, item, length) =>
  Array.from({ length }, (_, index) => item.read(pointer + index * item.size));

/** @param {number} pointer @param {Codec} item @param {readonly unknown[]} values @param {Call} call */
export const writeList = (pointer, item, values, call) =>
  values.forEach((value, index) => item.write(pointer + index * item.size, value, call));

/** An array inside a struct. @param {Codec} item @param {number} capacity @param {Count} [count] @returns {Codec} */
export const inlineList = (item, capacity, count) => ({
  size: item.size * capacity,
  read: (pointer) => readList(pointer, item, count ? count[1].read(pointer + count[0]) : capacity),
  write(pointer, values, call) {
    if (values.length > capacity) throw new RangeError(`the list has more than ${capacity} items`);
    writeList(pointer, item, values, call);
    count?.[1].write(pointer + count[0], values.length, call);
  },
});

/** A list that a struct points to. @param {Codec} item @param {Count} count @returns {Codec} */
export const pointedList = (item, [distance, count]) => ({
  size: uint32.size,
  read: (pointer) => readList(uint32.read(pointer), item, count.read(pointer + distance)),
  write(pointer, values, call) {
    const items = call.allocate(values.length * item.size);
    writeList(items, item, values, call);
    uint32.write(pointer, items, call);
    count.write(pointer + distance, values.length, call);
  },
});

/** A text inside a struct. @param {number} size @returns {Codec} */
export const inlineText = (size) => ({
  size,
  read: textAt,
  write(pointer, text) {
    const bytes = new TextEncoder().encode(text);
    if (bytes.length >= size) throw new RangeError(`the text has more than ${size - 1} bytes`);
    bytesAt(pointer).set(bytes);
  },
});
