"use client";

import { Game, load } from "libchess/load";
import { useEffect, useState } from "react";

async function play() {
  await load();
  const game = new Game();
  for (const move of ["f3", "e5", "g4"]) game.play(move);
  game.play((await game.think({ maxDepth: 3 })).move);
  return game.history();
}

export default function Page() {
  const [history, setHistory] = useState<string[]>([]);
  useEffect(() => void play().then(setHistory), []);
  return <p id="history">{history.join(" ")}</p>;
}
