// Handles in other programs' hands, and the memory behind them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { computed, reactive, ref } from "@vue/reactivity";
import { Engine, Game, Pgn, Position, wasm } from "libchess";

const megabytes = () => wasm.memory.buffer.byteLength / 2 ** 20;

test("handles work inside Vue's proxies, which see them change", async () => {
  const state = reactive({ game: new Game(), engine: new Engine(1024), search: { maxDepth: 2, rootMoves: ["e7e5"] } });
  const history = computed(() => state.game.history().join(" "));
  const record = computed(() => Pgn.fromGame(state.game).text());
  assert.deepEqual([history.value, record.value.includes("e4")], ["", false]);
  state.game.play(ref({ from: "e2", to: "e4" }).value);
  state.game.play((await state.engine.think(state.game, state.search)).move);
  assert.deepEqual([history.value, record.value.includes("1. e4 e5")], ["e4 e5", true]);

  const { revision } = state.game;
  assert.throws(() => state.game.play("e5"));
  state.game.fen();
  assert.equal(state.game.revision, revision);
  state.game.free();
  assert.throws(() => state.game.fen(), /has been freed/);
});

test("a frozen handle works", () => {
  const game = Object.freeze(new Game());
  game.play("e4");
  assert.equal(game.ply(), 1);
  game.free();
  assert.throws(() => game.ply(), /has been freed/);
});

test("calls leave no memory behind", () => {
  const use = () => {
    const position = Position.start();
    position.legalMoves();
    assert.throws(() => position.makeMove("e5"));
    position.free();
  };
  use();
  const before = megabytes();
  for (let round = 0; round < 20000; round++) use();
  assert.equal(megabytes(), before);
});

test("engines that are never freed do not pile up", async () => {
  const game = new Game();
  // The first uses no table, and the second does. Kept, these would take 4 GB.
  for (const search of [{ rating: 1200 }, { maxDepth: 1 }]) {
    for (let move = 0; move < 160; move++) await new Engine().think(game, search);
  }
  assert.ok(megabytes() < 600, `${megabytes()} MB`);
});

test("memory grows in large steps", () => {
  const [before, sizes, blocks] = [megabytes(), new Set(), []];
  while (megabytes() < before + 200) {
    blocks.push(wasm.allocate(1 << 20));
    sizes.add(megabytes());
  }
  for (const block of blocks) wasm.release(block, 1 << 20);
  assert.ok(sizes.size < 20, `${sizes.size} steps`);
});
