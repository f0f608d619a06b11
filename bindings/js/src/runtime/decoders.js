// The platform's decoders, which "libchess/rules" imports so that it need not carry any.

const encoder = new TextEncoder();

const UPPER_HALF = Uint8Array.from({ length: 128 }, (_, index) => 128 + index);

/** Without `stream`, some versions of Node read Windows-1252 as Latin-1. @param {string} label @param {Uint8Array} bytes */
const decoded = (label, bytes) => new TextDecoder(label, { ignoreBOM: true }).decode(bytes, { stream: label !== "utf-8" });

/** The name of UTF-8 or of an encoding that has one byte for each letter, or else "". @param {string} label */
function nameOf(label) {
  try {
    const name = new TextDecoder(label).encoding;
    const letters = decoded(name, UPPER_HALF);
    return name === "utf-8" || (letters.length === UPPER_HALF.length && /\p{L}/u.test(letters)) ? name : "";
  } catch {
    return "";
  }
}

/** @param {() => Uint8Array} memory */
export function decoderImports(memory) {
  const at = (/** @type {number} */ pointer, /** @type {number} */ length) => memory().subarray(pointer >>> 0).subarray(0, length);
  return {
    /** @type {(label: number, labelLength: number, name: number, capacity: number) => void} */
    encoding_name(label, labelLength, name, capacity) {
      encoder.encodeInto(nameOf(decoded("utf-8", at(label, labelLength))), at(name, capacity));
    },
    /** @type {(name: number, nameLength: number, bytes: number, length: number, text: number, capacity: number) => number} */
    decode: (name, nameLength, bytes, length, text, capacity) =>
      encoder.encodeInto(decoded(decoded("utf-8", at(name, nameLength)), at(bytes, length)), at(text, capacity)).written,
  };
}
