// The whole library runs here, off the page's thread. The page asks for a job by its name.

import { load } from "libchess/load";
import { fetchModule } from "../modules";
import * as files from "./files";
import * as habits from "./habits";
import * as play from "./play";
import * as rating from "./rating";
import * as review from "./review";

const jobs = { ...files, ...habits, ...play, ...rating, ...review };

export type Jobs = typeof jobs;

onmessage = async ({ data: { name, values }, ports: [reply] }) => {
  try {
    reply.postMessage({ result: await Reflect.apply(jobs[name as keyof Jobs], null, values) });
  } catch (error) {
    reply.postMessage({ failure: String(error) });
  }
};

load(fetchModule("chess", (share) => postMessage(share))).then(
  () => postMessage("loaded"),
  () => postMessage("failed"),
);
