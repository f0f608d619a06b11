/** @import { Status } from "./types.g.js" */

/** A call that the library refused. Nothing was changed. */
export class ChessError extends Error {
  /** @param {Status} status @param {string} [message] @param {number} [offset] */
  constructor(status, message = status.replaceAll("_", " "), offset = 0) {
    super(message);
    this.name = "ChessError";
    /** The cause, such as "illegal_move". */
    this.status = status;
    /** For a text that was read, the byte of its UTF-8 where the fault begins. */
    this.offset = offset;
  }
}
