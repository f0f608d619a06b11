// How each type of value lies in the module's memory. A value of the wrong type or range is refused, never wrapped.

import { SQUARES } from "../values.js";
import { isPlain, shown } from "./call.js";
import { textAt } from "./module.js";

/** @import { Call } from "./call.js" */

/**
 * @typedef {object} Codec
 * @property {number} size
 * @property {(call: Call, pointer: number) => any} read
 * @property {(call: Call, pointer: number, value: any) => void} write
 * @property {(call: Call, pointer: number) => void} [prepare] Sets a struct's size and defaults.
 */

/**
 * A codec for what fits in one parameter.
 * @typedef {Codec & { encode(call: Call, value: any): number | bigint, decode(held: any): any }} Scalar
 */

/**
 * A codec for a struct, with each field's offset and codec. `absent` has the fields of one that stands for none.
 * @typedef {Codec & { fields: Record<string, [number, Codec]>, absent?: Record<string, unknown> }} Struct
 */

/** The distance from a list to the field that counts it, and that field's codec. @typedef {[number, Codec]} Count */

/** C's `CHESS_SQUARE_NONE` and `CHESS_PGN_NO_NODE`. */
const NONE = -1;

/**
 * @param {"Int8" | "Uint8" | "Int16" | "Uint16" | "Int32" | "Uint32" | "BigInt64" | "BigUint64"} kind
 * @param {number} size
 * @param {(held: any) => any} decode It also gets what an export returns, which WebAssembly takes to be signed.
 * @returns {Scalar}
 */
function integer(kind, size, decode) {
  const least = kind.includes("Uint") ? 0 : -(2 ** (8 * size - 1));
  const end = least + 2 ** (8 * size);
  const get = /** @type {Function} */ (DataView.prototype[`get${kind}`]);
  const set = /** @type {Function} */ (DataView.prototype[`set${kind}`]);
  /** @type {Scalar["encode"]} */
  const encode = (call, value) => {
    if (typeof value !== "bigint" && !Number.isInteger(value)) throw call.refusal("an integer", value);
    if (value < least || value >= end) throw call.refusal(`from ${least} to ${BigInt(end) - 1n}`, value, RangeError);
    return size === 8 ? BigInt(value) : Number(value);
  };
  return {
    size,
    encode,
    decode,
    read: (call, pointer) => decode(get.call(call.view, pointer, true)),
    write: (call, pointer, value) => set.call(call.view, pointer, encode(call, value), true),
  };
}

export const int8 = integer("Int8", 1, Number);
export const uint8 = integer("Uint8", 1, Number);
export const int16 = integer("Int16", 2, Number);
export const uint16 = integer("Uint16", 2, Number);
export const int32 = integer("Int32", 4, Number);
export const uint32 = integer("Uint32", 4, (held) => held >>> 0);
export const int64 = integer("BigInt64", 8, Number);
export const uint64 = integer("BigUint64", 8, (held) => Number(BigInt.asUintN(64, held)));
const bigUint64 = integer("BigUint64", 8, (held) => BigInt.asUintN(64, held));

/** @param {Scalar} held @param {Scalar["encode"]} encode @param {Scalar["decode"]} decode @returns {Scalar} */
function mapped(held, encode, decode) {
  return {
    size: held.size,
    encode: (call, value) => held.encode(call, encode(call, value)),
    decode: (value) => decode(held.decode(value)),
    read: (call, pointer) => decode(held.read(call, pointer)),
    write: (call, pointer, value) => held.write(call, pointer, encode(call, value)),
  };
}

/** A key or a seed. It is given out as 16 hexadecimal digits, since JSON has no number that holds it. */
export const bits = mapped(
  bigUint64,
  (_, value) => (typeof value === "string" && /^[0-9a-f]{16}$/i.test(value) ? BigInt(`0x${value}`) : value),
  (held) => held.toString(16).padStart(16, "0"),
);

