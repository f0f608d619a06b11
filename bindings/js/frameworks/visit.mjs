// Serves the projects that ./test has made, and opens them in Chromium.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { env, kill } from "node:process";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const MAX_RULES_BYTES = 250_000;
const FOOLS_MATE = "f3 e5 g4 Qh4#";

const browser = await chromium.launch({ executablePath: env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

/** Starts a project's server for the length of a test, and gives its address. */
async function serve(t, project, command) {
  const options = { cwd: project, detached: true, stdio: ["ignore", "pipe", "inherit"], env: { ...env, NO_COLOR: "1" } };
  const server = spawn("npm", ["run", ...command.split(" ")], options);
  t.after(() => kill(-server.pid));
  for await (const line of createInterface(server.stdout)) {
    const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (address) return address;
  }
  assert.fail(`${project} was not served`);
}

async function open(t, address) {
  const [page, faults] = [await browser.newPage(), []];
  page.setDefaultTimeout(180_000);
  page.on("pageerror", (fault) => faults.push(fault.stack));
  t.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(address);
  return page;
}

const shows = (page, id, text) => page.locator(`#${id}`).getByText(text, { exact: true }).waitFor();

for (const script of ["dev", "preview"]) {
  test(`vite ${script}: the main thread, a worker's first message, and the rules`, async (t) => {
    const page = await open(t, await serve(t, "vite", `${script} -- --host 127.0.0.1`));
    await shows(page, "worker", "a1a8");
    await shows(page, "rules", "20");
    await page.getByText("Play").click();
    await shows(page, "history", FOOLS_MATE);
  });
}

test("next start: a page, and a route on the server", async (t) => {
  const address = await serve(t, "next", "start -- --hostname 127.0.0.1 --port 0");
  await shows(await open(t, address), "history", FOOLS_MATE);
  const response = await fetch(`${address}/api/move`, { method: "POST", body: "Nf3" });
  assert.deepEqual(await response.json(), [{ from: "g1", to: "f3", promotion: "none", drop: "none" }]);
});

test("libchess/rules with no bundler, and all that it downloads", async (t) => {
  const gzipped = { "application/wasm": 0, "text/javascript": 0 };
  const server = createServer(({ url }, response) => {
    const file = `node_modules/libchess${url}`;
    if (url === "/") return response.writeHead(200, { "content-type": "text/html" }).end();
    if (!existsSync(file)) return response.writeHead(404).end();
    const [type, body] = [url.endsWith(".wasm") ? "application/wasm" : "text/javascript", gzipSync(readFileSync(file))];
    gzipped[type] += body.length;
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const page = await open(t, `http://127.0.0.1:${server.address().port}/`);
  assert.equal(await page.evaluate(async () => new (await import("/src/rules.js")).Game().legalMoves().length), 20);
  t.diagnostic(`gzipped bytes: ${JSON.stringify(gzipped)}`);
  assert.ok(gzipped["application/wasm"] + gzipped["text/javascript"] <= MAX_RULES_BYTES);
});
