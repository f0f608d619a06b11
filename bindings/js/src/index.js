// "libchess": the whole library, loaded by the time that the import is done.

import { load } from "./load.js";

export * from "./api.g.js";

await load();
