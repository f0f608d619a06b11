// The page's side of the worker.

import { byId } from "./dom";
import type { Jobs } from "./worker";

const worker = new Worker("worker.js", { type: "module" });
const download = byId("download");

download.hidden = false;
const loaded = new Promise<void>((resolve, reject) => {
  const fail = () => reject(new Error("The opponent and the coach could not be downloaded."));
  worker.onerror = fail;
  worker.onmessage = ({ data }) => {
    if (data === "loaded") resolve();
    else if (data === "failed") fail();
    else byId<HTMLProgressElement>("downloaded").value = data;
  };
}).finally(() => (download.hidden = true));

// Chromium's tab can crash if a page is kept for Back while its worker is loading. All is stored, so Back loads the page anew.
addEventListener("pagehide", () => worker.terminate());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

export const isDownloading = () => !download.hidden;

/** Runs a job in the worker, once that has the library. It rejects as soon as the signal is aborted. */
export function ask<Name extends keyof Jobs>(signal: AbortSignal | undefined, name: Name, ...values: Parameters<Jobs[Name]>) {
  return new Promise<Awaited<ReturnType<Jobs[Name]>>>((resolve, reject) => {
    const abandon = () => reject(signal?.reason);
    signal?.addEventListener("abort", abandon);
    loaded.then(() => {
      if (signal?.aborted) return abandon();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        port1.close();
        signal?.removeEventListener("abort", abandon);
        if (data.failure) reject(new Error(data.failure));
        else resolve(data.result);
      };
      worker.postMessage({ name, values }, [port2]);
    }, reject);
  });
}
