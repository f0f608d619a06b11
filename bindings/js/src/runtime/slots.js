// The kinds of parameter in chess.h, except those of a search.

import { ChessError } from "../error.js";
import { shown } from "./call.js";
import { readList, uint8, uint32, writeList } from "./codecs.js";
import { briefly, stateOf } from "./handle.js";
import { invoke } from "./invoke.js";
import { textAt } from "./module.js";

/**
 * @import { Position } from "../rules.g.js"
 * @import { MoveInput } from "../values.js"
 * @import { Call } from "./call.js"
 * @import { Codec, Scalar } from "./codecs.js"
 * @import { Handle } from "./handle.js"
 * @import { Slot } from "./invoke.js"
 */

/** The sizeof of C's `ChessError`, which never grows. */
const ERROR_SIZE = 272;

/** @type {Slot} */
export const nothing = () => [0];

/** @param {string} name @param {Slot} slot @returns {Slot} */
const named = (name, slot) => (call) => call.within(name, () => slot(call));

/** @param {string} name @param {unknown} value @param {Scalar} codec */
export const scalar = (name, value, codec) => named(name, (call) => [codec.encode(call, value)]);

/** @param {string} name @param {Handle} value @param {Function} type */
export const handle = (name, value, type, isOptional = false) =>
  named(name, (call) => {
    const isRight = Object.prototype.isPrototypeOf.call(type.prototype, value);
    if (!isRight) throw call.refusal(shown(type.prototype) + (isOptional ? ", or null for none" : ""), value);
    return [value.pointer];
  });

/** A handle that the call changes. @param {string} name @param {Handle} value @param {Function} type @returns {Slot} */
export const changed = (name, value, type) => (call) => {
  // Unlike an assignment, this leaves a frozen handle usable.
  call.effects.push(() => Reflect.set(value, "revision", ++stateOf(value).revision));
  return handle(name, value, type)(call);
};

/** @param {string} name @param {Uint8Array | string} value */
export const bytes = (name, value) =>
  named(name, (call) => {
    // `instanceof` would refuse an array from another frame, or from a test runner's sandbox.
    const isBytes = Object.prototype.toString.call(value) === "[object Uint8Array]";
    if (!isBytes && typeof value !== "string") throw call.refusal("a Uint8Array or a string", value);
    const { pointer, length } = call.copy(value);
    return [pointer, length];
  });

/** @param {string} name @param {string} value */
export const text = (name, value) =>
  named(name, (call) => {
    if (typeof value !== "string") throw call.refusal("a string", value);
    if (value.includes("\0")) throw new ChessError("invalid_argument", `${name} has a NUL in it`);
    return [call.copy(value).pointer];
  });

/** @param {string} name @param {unknown} values @param {Codec} item */
export const list = (name, values, item) =>
  named(name, (call) => {
    const { pointer, length } = writeList(call, item, values);
    return [pointer, length];
  });

/** WebAssembly passes a struct by its address, even where C passes it by value.
 * @param {string} name @param {unknown} value @param {Codec} codec */
export const struct = (name, value, codec) =>
  named(name, (call) => {
    const pointer = call.allocate(codec.size);
    codec.write(call, pointer, value);
    return [pointer];
  });

/** @param {string} status */
const isAboutAMove = (status) => status === "illegal_move" || status === "promotion_required";

/**
 * A move that must be legal. Its position reads it if it is text, and says why if it is illegal.
 * @param {string} name
 * @param {MoveInput | null} value
 * @param {Codec} codec
 * @param {() => Position} copyPosition
 * @returns {Slot}
 */
export const legalMove = (name, value, codec, copyPosition) => (call) => {
  const move = typeof value === "string" ? briefly(copyPosition(), (position) => position.parseMove(value)) : value;
  call.explanations.push((status) => {
    if (!move || !isAboutAMove(status)) return undefined;
    return briefly(copyPosition(), (position) => position.explainMove(move));
  });
  return struct(name, move, codec)(call);
};

