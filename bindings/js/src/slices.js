// Long work that leaves the page or the server alive.

/** How long work may hold the thread before the event loop gets a turn. */
const SLICE_MS = 8;

/** Waits for the event loop's next turn, without the delay that browsers add to timers. */
function nextTurn() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/**
 * Calls `step` until it returns something true, and lets the event loop run first and then every few milliseconds.
 * @template T
 * @param {() => T | false | undefined} step
 * @param {AbortSignal} [signal] Rejects the promise with its reason.
 * @returns {Promise<T>} What the last step returned.
 */
export async function inSlices(step, signal) {
  for (;;) {
    // Without this turn, a loop of short searches would keep out all events, and the freeing of forgotten handles too.
    await nextTurn();
    const end = performance.now() + SLICE_MS;
    do {
      signal?.throwIfAborted();
      const result = step();
      if (result) {
        signal?.throwIfAborted();
        return result;
      }
    } while (performance.now() < end);
  }
}
