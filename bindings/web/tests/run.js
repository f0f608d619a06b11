// Serves the page as `serve` does, and runs the test files against it side by side.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";

process.chdir(import.meta.dirname);
const server = spawn(process.execPath, ["../build.js", "--serve"], { stdio: ["ignore", "pipe", "inherit"] });
const [greeting] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
const address = /http:\S+/.exec(greeting)?.[0];
if (!address) throw new Error("the page was not served");

const files = readdirSync(".").filter((name) => name.endsWith(".test.js"));
const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${files.length}`];
const tests = spawn(process.execPath, [...flags, ...files], { stdio: "inherit", env: { ...process.env, PAGE_ADDRESS: address } });
const [status] = await once(tests, "exit");
server.kill();
process.exitCode = status ?? 1;
