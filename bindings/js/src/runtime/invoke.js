// Calls an export, and turns its status and its outputs into a result or an error.

import { ChessError } from "../error.js";
import { STATUS } from "../layouts.g.js";
import { Call } from "./call.js";
import { int32, uint64, word } from "./codecs.js";
import { textAt } from "./module.js";

/** @import { Module } from "./module.js" */

/** Gives a call its next arguments, and tells it of any output. @typedef {(call: Call) => (number | bigint)[]} Slot */

/** Where the message lies in a `ChessError` of C's, which starts with the offset. */
const MESSAGE_OFFSET = 12;

const statusWord = word(STATUS, int32);

/** @param {Call} call @param {number} code */
function failure(call, code) {
  const [status, error] = [statusWord.decode(code), call.errorPointer];
  if (error !== 0) return new ChessError(status, textAt(call.bytes, error + MESSAGE_OFFSET), uint64.read(call, error));
  return new ChessError(status, call.explanations.map((explain) => explain(status)).find(Boolean));
}

/**
 * Calls an export, and again if the first guess at a buffer's size was short.
 * @param {Module} module
 * @param {string} symbol
 * @param {Slot[]} slots
 * @returns {any} Its one output, or an object with all of them.
 */
export function invoke(module, symbol, slots, capacity = 256) {
  if (!module.isLoaded) throw new Error(`${module.name} is not loaded yet: await load() from "${module.name}/load"`);
  const call = new Call(module, capacity);
  module.calls.push(call);
  try {
    const values = [];
    for (const slot of slots) values.push(...slot(call));
    const returned = module.exports[symbol](...values);
    const status = call.returnsStatus ? (returned ?? STATUS.ok) : STATUS.ok;
    if (status === STATUS.ok) for (const effect of call.effects) effect();
    if (call.thrown) throw call.thrown.cause;
    if (status === STATUS.buffer_too_small) return invoke(module, symbol, slots, Math.max(capacity, call.neededLength()) + 1);
    if (status === STATUS.not_found && call.mayFindNothing) return null;
    if (status !== STATUS.ok) throw failure(call, status);
    if (call.outputs.length <= 1) return call.outputs[0]?.[1](returned);
    return Object.fromEntries(call.outputs.map(([name, read]) => [name, read(returned)]));
  } finally {
    module.calls.pop();
    call.release();
  }
}
