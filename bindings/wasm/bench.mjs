// Prints what `chess-engine bench` does: node bench.mjs chess.wasm DEPTH
import { readFile } from "node:fs/promises";
import { load } from "./load.mjs";

const { view, reserve, write, call, out, handle } = await load(process.argv[2]);
const [strength, choice] = [reserve(8), reserve(32)];
call("chess_strength_init", strength, 8);
view().setUint32(choice, 32, true);
view().setUint32(strength + 4, Number(process.argv[3]), true);
call("chess_engine_new", 16384, out);
const engine = handle();

let nodes = 0n;
const positions = await readFile(new URL("../../src/bin/chess-engine/bench.fen", import.meta.url), "utf8");
const started = performance.now();
for (const fen of positions.trim().split("\n")) {
  call(fen.includes("^") ? "chess_position_from_feen" : "chess_position_from_fen", write(fen), out, 0);
  call("chess_game_new", handle(), out);
  call("chess_engine_search", engine, handle(), strength, 0, 0, 0, 0, choice);
  nodes += view().getBigUint64(choice + 24, true);
}
console.log(`${nodes} nodes ${Math.round((Number(nodes) * 1000) / (performance.now() - started))} nps`);
