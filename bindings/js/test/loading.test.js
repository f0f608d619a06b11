// The four ways to import the package.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import * as full from "libchess/load";
import * as rules from "libchess/rules/load";

const bytesOf = (name) => readFileSync(new URL(import.meta.resolve(`libchess/${name}.wasm`)));

test("nothing works before it is loaded, and a load that failed can be tried again", async (t) => {
  assert.throws(() => new full.Game(), /not loaded yet: await load\(\) from "libchess\/load"/);
  const files = { "/page": "<!doctype html>", "/chess.wasm": bytesOf("chess") };
  const server = createServer(({ url }, response) => response.writeHead(url in files ? 200 : 404).end(files[url]));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const site = `http://127.0.0.1:${server.address().port}`;

  await assert.rejects(full.load(`${site}/lost`), { message: `cannot load libchess from ${site}/lost: HTTP status 404` });
  await assert.rejects(full.load(new URL("/page", site)), /cannot load libchess from .*page: /);
  await assert.rejects(full.load(bytesOf("rules")), /another module/);
  const stale = bytesOf("chess").toString("latin1").replaceAll(`${full.VERSION_MINOR}.${full.VERSION_PATCH}\0`, "9.9\0");
  await assert.rejects(full.load(Uint8Array.from(stale, (letter) => letter.charCodeAt(0))), /of version \d\.9\.9/);

  const [{ Game }] = await Promise.all([full.load(fetch(`${site}/chess.wasm`)), full.load()]);
  const game = new Game();
  assert.equal((await import("libchess")).Game, Game);
  assert.equal(game.legalMoves().length, 20);
});

test("the rules have games and PGN, and live beside the whole library", async () => {
  await full.load();
  await rules.load(bytesOf("rules"));
  const { Game, Pgn, readGames, wasm, ...rest } = await import("libchess/rules");
  const game = new Game();
  for (const move of ["f3", "e5", "g4", { from: "d8", to: "h4" }]) game.play(move);
  assert.equal(game.status(), "checkmate");
  assert.throws(() => new Game().play({ from: "a1", to: "a3" }), { status: "illegal_move", message: /a2/ });
  const { value: record } = await readGames(Pgn.fromGame(game).bytes()).next();
  assert.equal(full.Pgn.fromBytes(record.text()).game().fen(), game.fen());

  assert.deepEqual([game.choose, rest.Engine, wasm.chess_choose], [undefined, undefined, undefined]);
  assert.throws(() => new full.Game(game.position()), /must be a Position of libchess, not a Position of libchess\/rules/);
});
