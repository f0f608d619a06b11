import { uint32 } from "./codecs.js";

/**
 * @import { Codec } from "./codecs.js"
 * @import { Module } from "./module.js"
 */

/**
 * @typedef {object} State
 * @property {number} pointer It is 0 once the handle is freed.
 * @property {number} revision
 * @property {number} searches How many times an engine has begun a search or forgotten one.
 * @property {() => void} release
 * @property {ArrayBuffer} [ballast]
 */

// A private field cannot be read through a Proxy, which is how Vue and others hold an object. So the state is behind
// a function, which they neither wrap nor copy.
const STATE = Symbol("state");

const forgotten = new FinalizationRegistry((/** @type {() => void} */ release) => release());

/** @param {Handle} handle @returns {State} */
export const stateOf = (handle) => /** @type {any} */ (handle)[STATE]();

/** A class's static methods, in words. @param {any} type */
function makersOf(type) {
  const makers = Object.getOwnPropertyNames(type).filter((name) => typeof type[name] === "function");
  return makers.map((name) => `${type.name}.${name}`).join(" or ") || "a method that gives one";
}

/** Owns memory of the library's, until `free` or the garbage collector releases it. */
export class Handle {
  /** @type {Module} */
  static module;
  /** The export that releases the handle. */
  static freedBy = "";
  /** About how many bytes it holds, if that is a lot. */
  static weight = 0;

  /** Grows with each change. So a reactive proxy, such as Vue's, sees the change, and React can depend on it. */
  revision = 0;

  /** Takes over a handle from the raw exports. @param {number} pointer */
  constructor(pointer) {
    const { name, module, freedBy, weight } = new.target;
    if (!Number.isInteger(pointer)) throw new TypeError(`new makes no ${name}: call ${makersOf(new.target)}`);
    // A closure here would hold the state, which could then never be collected.
    const release = module.exports[freedBy].bind(null, pointer);
    // The collector cannot see the module's memory, but it counts a buffer, whose pages cost nothing until written.
    const ballast = weight > 0 ? new ArrayBuffer(weight) : undefined;
    const state = { pointer, revision: 0, searches: 0, release, ballast };
    Object.assign(this, { [STATE]: () => state });
    forgotten.register(state, release, state);
  }

  /** The raw handle, for the functions of `wasm`. This object still owns it. */
  get pointer() {
    // Reading it tells a reactive proxy that the caller depends on this handle.
    Reflect.get(this, "revision");
    const { pointer } = stateOf(this);
    if (pointer === 0) throw new TypeError(`the ${this.constructor.name} has been freed`);
    return pointer;
  }

  /** Releases the memory at once. A repeat does nothing. */
  free() {
    const state = stateOf(this);
    if (forgotten.unregister(state)) state.release();
    state.pointer = 0;
    state.ballast = undefined;
  }
}

/** Reads a new handle as an object of its class, or as null. @param {Function} type @returns {Codec} */
export const owned = (type) => ({
  ...uint32,
  read(call, address) {
    const pointer = uint32.read(call, address);
    return pointer === 0 ? null : Reflect.construct(Handle, [pointer], type);
  },
});

/**
 * Uses a handle, and frees it.
 * @template {Handle} H
 * @template T
 * @param {H} handle
 * @param {(handle: H) => T} use
 */
export function briefly(handle, use) {
  try {
    return use(handle);
  } finally {
    handle.free();
  }
}
