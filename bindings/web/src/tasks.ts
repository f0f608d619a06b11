// Work that the user may walk away from. It then ends with an AbortError, which the page ignores.

export async function pause(milliseconds: number, signal: AbortSignal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

/** Gives a function that aborts its previous signal and returns a new one. `parent` aborts them all. */
export function successive(parent?: AbortSignal) {
  let latest = new AbortController();
  parent?.addEventListener("abort", () => latest.abort());
  return () => {
    latest.abort();
    latest = new AbortController();
    return latest.signal;
  };
}
