// What is kept over a reload. tests/saved has a sample of each version, which must stay readable.

import { MAX_RATING, MIN_RATING, type Side, type Style } from "libchess";
import { notify } from "./notice";
import { byteString, readRecord } from "./records";
import { SIDES } from "./words";

export const SCREENS = ["setup", "play", "review", "puzzles"] as const;
export type Screen = (typeof SCREENS)[number];
const STYLES: Style[] = ["balanced", "attacking", "solid", "materialist", "active"];

/** The user's game against the library. `side` is the user's. */
export interface Match {
  pgn: string;
  side: Side;
  opponent: { rating: number; style: Style; seed: number };
}

interface Saved {
  version: typeof VERSION;
  screen: Screen;
  settings: { rating: number; style: Style; side: Side | "either"; warns: boolean };
  match?: Match;
  /** A game from elsewhere, which is reviewed in place of the match. */
  opened?: string;
}

const VERSION = 2;
const KEY = "libchess-web";
const UNREADABLE_KEY = "libchess-web-unreadable";

const isPlayer = ({ rating, style }: { rating: number; style: Style }) =>
  Number.isInteger(rating) && rating >= MIN_RATING && rating <= MAX_RATING && STYLES.includes(style);

const isMatch = ({ pgn, side, opponent }: Match) =>
  typeof pgn === "string" && SIDES.includes(side) && isPlayer(opponent) && Number.isSafeInteger(opponent.seed) && opponent.seed >= 0;

/** Version 1 held the opened game as text. The match is ASCII, which is the same in both. */
function upgraded(stored: Omit<Saved, "version"> & { version: number }) {
  if (stored.version !== 1) return stored;
  return { ...stored, version: VERSION, opened: stored.opened && byteString(new TextEncoder().encode(stored.opened)) };
}

/** Throws unless the text is sound throughout. */
function parse(text: string): Saved {
  const { version, screen, settings, match, opened } = upgraded(JSON.parse(text));
  if (version !== VERSION) throw new Error(`it has version ${version}, and this page reads up to version ${VERSION}`);
  const hasSettings = isPlayer(settings) && [...SIDES, "either"].includes(settings.side);
  if (!SCREENS.includes(screen) || !hasSettings || (match && !isMatch(match))) throw new Error("a value is out of range");
  for (const pgn of [match?.pgn, opened]) if (pgn !== undefined) readRecord(pgn).game();
  return { version, screen, settings, match, opened };
}

/** Storage may be full or forbidden. The page then works on without it. */
function withStorage<T>(use: (storage: Storage) => T) {
  try {
    return use(localStorage);
  } catch {
    notify("This browser will not store the game, so a reload loses it. Save PGN keeps a copy.");
  }
}

function load() {
  const text = withStorage((storage) => storage.getItem(KEY));
  try {
    return text ? parse(text) : undefined;
  } catch (error) {
    notify(`The stored game cannot be read, and has been set aside: ${(error as Error).message}`);
    withStorage((storage) => storage.setItem(UNREADABLE_KEY, text ?? ""));
  }
}

export const saved: Saved = load() ?? {
  version: VERSION,
  screen: "setup",
  settings: { rating: 600, style: "balanced", side: "white", warns: true },
};

export function save(changes: Partial<Saved>) {
  Object.assign(saved, changes);
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(saved)));
  dispatchEvent(new Event("saved"));
}

/** Calls `run` when another tab saves, after which a save from this one would undo that. */
export function onOvertaken(run: () => void) {
  addEventListener("storage", ({ key }) => key === KEY && run());
}

/** The PGN that the review and the puzzles are about. */
export const studiedPgn = () => saved.opened ?? saved.match?.pgn;
