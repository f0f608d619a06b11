// The whole library runs here, off the page's thread. The page asks for a job by its name.

import { load } from "libchess/load";
import { fetchModule } from "../modules";
import * as files from "./files";
import * as habits from "./habits";
import * as play from "./play";
import * as rating from "./rating";
import * as review from "./review";

/** The size of the download, which the build fills in. */
declare const LIBRARY_BYTES: number;

const jobs = { ...files, ...habits, ...play, ...rating, ...review };

export type Jobs = typeof jobs;

onmessage = async ({ data: { name, values }, ports: [reply] }) => {
  try {
    reply.postMessage({ result: await Reflect.apply(jobs[name as keyof Jobs], null, values) });
  } catch (error) {
    reply.postMessage({ failure: String(error) });
  }
};

load(fetchModule("chess", (bytes) => postMessage(bytes / LIBRARY_BYTES))).then(
  () => postMessage("loaded"),
  () => postMessage("failed"),
);
