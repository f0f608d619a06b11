// Runs the tests in each browser. Usage: node tests/run.js [chromium|firefox [PART OF A TEST'S NAME]]
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { LAUNCHERS, serve } from "./site.js";

const [only, pattern = "."] = process.argv.slice(2);
process.chdir(import.meta.dirname);
const site = await serve();
// One process takes all the files, so that they share a browser.
const imports = readdirSync(".").flatMap((name) => (name.endsWith(".test.js") ? [`import "./${name}";`] : []));
for (const browser of only ? [only] : Object.keys(LAUNCHERS)) {
  console.log(`In ${browser}:`);
  const flags = ["--test-reporter=spec", `--test-name-pattern=${pattern}`, "--input-type=module", "--eval", imports.join("")];
  const env = { ...process.env, PAGE_ADDRESS: site.address, PAGE_BROWSER: browser };
  if (spawnSync(process.execPath, flags, { stdio: "inherit", env }).status !== 0) process.exitCode = 1;
}
site.close();
