// "libchess/rules": the rules, games and PGN alone, loaded by the time that the import is done.

import { load } from "./rules-load.js";

export * from "./rules.g.js";

await load();
