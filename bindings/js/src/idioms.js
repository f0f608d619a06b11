// The methods that have no one export behind them. The generated classes extend these.

import { Handle } from "./handle.js";

/**
 * @import { Engine, Game, Review } from "./api.g.js"
 * @import { Choice, Move, Search } from "./types.g.js"
 */

/** How long work may hold the thread before the event loop gets a turn. */
const SLICE_MS = 8;
const NODES_PER_STEP = 500;

/** Waits for the event loop's next turn, without the delay that browsers add to timers. */
function nextTurn() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/**
 * Calls `step` until it returns something true, and lets the event loop run every few milliseconds.
 * @template T
 * @param {() => T | false | undefined} step
 * @param {AbortSignal} [signal] Rejects the promise with its reason.
 * @returns {Promise<T>} What the last step returned.
 */
export async function inSlices(step, signal) {
  for (;;) {
    signal?.throwIfAborted();
    for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
      const result = step();
      if (result) return result;
    }
    await nextTurn();
  }
}

export class GameIdioms extends Handle {
  /**
   * Plays a move, or its text in any notation.
   * @this {Game}
   * @param {Partial<Move> | string} move
   */
  play(move) {
    if (typeof move !== "string") return this.playMove(move);
    const position = this.position();
    try {
      return this.playMove(position.parseMove(move));
    } finally {
      position.free();
    }
  }
}

export class EngineIdioms extends Handle {
  /** Stands for the latest `think`, so that an earlier one can tell that it was replaced. */
  #turn = {};

  /**
   * Chooses a move in slices, so that the page or the server stays alive. The game may change meanwhile.
   * After an abort, `progress` still has the best move so far. A second call aborts the first.
   * @this {Engine}
   * @param {Game} game
   * @param {Search} search
   * @param {{ signal?: AbortSignal, onProgress?: (line: Choice) => void }} options `onProgress` gets the best line
   *   whenever it is deeper.
   * @returns {Promise<Choice>}
   */
  async think(game, search = {}, { signal, onProgress } = {}) {
    signal?.throwIfAborted();
    this.begin(game, search);
    const turn = (this.#turn = {});
    let depth = 0;
    return inSlices(() => {
      if (this.#turn !== turn) throw new DOMException("the engine has begun to think again", "AbortError");
      const isOver = this.step(NODES_PER_STEP);
      const line = onProgress && this.progress();
      if (line && line.depth > depth) {
        depth = line.depth;
        onProgress(line);
      }
      return isOver ? this.finish() : undefined;
    }, signal);
  }
}

export class ReviewIdioms extends Handle {
  /**
   * Reviews the moves that are left, and lets the event loop run between them.
   * @this {Review}
   * @param {{ signal?: AbortSignal, onProgress?: (remaining: number) => void }} options
   */
  async run({ signal, onProgress } = {}) {
    await inSlices(() => {
      const remaining = this.step();
      onProgress?.(remaining);
      return remaining === 0;
    }, signal);
  }
}
