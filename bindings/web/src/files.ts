// Opening and saving PGN.

import { ask, isDownloading } from "./ask";
import { bytesOf } from "./bytes";
import { byId, make, onClick } from "./dom";
import type { Kept } from "./saved";
import { successive } from "./tasks";

const MAX_GAMES = 200;

const dialog = byId<HTMLDialogElement>("opener");
const file = byId<HTMLInputElement>("file");
const pasted = byId<HTMLTextAreaElement>("pasted");
/** It stays until other games are read, so that the user can come back for the next. */
const list = byId("found-games");
const nextReading = successive();

function tell(text: string) {
  byId("open-status").textContent = text;
}

/** Opens the one game in `source`, or lists its games. */
async function read(source: Blob, onOpen: (game: Kept) => void) {
  function open({ game, fault }: { game?: Kept; fault?: string }) {
    if (!game) return tell(fault ?? "");
    dialog.close();
    pasted.value = "";
    onOpen(game);
  }

  tell(isDownloading() ? "Waiting for the download…" : "Reading…");
  const entries = await ask(nextReading(), "gamesIn", source, MAX_GAMES + 1);
  if (entries.length === 0) return tell("There is no game in that.");
  if (entries.length === 1) return open(entries[0]);
  tell(entries.length > MAX_GAMES ? `Only the first ${MAX_GAMES} games are listed.` : "");
  const buttons = entries.slice(0, MAX_GAMES).map((entry, index) => {
    const onclick = () => {
      buttons.forEach((button, other) => (button.ariaCurrent = String(other === index)));
      open(entry);
    };
    return make("button", { type: "button", onclick }, `${index + 1}. ${entry.label}`);
  });
  list.replaceChildren(...buttons);
  buttons[0].focus();
}

export function offerOpening(onOpen: (game: Kept) => void) {
  onClick("open", undefined, () => {
    tell("");
    dialog.showModal();
    list.querySelector<HTMLElement>("[aria-current=true]")?.focus();
  });
  dialog.addEventListener("close", nextReading);
  onClick("open-pasted", undefined, () => {
    const first = list.querySelector("button");
    if (pasted.value.trim() || !first) return read(new Blob([pasted.value]), onOpen);
    tell("Pick one of these games.");
    first.focus();
  });
  file.addEventListener("change", () => {
    if (file.files?.[0]) read(file.files[0], onOpen);
    // The same file may be chosen again.
    file.value = "";
  });
}

export function download(pgn: string, name: string) {
  const href = URL.createObjectURL(new Blob([bytesOf(pgn)], { type: "application/x-chess-pgn" }));
  make("a", { href, download: name }).click();
}
