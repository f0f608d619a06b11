// Opening and saving PGN.

import { ChessError, readGames, type Pgn } from "libchess";
import { byId, make, onClick } from "./dom";
import { writeRecord } from "./records";
import { successive } from "./tasks";
import { playerName, sentence } from "./words";

/** The page gets a turn after each chunk. */
const CHUNK_BYTES = 16_384;
/** A game must fit in the browser's storage, and be quick to read again. */
const MAX_GAME_LENGTH = 200_000;
const MAX_GAMES = 200;
const MAX_PLIES = 1000;

const dialog = byId<HTMLDialogElement>("opener");
const file = byId<HTMLInputElement>("file");
const pasted = byId<HTMLTextAreaElement>("pasted");
const nextReading = successive();

/** Why a game cannot be reviewed, if it cannot. */
function faultOf(record: Pgn) {
  try {
    const game = record.game();
    if (game.position().rules() === "sanki") return "This page shows only chess, and that is a game of Sanki.";
    if (game.ply() === 0) return "That game has no moves.";
    if (game.ply() > MAX_PLIES) return `That game is longer than ${MAX_PLIES / 2} moves.`;
    if (record.bytes().length > MAX_GAME_LENGTH) return `That game is over ${MAX_GAME_LENGTH / 1000} KB, with its notes.`;
  } catch (error) {
    if (error instanceof ChessError && error.status === "unsupported") return "That game has a null move, so it cannot be reviewed.";
    throw error;
  }
}

function complain(text: string) {
  byId("open-error").textContent = text;
}

function reset() {
  complain("");
  byId("found-games").replaceChildren();
}

async function* chunksOf(source: Blob, signal: AbortSignal) {
  for (let start = 0; start < source.size; start += CHUNK_BYTES) {
    const chunk = await source.slice(start, start + CHUNK_BYTES).arrayBuffer();
    signal.throwIfAborted();
    yield new Uint8Array(chunk);
  }
}

/** Opens the one game in `source`, or lists its games. */
async function read(source: Blob, onOpen: (pgn: string) => void) {
  function open(game: Pgn | ChessError) {
    if (game instanceof ChessError) return complain(sentence(game.message));
    const fault = faultOf(game);
    if (fault) return complain(fault);
    dialog.close();
    pasted.value = "";
    onOpen(writeRecord(game));
  }

  reset();
  const games = [];
  for await (const game of readGames(chunksOf(source, nextReading()))) {
    if (games.push(game) > MAX_GAMES) break;
  }
  if (games.length === 0) return complain("There is no game in that.");
  if (games.length === 1) return open(games[0]);
  if (games.length > MAX_GAMES) complain(`Only the first ${MAX_GAMES} games are listed.`);
  const buttons = games.slice(0, MAX_GAMES).map((game, index) => {
    const label = game instanceof ChessError ? "(unreadable)" : `${playerName(game, "white")} – ${playerName(game, "black")}`;
    return make("button", { type: "button", onclick: () => open(game) }, `${index + 1}. ${label}`);
  });
  byId("found-games").replaceChildren(...buttons);
  buttons[0].focus();
}

export function offerOpening(onOpen: (pgn: string) => void) {
  onClick("open", undefined, () => {
    reset();
    dialog.showModal();
  });
  dialog.addEventListener("close", nextReading);
  onClick("open-pasted", undefined, () => read(new Blob([pasted.value]), onOpen));
  file.addEventListener("change", () => {
    if (file.files?.[0]) read(file.files[0], onOpen);
    // The same file may be chosen again.
    file.value = "";
  });
}

export function download(pgn: string) {
  const href = `data:application/x-chess-pgn;base64,${btoa(pgn)}`;
  make("a", { href, download: "game.pgn" }).click();
}
