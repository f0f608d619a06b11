// Prints what `chess-engine bench` does, with the module that ./build made: node bench.js DEPTH
import { readFileSync } from "node:fs";
import { argv } from "node:process";
import { Engine, Game, Position } from "./src/index.js";

const positions = readFileSync(new URL("../../src/bin/chess-engine/bench.fen", import.meta.url), "utf8");
const engine = new Engine();
const started = performance.now();
let nodes = 0;
for (const text of positions.trim().split("\n")) {
  const start = text.includes("^") ? Position.fromFeen(text) : Position.fromFen(text);
  nodes += engine.search(new Game(start), { maxDepth: Number(argv[2]) }).nodes;
}
console.log(`${nodes} nodes ${Math.round((nodes * 1000) / (performance.now() - started))} nps`);
