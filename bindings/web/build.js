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
const sizes = {};
for (const name of ["rules", "chess"]) {
  const gzipped = gzipSync(readFileSync(`../js/${name}.wasm`));
  // Some servers would have the browser unpack a file named .gz, and others would not.
  writeFileSync(`dist/${name}.bin`, gzipped);
  sizes[name] = gzipped.length;
}
cpSync("../../LICENSE", "dist/licenses/libchess.txt");
cpSync("node_modules/gchessboard/LICENSE", "dist/licenses/gchessboard.txt");
for (const name of readdirSync("../js")) {
  if (name.startsWith("THIRD-PARTY")) cpSync(`../js/${name}`, `dist/licenses/${name}`);
}
await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: { main: "src/main.ts", worker: "src/worker/index.ts" },
  define: { MODULE_SIZES: JSON.stringify(sizes) },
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
