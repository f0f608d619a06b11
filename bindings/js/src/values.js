// The values whose form in JavaScript is not that of C.

/** @import { PieceKind } from "./types.g.js" */

/**
 * A square's name, such as "e4".
 * @typedef {`${"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h"}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`} Square
 */

/**
 * A square's name, or its index in `SQUARES`. The name may be any string, as a board widget gives it, and is checked.
 * @typedef {Square | (string & {}) | number} SquareInput
 */

/**
 * A move, or its text. The text is in any notation where the method knows the position, and otherwise in UCI.
 * @typedef {string
 *   | { from: SquareInput, to: SquareInput, promotion?: PieceKind, drop?: PieceKind }
 *   | { drop: PieceKind, to: SquareInput }} MoveInput
 */

/** The squares in the order of `board()`: "a1", "b1" and so on to "h8". */
export const SQUARES = /** @type {readonly Square[]} */ (
  Object.freeze([..."12345678"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank)))
);
