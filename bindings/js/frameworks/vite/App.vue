<script setup>
import { Game } from "libchess";
import { reactive, ref } from "vue";

const game = reactive(new Game());
const [fromWorker, fromRules] = [ref(""), ref("")];

// The message is sent before the worker has loaded anything.
const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => (fromWorker.value = `${data.from}${data.to}`);
worker.postMessage("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1");

import("libchess/rules").then((rules) => (fromRules.value = new rules.Game().legalMoves().length));

async function play() {
  for (const move of ["f3", "e5", "g4"]) game.play(move);
  game.play((await game.think({ maxDepth: 3 })).move);
}
</script>

<template>
  <button @click="play">Play</button>
  <p id="history">{{ game.history().join(" ") }}</p>
  <p id="worker">{{ fromWorker }}</p>
  <p id="rules">{{ fromRules }}</p>
</template>