/** Milliseconds, rounded. A fraction of one counts as one, since 0 can mean "no limit". */
export const duration = mapped(
  uint64,
  (call, value) => {
    if (typeof value !== "number" || Number.isNaN(value)) throw call.refusal("a number of milliseconds", value);
    if (value < 0 || value === Infinity) throw call.refusal("a finite time of 0 or more", value, RangeError);
    return value > 0 ? Math.max(Math.round(value), 1) : 0;
  },
  Number,
);

/** A number that is 0 or within bounds. @param {Scalar} held @param {number} least @param {number} most */
export const bounded = (held, least, most) =>
  mapped(
    held,
    (call, value) => {
      const isOutside = typeof value === "number" && value !== 0 && (value < least || value > most);
      if (isOutside) throw call.refusal(`from ${least} to ${most}`, value, RangeError);
      return value;
    },
    Number,
  );

export const letter = mapped(
  uint8,
  (call, text) => {
    if (typeof text !== "string" || text.length > 1) throw call.refusal("one letter", text);
    return text === "" ? 0 : text.charCodeAt(0);
  },
  (code) => (code === 0 ? "" : String.fromCharCode(code)),
);

/** @param {Scalar} held */
export const bool = (held) => mapped(held, (_, value) => (value ? 1 : 0), Boolean);

/** One of a family's constants, by its name. @param {Record<string, number>} family @param {Scalar} held */
export function word(family, held) {
  const names = new Map(Object.entries(family).map(([name, value]) => [value, name]));
  /** @type {Scalar["encode"]} */
  const encode = (call, name) => {
    if (typeof name === "string" && Object.hasOwn(family, name)) return family[name];
    throw call.refusal(`one of ${Object.keys(family).map(shown).join(", ")}`, name);
  };
  return mapped(held, encode, (value) => names.get(value) ?? value);
}

const SQUARE_INDICES = new Map(SQUARES.flatMap((name, index) => [name, index].map((key) => [key, index])));

/** @param {Scalar} held */
export const square = (held) =>
  mapped(
    held,
    (call, value) => {
      const index = SQUARE_INDICES.get(value);
      if (index !== undefined) return index;
      throw call.refusal('a square from "a1" to "h8"', value, typeof value === "number" ? RangeError : TypeError);
    },
    (index) => SQUARES[index],
  );

/** A square or a node that may be absent. @param {Scalar} integer @param {Scalar} present */
export const orNone = (integer, present) =>
  mapped(
    integer,
    (call, value) => (value === null ? NONE : present.encode(call, value)),
    (held) => (held === NONE ? null : present.decode(held)),
  );

/** A list of the members whose bits are set. @param {Scalar} member */
export const set = (member) =>
  mapped(
    bigUint64,
    (call, members) => {
      if (!Array.isArray(members)) throw call.refusal("an array", members);
      const bit = (/** @type {number} */ index) => call.within(index, () => member.encode(call, members[index]));
      return members.reduce((held, _, index) => held | (1n << BigInt(bit(index))), 0n);
    },
    (held) => [...held.toString(2)].reverse().flatMap((digit, bit) => (digit === "1" ? [member.decode(bit)] : [])),
  );

/**
 * A field that is left out keeps its default.
 * @param {{ size: number, isSized?: boolean, init?: string, absent?: Struct["absent"] }} shape
 * @param {Struct["fields"]} fields
 * @returns {Struct}
 */
export function struct({ size, isSized, init, absent }, fields) {
  const entries = Object.entries(fields);
  /** @type {NonNullable<Codec["prepare"]>} */
  const prepare = (call, pointer) => {
    if (init) call.module.exports[init](pointer, size);
    else if (isSized) uint32.write(call, pointer, size);
  };
  return {
    size,
    fields,
    absent,
    prepare,
    read(call, pointer) {
      /** @type {Record<string, unknown>} */
      const value = {};
      for (const [name, [offset, codec]] of entries) value[name] = codec.read(call, pointer + offset);
      return value;
    },
    write(call, pointer, value) {
      prepare(call, pointer);
      for (const [name, given] of fieldsOf(call, value)) {
        if (!Object.hasOwn(fields, name)) throw new TypeError(`${call.subject} has no field ${shown(name)}`);
        const [offset, codec] = fields[name];
        if (given !== undefined) call.within(name, () => codec.write(call, pointer + offset, given));
      }
    },
  };
}

