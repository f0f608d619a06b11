// Loads chess.wasm, whose exports are the functions of chess.h. Pointers are offsets into its memory.
import { readFile } from "node:fs/promises";

export async function load(path) {
  const { exports } = (await WebAssembly.instantiate(await readFile(path))).instance;
  // A page that the host adds is its own: the library's allocator takes only pages that it adds itself.
  let free = exports.memory.grow(1) * 65536;
  const view = () => new DataView(exports.memory.buffer);
  const reserve = (bytes) => (free += (bytes + 7) & ~7) - ((bytes + 7) & ~7);
  const read = (pointer) => {
    const bytes = new Uint8Array(exports.memory.buffer, pointer);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  const write = (text) => {
    const bytes = new TextEncoder().encode(text + "\0");
    const pointer = reserve(bytes.length);
    new Uint8Array(exports.memory.buffer).set(bytes, pointer);
    return pointer;
  };
  const call = (name, ...parameters) => {
    const status = exports[name](...parameters);
    if (status !== 0) throw new Error(`${name}: ${read(exports.chess_status_name(status))}`);
  };
  const out = reserve(8);
  return { view, reserve, read, write, call, out, handle: () => view().getUint32(out, true) };
}
