// The page's side of the worker.

import type { Jobs } from "./worker";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

// A message that is sent while the worker still loads the library would be lost.
const ready = new Promise((resolve, reject) => {
  worker.onmessage = resolve;
  worker.onerror = () => reject(new Error("The opponent could not be loaded. Reload the page."));
});

/** Runs a job in the worker. If the signal is aborted meanwhile, the result is dropped. */
export async function ask<Name extends keyof Jobs>(
  signal: AbortSignal,
  name: Name,
  ...values: Parameters<Jobs[Name]>
): Promise<ReturnType<Jobs[Name]>> {
  await ready;
  signal.throwIfAborted();
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ name, values }, [port2]);
  const { data } = await new Promise<MessageEvent>((resolve) => (port1.onmessage = resolve));
  port1.close();
  signal.throwIfAborted();
  if (data.failure) throw new Error(data.failure);
  return data.result;
}