/** @param {Call} call @param {unknown} value */
export function fieldsOf(call, value) {
  if (!isPlain(value)) throw call.refusal("an object", value);
  return Object.entries(value);
}

/** A struct that is null when it stands for none. @param {Struct} present @returns {Codec} */
export function orNull(present) {
  const absent = Object.entries(present.absent ?? {});
  return {
    ...present,
    read(call, pointer) {
      const value = present.read(call, pointer);
      return absent.every(([name, held]) => value[name] === held) ? null : value;
    },
    write: (call, pointer, value) => present.write(call, pointer, value === null ? present.absent : value),
  };
}

/** As `struct`, for a move. It may be given as UCI too, and its squares have no defaults. @type {typeof struct} */
export function move(shape, fields) {
  const plain = struct(shape, fields);
  return {
    ...plain,
    write(call, pointer, value) {
      if (typeof value === "string") {
        const status = call.module.exports.chess_move_from_uci(call.copy(value).pointer, pointer, 0);
        if (status !== 0 || value.includes("\0")) throw call.refusal('a move, or its UCI such as "e2e4"', value);
        return;
      }
      if (typeof value !== "object" || value === null) throw call.refusal('a move, such as "e2e4" or { from: "e2", to: "e4" }', value);
      plain.write(call, pointer, value);
      const isDrop = (value.drop ?? "none") !== "none";
      if (value.to === undefined || (value.from === undefined && !isDrop)) {
        throw new TypeError(`${call.subject} must have "to", and "from" or "drop"`);
      }
    },
  };
}

/** @param {Call} call @param {number} pointer @param {Codec} item @param {number} length */
export const readList = (call, pointer, item, length) =>
  Array.from({ length }, (_, index) => item.read(call, pointer + index * item.size));

/**
 * Writes a list where `place` says, once its length is known.
 * @param {Call} call @param {Codec} item @param {unknown} values @param {(length: number) => number} [place]
 */
export function writeList(call, item, values, place = (length) => call.allocate(length * item.size)) {
  if (!Array.isArray(values) && !(values instanceof Uint8Array)) throw call.refusal("an array", values);
  const { length } = values;
  const pointer = place(length);
  for (let index = 0; index < length; index++) {
    call.within(index, () => item.write(call, pointer + index * item.size, values[index]));
  }
  return { pointer, length };
}

/** An array inside a struct. @param {Codec} item @param {number} capacity @param {Count} [count] @returns {Codec} */
export const inlineList = (item, capacity, count) => ({
  size: item.size * capacity,
  read: (call, pointer) => readList(call, pointer, item, count ? count[1].read(call, pointer + count[0]) : capacity),
  write(call, pointer, values) {
    const { length } = writeList(call, item, values, (length) => {
      if (length > capacity) throw call.refusal(`a list of at most ${capacity}`, length, RangeError);
      return pointer;
    });
    count?.[1].write(call, pointer + count[0], length);
  },
});

/** A list that a struct points to. @param {Codec} item @param {Count} count @returns {Codec} */
export const pointedList = (item, [distance, count]) => ({
  size: uint32.size,
  read: (call, pointer) => readList(call, uint32.read(call, pointer), item, count.read(call, pointer + distance)),
  write(call, pointer, values) {
    const items = writeList(call, item, values);
    uint32.write(call, pointer, items.pointer);
    count.write(call, pointer + distance, items.length);
  },
});

/** A text inside a struct. @param {number} size @returns {Codec} */
export const inlineText = (size) => ({
  size,
  read: (call, pointer) => textAt(call.bytes, pointer),
  write(call, pointer, text) {
    if (typeof text !== "string") throw call.refusal("a string", text);
    const copy = call.copy(text);
    if (copy.length >= size) throw call.refusal(`at most ${size - 1} bytes long`, text, RangeError);
    call.bytes.copyWithin(pointer, copy.pointer, copy.pointer + copy.length);
  },
});
