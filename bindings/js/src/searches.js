// The searches that return a promise. The generated classes extend these, or call them.

import { ChessError } from "./error.js";
import { Handle, stateOf } from "./runtime/handle.js";
import { checkedOptions } from "./runtime/options.js";
import { inSlices } from "./slices.js";

/**
 * @import { Engine, Game, Review } from "./api.g.js"
 * @import { Choice, Puzzle, Search, Verdict } from "./types.g.js"
 */

/**
 * @template Progress
 * @typedef {object} Options
 * @property {AbortSignal} [signal] Ends the work, and rejects the promise with its reason.
 * @property {(progress: Progress) => void} [onProgress]
 */

const NODES_PER_STEP = 500;
/** An engine's tables take from 4 to 20 MB, by default. */
const TABLES_BYTES = 8 << 20;

export class AsyncEngine extends Handle {
  static weight = TABLES_BYTES;

  /**
   * Chooses a move in slices, so that the page or the server stays alive. The game may change meanwhile.
   * After an abort, `progress` still has the best move so far. Another search by this engine, or `clear`, rejects this
   * one with an `AbortError`.
   * @this {Engine}
   * @param {Game} game
   * @param {Search} search
   * @param {Options<Choice>} options `onProgress` gets the best line whenever it is deeper.
   * @returns {Promise<Choice>}
   */
  async think(game, search = {}, options = {}) {
    const { signal, onProgress } = checkedOptions(options, "signal", "onProgress");
    signal?.throwIfAborted();
    this.begin(game, search);
    const { searches } = stateOf(this);
    const throwIfReplaced = () => {
      if (stateOf(this).searches !== searches) throw new DOMException("the engine has left this search", "AbortError");
    };
    let depth = 0;
    return inSlices(() => {
      throwIfReplaced();
      const isOver = this.step(NODES_PER_STEP);
      const line = onProgress && this.progress();
      if (line && line.depth > depth) {
        depth = line.depth;
        onProgress(line);
        throwIfReplaced();
      }
      return isOver && this.finish();
    }, signal);
  }
}

/**
 * Thinks with an engine of its own.
 * @param {typeof Engine} engineClass @param {Game} game @param {Search} search @param {Options<Choice>} options
 */
export async function thinkOnce(engineClass, game, search, options) {
  const engine = new engineClass(search?.hashKb);
  try {
    return await engine.think(game, search, options);
  } finally {
    engine.free();
  }
}

/** Steps a review until nothing remains. @param {Review} review @param {() => number} step @param {Options<number>} options */
function complete(review, step, options) {
  const { signal, onProgress } = checkedOptions(options, "signal", "onProgress");
  let reported = -1;
  return inSlices(() => {
    review.setStepNodes(NODES_PER_STEP);
    const remaining = step();
    review.setStepNodes(0);
    if (remaining !== reported) onProgress?.((reported = remaining));
    return remaining === 0;
  }, signal);
}

/** What a review has for each ply. @template T @param {(ply: number) => T} at */
function everyPly(at) {
  const found = [];
  try {
    for (;;) found.push(at(found.length));
  } catch (error) {
    if (error instanceof ChessError && error.status === "no_such_ply") return found;
    throw error;
  }
}

export class AsyncReview extends Handle {
  static weight = TABLES_BYTES;

  /**
   * Reviews the moves that are left, in slices. After an abort, another call goes on from there.
   * @this {Review}
   * @param {Options<number>} options `onProgress` gets how many moves are left.
   * @returns {Promise<Verdict[]>} The verdict on each move of the game.
   */
  async run(options = {}) {
    await complete(this, () => this.step(), options);
    return everyPly((ply) => this.verdict(ply));
  }

  /**
   * Looks for a puzzle in each position that is left, in slices. After an abort, another call goes on from there.
   * @this {Review}
   * @param {Options<number>} options `onProgress` gets how many positions are left.
   * @returns {Promise<(Puzzle & { ply: number })[]>} The game's puzzles, each with how many moves lead to it.
   */
  async findPuzzles(options = {}) {
    await complete(this, () => this.stepPuzzles(), options);
    return everyPly((ply) => this.puzzle(ply)).flatMap((puzzle, ply) => (puzzle ? [{ ...puzzle, ply }] : []));
  }
}
