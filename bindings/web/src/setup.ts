// The screen on which an opponent is chosen.

import { Game, Pgn, Position, type Side, type Style } from "libchess";
import { seat } from "./board";
import { say } from "./coach";
import { byId, reveal } from "./dom";
import { showStill } from "./input";
import { clearPlayers } from "./players";
import { writeRecord } from "./records";
import { save, saved, type Match, type Screen } from "./saved";
import { capital, other, ratingName } from "./words";

function newMatch(): Match {
  const { rating, style, side: wish } = saved.settings;
  const side = wish !== "either" ? wish : Math.random() < 0.5 ? "white" : "black";
  const record = Pgn.fromGame(new Game());
  const today = new Date();
  record.setTag("Event", "Casual game");
  record.setTag("Date", [today.getFullYear(), today.getMonth() + 1, today.getDate()].map((part) => `${part}`.padStart(2, "0")).join("."));
  record.setTag(capital(side), "You");
  record.setTag(capital(other(side)), "libchess");
  record.setTag(`${capital(other(side))}Elo`, String(rating));
  return { pgn: writeRecord(record), side, opponent: { rating, style, seed: Math.ceil(Math.random() * 2 ** 32) } };
}

export function showSetup(signal: AbortSignal, go: (screen: Screen) => void) {
  const form = byId<HTMLFormElement>("setup");
  const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;

  function readForm() {
    const [rating, side] = [field("rating").valueAsNumber, field("side").value as Side | "either"];
    save({ settings: { rating, side, style: field("style").value as Style, warns: field("warns").checked } });
    byId("rating-name").textContent = `${rating} · ${ratingName(rating)}`;
    seat(side === "black" ? "black" : "white", false);
  }

  function start(event: Event) {
    event.preventDefault();
    save({ match: newMatch(), opened: undefined });
    go("play");
  }

  for (const name of ["rating", "side", "style"] as const) field(name).value = String(saved.settings[name]);
  field("warns").checked = saved.settings.warns;
  form.addEventListener("input", readForm, { signal });
  form.addEventListener("submit", start, { signal });
  readForm();
  reveal("setup", signal);
  clearPlayers();
  showStill({ position: Position.start() });
  say({
    title: "Choose your opponent",
    text: saved.match
      ? "A new game replaces your last one. Save PGN keeps a copy of that."
      : "It plays like a person of that rating, slips and all. Ask for hints, then see what you could do better.",
  });
}
