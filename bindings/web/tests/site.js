// Serves the page, and starts the browsers that visit it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { pipeline } from "node:stream/promises";
import puppeteer from "puppeteer-core";

/** Builds the page and serves it, as `serve` does. */
export async function serve() {
  const server = spawn(process.execPath, [join(import.meta.dirname, "../build.js"), "--serve"], { stdio: ["ignore", "pipe", "inherit"] });
  const [greeting] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const address = /http:\S+/.exec(greeting)?.[0];
  if (!address) throw new Error("the page was not served");
  return { address, close: () => server.kill() };
}

/** Stands for the network in front of that server. `deliver(path, bytes)` yields a file's bytes as they are to arrive. */
export async function relay(address, deliver) {
  const files = {};
  async function fetchFile(path) {
    const answer = await fetch(new URL(path, address));
    return { status: answer.status, type: answer.headers.get("content-type"), bytes: Buffer.from(await answer.arrayBuffer()) };
  }
  const server = createServer(async (request, response) => {
    const { status, type, bytes } = await (files[request.url] ??= fetchFile(request.url));
    response.writeHead(status, { "content-type": type });
    // A visitor may leave in the middle of a download.
    await pipeline(deliver(request.url, bytes), response).catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { address: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}

function find(variable, ...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = process.env[variable] ?? paths.find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on the path: install it, or set ${variable}`);
  return path;
}

export const LAUNCHERS = {
  chromium() {
    const args = ["--disable-gpu", "--disable-quic", "--disable-component-update", "--force-prefers-reduced-motion"];
    // A page that was kept for Back would stay in the process that the next test uses.
    args.push("--disable-back-forward-cache");
    // It refuses to start as root with its sandbox.
    if (process.getuid?.() === 0) args.push("--no-sandbox");
    return puppeteer.launch({ executablePath: find("CHROMIUM", "chromium"), args, networkEnabled: false });
  },
  firefox() {
    // Spare processes, pages kept for Back and smooth drawing would only cost time.
    const extraPrefsFirefox = {
      "ui.prefersReducedMotion": 1,
      "dom.ipc.processPrelaunch.enabled": false,
      "browser.sessionhistory.max_total_viewers": 0,
      "layout.frame_rate": 30,
    };
    return puppeteer.launch({ browser: "firefox", executablePath: find("FIREFOX", "firefox", "firefox-esr"), extraPrefsFirefox, networkEnabled: false });
  },
};