/**
 * Moves that must be legal, one after another. Their position says which is not, and why.
 * @param {string} name
 * @param {readonly MoveInput[]} moves
 * @param {Codec} codec
 * @param {() => Position} copyPosition
 * @returns {Slot}
 */
export const legalLine = (name, moves, codec, copyPosition) => (call) => {
  call.explanations.push((status) => {
    if (!isAboutAMove(status)) return undefined;
    let position = copyPosition();
    try {
      for (const [index, move] of moves.entries()) {
        const reason = position.explainMove(move);
        if (reason) return `${name}[${index}]: ${reason}`;
        position = briefly(position, (before) => before.makeMove(move));
      }
      return undefined;
    } finally {
      position.free();
    }
  });
  return list(name, moves, codec)(call);
};

/** Says why the call fails with some statuses. @param {Record<string, string>} byStatus @returns {Slot} */
export const causes = (byStatus) => (call) => {
  call.explanations.push((status) => byStatus[status] && `${status.replaceAll("_", " ")}: ${byStatus[status]}`);
  return [];
};

/** Names the arguments that may be to blame for a failure. @param {Record<string, unknown>} values @returns {Slot} */
export const suspects = (values) => (call) => {
  const listed = () => Object.entries(values).map(([name, value]) => `${name} = ${shown(value)}`);
  call.explanations.push((status) => `${status.replaceAll("_", " ")}: ${listed().join(", ")}`);
  return [];
};

/** @param {string} name @param {Codec} codec @returns {Slot} */
export const output = (name, codec) => (call) => {
  const pointer = call.allocate(codec.size);
  codec.prepare?.(call, pointer);
  call.outputs.push([name, () => codec.read(call, pointer)]);
  return [pointer];
};

/**
 * @param {string} name
 * @param {Codec} item
 * @param {(call: Call, pointer: number, length: number) => unknown} read
 * @returns {Slot}
 */
const buffer = (name, item, read) => (call) => {
  const [pointer, length] = [call.allocate(call.capacity * item.size), call.allocate(uint32.size)];
  call.neededLength = () => uint32.read(call, length);
  call.outputs.push([name, () => read(call, pointer, call.neededLength())]);
  return [pointer, call.capacity, length];
};

/** @param {string} name */
export const textBuffer = (name) => buffer(name, uint8, (call, pointer) => textAt(call.bytes, pointer));

/** A text with spaces between its items. @param {string} name */
export const wordBuffer = (name) =>
  buffer(name, uint8, (call, pointer) => textAt(call.bytes, pointer).split(" ").filter(Boolean));

/** A record's own text, which may not be UTF-8. @param {string} name @param {Handle} record */
export const rawTextBuffer = (name, record) =>
  buffer(name, uint8, (call, pointer, length) =>
    invoke(call.module, "chess_pgn_decode_text", [() => [record.pointer, pointer, length], textBuffer(name)], length + 1),
  );

/** @param {string} name */
export const byteBuffer = (name) => buffer(name, uint8, (call, pointer, length) => call.bytes.slice(pointer, pointer + length));

/** @param {string} name @param {Codec} item */
export const listBuffer = (name, item) => buffer(name, item, (call, pointer, length) => readList(call, pointer, item, length));

/** @type {Slot} */
export const error = (call) => [(call.errorPointer = call.allocate(ERROR_SIZE))];

/** @param {(call: Call, held: any) => unknown} read @returns {Slot} */
const result = (read) => (call) => {
  call.returnsStatus = false;
  call.outputs.push(["out", (held) => read(call, held)]);
  return [];
};

/** @param {Scalar} codec */
export const returned = (codec) => result((_, held) => codec.decode(held));

export const returnedText = result((call, pointer) => (pointer === 0 ? null : textAt(call.bytes, pointer >>> 0)));

/** @type {Slot} */
export const mayFindNothing = (call) => {
  call.mayFindNothing = true;
  return [];
};
