// Writes the static page to dist. With --serve, it then serves it, to this computer alone unless --host says otherwise.
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { build, context } from "esbuild";

const { values: options } = parseArgs({
  options: { serve: { type: "boolean" }, host: { type: "string", default: "127.0.0.1" }, port: { type: "string" } },
});

process.chdir(import.meta.dirname);
rmSync("dist", { recursive: true, force: true });
cpSync("public", "dist", { recursive: true });
cpSync("../../LICENSE", "dist/licenses/libchess.txt");
cpSync("node_modules/gchessboard/LICENSE", "dist/licenses/gchessboard.txt");
for (const name of readdirSync("../js")) {
  if (name.startsWith("THIRD-PARTY")) cpSync(`../js/${name}`, `dist/licenses/${name}`);
}

/** Writes a file for `fetchModule`, and returns its size. */
function pack(name, bytes) {
  const gzipped = gzipSync(bytes, { level: 9 });
  // Some servers would have the browser unpack a file named .gz, and others would not.
  writeFileSync(`dist/${name}.bin`, gzipped);
  return gzipped.length;
}

pack("rules", readFileSync("../js/rules.wasm"));
const define = { LIBRARY_BYTES: String(pack("chess", readFileSync("../js/chess.wasm"))) };
const bundling = { absWorkingDir: import.meta.dirname, define, bundle: true, format: "esm", target: "es2022", minify: true };
const { outputFiles } = await build({ ...bundling, entryPoints: ["src/main.ts"], write: false });
pack("main", outputFiles[0].contents);
await build({ ...bundling, entryPoints: { boot: "src/boot.ts", worker: "src/worker/index.ts" }, outdir: "dist" });

if (options.serve) {
  const server = await context({ absWorkingDir: import.meta.dirname });
  const { hosts, port } = await server.serve({ servedir: "dist", host: options.host, port: options.port ? Number(options.port) : undefined });
  for (const host of hosts) console.log(`Open http://${host}:${port}/`);
}
