// Loads the WebAssembly module, once, as the package is imported.

/** The callbacks of the searches that are running, the innermost last. They never throw.
 * @type {{ shouldStop(): boolean, onProgress(line: number): void }[]} */
export const searches = [];

const host = {
  now_us: () => BigInt(Math.floor(performance.now() * 1000)),
  should_stop: () => Number(searches[searches.length - 1].shouldStop()),
  on_progress: (/** @type {number} */ line) => searches[searches.length - 1].onProgress(line >>> 0),
};

/** @param {URL} url @returns {Promise<BufferSource>} */
async function read(url) {
  // An import of Node's module would trouble every bundler.
  if (url.protocol === "file:") return /** @type {any} */ (globalThis).process.getBuiltinModule("fs").readFileSync(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: HTTP status ${response.status}`);
  return response.arrayBuffer();
}

const { instance } = await WebAssembly.instantiate(await read(new URL("../chess.wasm", import.meta.url)), { host });

/**
 * The raw exports: the functions of `chess.h`, `memory`, `allocate(size)` and `release(pointer, size)`.
 * A struct that C passes by value is passed by its address.
 * @type {Record<string, (...values: (number | bigint)[]) => any> & { memory: WebAssembly.Memory }}
 */
export const wasm = /** @type {any} */ (instance.exports);

let lastView = new DataView(wasm.memory.buffer);

/** The module's memory. Any call may grow it, and so spoil an earlier view. */
export function view() {
  if (lastView.buffer !== wasm.memory.buffer) lastView = new DataView(wasm.memory.buffer);
  return lastView;
}

/** @param {number} pointer @param {number} [length] */
export const bytesAt = (pointer, length) => new Uint8Array(wasm.memory.buffer, pointer, length);

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The text at an address, up to its NUL. @param {number} pointer */
export function textAt(pointer) {
  const bytes = bytesAt(pointer);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}
