import { uint32 } from "./codecs.js";
import { wasm } from "./module.js";

/** @import { Codec } from "./codecs.js" */

const forgotten = new FinalizationRegistry((/** @type {() => void} */ free) => free());

/** Owns memory of the library's, until `free` or the garbage collector releases it. */
export class Handle {
  /** The export that releases the handle. */
  static freedBy = "";

  #pointer;
  #free;

  /** Takes over a handle from the raw exports. @param {number} pointer */
  constructor(pointer) {
    if (!Number.isInteger(pointer)) throw new TypeError(`a ${new.target.name} comes from a method, not from new`);
    this.#pointer = pointer;
    // A closure here would hold `this`, which could then never be collected.
    this.#free = wasm[new.target.freedBy].bind(null, pointer);
    forgotten.register(this, this.#free, this);
  }

  /** The raw handle, for the functions of `wasm`. This object still owns it. */
  get pointer() {
    if (this.#pointer === 0) throw new TypeError(`the ${this.constructor.name} has been freed`);
    return this.#pointer;
  }

  /** Releases the memory at once. A repeat does nothing. */
  free() {
    if (forgotten.unregister(this)) this.#free();
    this.#pointer = 0;
  }
}

/** Reads a new handle as an object of its class, or as null. @param {Function} type @returns {Codec} */
export const owned = (type) => ({
  ...uint32,
  read(address) {
    const pointer = uint32.read(address);
    return pointer === 0 ? null : Reflect.construct(Handle, [pointer], type);
  },
});
