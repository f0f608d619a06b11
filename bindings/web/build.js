// Writes the static page to dist. With --serve, it then serves it, to this computer alone unless --host says otherwise.
import { cpSync, readdirSync, rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { build, context } from "esbuild";

const { values: options } = parseArgs({
  options: { serve: { type: "boolean" }, host: { type: "string", default: "127.0.0.1" }, port: { type: "string" } },
});

process.chdir(import.meta.dirname);
rmSync("dist", { recursive: true, force: true });
cpSync("public", "dist", { recursive: true });
// The package looks for its module one folder above the script.
cpSync("../js/chess.wasm", "dist/chess.wasm");
cpSync("../../LICENSE", "dist/licenses/libchess.txt");
cpSync("node_modules/gchessboard/LICENSE", "dist/licenses/gchessboard.txt");
for (const name of readdirSync("../js")) {
  if (name.startsWith("THIRD-PARTY")) cpSync(`../js/${name}`, `dist/licenses/${name}`);
}
await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ["src/main.ts", "src/worker.ts"],
  outdir: "dist/scripts",
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
});

if (options.serve) {
  const server = await context({ absWorkingDir: import.meta.dirname });
  const { hosts, port } = await server.serve({ servedir: "dist", host: options.host, port: options.port ? Number(options.port) : undefined });
  for (const host of hosts) console.log(`Open http://${host}:${port}/`);
}
