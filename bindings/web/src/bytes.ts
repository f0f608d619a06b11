// The page holds a game as PGN in a string with one character for each byte. So JSON and the worker can take it, and a file
// that is not UTF-8 is saved in the bytes that it came in.

export const byteString = (bytes: Uint8Array) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

export const bytesOf = (pgn: string) => Uint8Array.from(pgn, (letter) => letter.charCodeAt(0));
