// The parameters of a search: who plays, for how long, and the callbacks.

import { CHOICE, LIMITS, MOVE, SHOULD_CANCEL_OFFSET, STRENGTH, STYLE } from "../layouts.g.js";
import { shown } from "./call.js";
import { fieldsOf, int32, orNull, uint32, word } from "./codecs.js";
import { stateOf } from "./handle.js";
import { checkedOptions } from "./options.js";
import { output, struct } from "./slots.js";

/**
 * @import { Choice, Search } from "../types.g.js"
 * @import { Call } from "./call.js"
 * @import { Handle } from "./handle.js"
 * @import { Slot } from "./invoke.js"
 */

/**
 * How a call that blocks is ended early. No event can abort a signal while it runs, but a callback can.
 * An exception from a callback ends the call, and is thrown again once the library has returned.
 * @typedef {object} Callbacks
 * @property {AbortSignal} [signal] Makes the call throw its reason.
 * @property {() => boolean} [shouldStop] Ends the call by returning true. A search for a move then gives its best so
 *   far, and counts this as a limit. Any other call fails as "cancelled".
 * @property {(line: Choice) => void} [onProgress] Gets each line whenever a depth is completed.
 */

const styleWord = word(STYLE, int32);

/** The fields that are limits, or the others. @param {Call} call @param {Search} search @param {boolean} areLimits */
function part(call, search, areLimits) {
  const fields = call.within("search", () => fieldsOf(call, search));
  return Object.fromEntries(fields.filter(([name]) => Object.hasOwn(LIMITS.fields, name) === areLimits));
}

const randomSeed = () => 1 + Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

/** @param {Search} search @returns {Slot} */
export const strength = (search) => (call) => {
  const { style = "balanced", weights = {}, ...rest } = part(call, search, false);
  if ((rest.rating || rest.level) && !rest.seed) rest.seed = randomSeed();
  const pointer = Number(struct("search", rest, STRENGTH)(call)[0]);
  const [offset, codec] = STRENGTH.fields.weights;
  call.module.exports.chess_style_weights(call.within("search.style", () => styleWord.encode(call, style)), pointer + offset);
  call.within("search.weights", () => codec.write(call, pointer + offset, weights));
  return [pointer];
};

/** @param {Search} search @returns {Slot} */
export const limits = (search) => (call) => {
  const fields = part(call, search, true);
  // To C these 0s are no limit, but a caller that gives one has no time left.
  for (const name of ["maxTimeMs", "remainingMs"]) if (fields[name] === 0) fields[name] = 1;
  return struct("search", fields, LIMITS)(call);
};

/** Refuses a depth by its own name, before it becomes a field of a search. @param {number} depth */
export function checkDepth(depth) {
  if (!Number.isInteger(depth)) throw new TypeError(`depth must be an integer, not ${shown(depth)}`);
  if (depth !== depth >>> 0) throw new RangeError(`depth must be from 0 to ${-1 >>> 0}, not ${depth}`);
}

/**
 * Runs a callback, and keeps its exception out of the library.
 * @param {Call} call @param {Callbacks} callbacks @param {() => unknown} callback
 */
function guarded(call, { signal }, callback) {
  if (call.thrown) return undefined;
  try {
    const answer = callback();
    signal?.throwIfAborted();
    return answer;
  } catch (cause) {
    call.thrown = { cause };
    return undefined;
  }
}

/** @param {Callbacks} callbacks @param {string[]} others The other callbacks that the call takes. @returns {Slot} */
export const stop = (callbacks, ...others) => (call) => {
  checkedOptions(callbacks, "signal", "shouldStop", ...others).signal?.throwIfAborted();
  call.shouldStop = () => Boolean(guarded(call, callbacks, () => callbacks.shouldStop?.()) || call.thrown);
  return [callbacks.shouldStop ? call.module.exports.stop_callback() : 0];
};

/** Limits that carry the callback, for a call that has no parameter for one.
 * @param {Search} search @param {Callbacks} callbacks @returns {Slot} */
export const cancellableLimits = (search, callbacks) => (call) => {
  const [pointer] = limits(search)(call);
  uint32.write(call, Number(pointer) + SHOULD_CANCEL_OFFSET, stop(callbacks)(call)[0]);
  return [pointer];
};

/** @param {Callbacks} callbacks @param {Handle} engine @returns {Slot} */
export const progress = (callbacks, engine) => (call) => {
  call.onProgress = (line) => {
    guarded(call, callbacks, () => callbacks.onProgress?.(CHOICE.read(call, line)));
    // There may be no stop callback. An engine that was freed has stopped already, and its pointer of 0 is refused.
    if (call.thrown && !callbacks.shouldStop) call.module.exports.chess_engine_stop(stateOf(engine).pointer);
  };
  return [callbacks.onProgress ? call.module.exports.progress_callback() : 0];
};

/** A choice that has no move if the game is over. */
export const assessment = output("out", {
  ...CHOICE,
  read: (call, pointer) => ({ ...CHOICE.read(call, pointer), move: orNull(MOVE).read(call, pointer + CHOICE.fields.move[0]) }),
});

/** Notes that the call ends the engine's earlier search. @param {Handle} engine @returns {Slot} */
export const replacesSearch = (engine) => (call) => {
  call.effects.push(() => stateOf(engine).searches++);
  return [];
};
