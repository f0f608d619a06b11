// The screen on which an opponent is chosen.

import { Game, Pgn, Position, type Move, type Side, type Style } from "libchess/rules/load";
import { seat } from "./board";
import { byId, reveal } from "./dom";
import { takeUp } from "./games";
import { showForMove } from "./input";
import { clearPlayers } from "./players";
import { readRecord, writeRecord } from "./records";
import { save, saved, type Match, type Screen } from "./saved";
import { capital, other, ratingName, roundRating } from "./words";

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

  /** The user's rating may change while the form is shown, if they have just finished a game. */
  function showRating() {
    const { user, settings } = saved;
    const own = user?.rating && roundRating(user.rating);
    field("rating").value = String(settings.follows && own ? own : settings.rating);
    byId("rating-name").textContent = `${field("rating").value} · ${ratingName(field("rating").valueAsNumber)}`;
    byId("follows-label").textContent = own ? `Follow my rating, about ${own}` : "Follow my rating once I have one";
  }

  function readForm(event?: Event) {
    if (event?.target === field("rating") && saved.user?.rating) field("follows").checked = false;
    const [rating, side] = [field("rating").valueAsNumber, field("side").value as Side | "either"];
    const [style, warns, follows] = [field("style").value as Style, field("warns").checked, field("follows").checked];
    save({ settings: { ...saved.settings, rating, side, style, warns, follows } });
    seat(side === "black" ? "black" : "white", side === "white");
  }

  /** A first move on the board starts the game too. */
  function start(tried?: Move) {
    readForm();
    takeUp({ ...newMatch(), tried });
    go("play");
  }

  function submit(event: Event) {
    event.preventDefault();
    start();
  }

  for (const name of ["side", "style"] as const) field(name).value = saved.settings[name];
  for (const name of ["warns", "follows"] as const) field(name).checked = saved.settings[name];
  showRating();
  addEventListener("saved", showRating, { signal });
  form.addEventListener("input", readForm, { signal });
  form.addEventListener("submit", submit, { signal });
  readForm();
  reveal("setup", signal);
  clearPlayers();
  const cancel = () => go("play");
  const words =
    saved.match && readRecord(saved.match.pgn).result() === "none"
      ? { text: "Your game is kept, even if you start another.", actions: [{ label: "Back to your game", run: cancel }], cancel }
      : { text: "It plays like a person of that rating, slips and all. Ask for hints, then see what you could do better." };
  showForMove({ position: Position.start() }, { title: "Choose your opponent", ...words }, start);
}
