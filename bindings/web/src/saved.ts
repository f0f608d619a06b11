// What is kept over a reload. tests/saved has a sample of each version, which must stay readable.

import { MAX_RATING, MIN_RATING, type Move, type Side, type Style } from "libchess/rules/load";
import { byteString } from "./bytes";
import { notify } from "./notice";
import { readRecord } from "./records";
import { SIDES } from "./words";

export const SCREENS = ["setup", "play", "review", "puzzles"] as const;
export type Screen = (typeof SCREENS)[number];
const STYLES: Style[] = ["balanced", "attacking", "solid", "materialist", "active"];
const LANGUAGES = ["en", "es", "de", "ru"];

/** A game, with as much of its review as has been done. */
export interface Kept {
  pgn: string;
  /** What its bytes are in, if the library has said. */
  encoding?: string;
  /** The line that its file listed it by. */
  label?: string;
  /** The user's side, in a game of their own. */
  side?: Side;
  /** The moves that were on the board when its review was last shown. */
  ply?: number;
  /** The plies whose puzzles the user has solved. */
  solved?: number[];
}

/** The user's game against the library. */
export interface Match extends Kept {
  side: Side;
  opponent: { rating: number; style: Style; seed: number };
  /** The user's move, while it waits for the coach's check or for "Are you sure?". */
  tried?: Move;
  /** Whether the user has had a hint, heeded a warning or taken a move back. Its result then says little of their strength. */
  hadHelp?: boolean;
  /** Whether the user's rating has taken it in. */
  isRated?: boolean;
}

interface Saved {
  version: typeof VERSION;
  screen: Screen;
  /** `follows` gives the opponent the user's rating, once they have one. */
  settings: { rating: number; follows: boolean; style: Style; side: Side | "either"; warns: boolean; language: string };
  match?: Match;
  /** The user's other games, the latest first. */
  earlier: Match[];
  /** A game from elsewhere. */
  opened?: Kept;
  /** What is reviewed in place of the match: the opened game, or an earlier one by its index. */
  studied?: "opened" | number;
  /** The library's rater as text, its estimate once it has seen enough, and when that was made, in milliseconds since 1970. */
  user?: { rater: string; rating?: number; ratedAt: number };
}

interface Version1 extends Pick<Saved, "screen" | "match"> {
  version: 1;
  settings: Omit<Saved["settings"], "follows" | "language">;
  opened?: string;
}

const VERSION = 2;
const KEY = "libchess-web";
const UNREADABLE_KEY = "libchess-web-unreadable";

const isRating = (rating: number) => Number.isInteger(rating) && rating >= MIN_RATING && rating <= MAX_RATING;

const isPlayer = ({ rating, style }: { rating: number; style: Style }) => isRating(rating) && STYLES.includes(style);

const isKept = ({ pgn, ply = 0, solved = [] }: Kept) =>
  typeof pgn === "string" && Number.isInteger(ply) && Array.isArray(solved) && solved.every(Number.isInteger);

const isMatch = (match: Match) =>
  isKept(match) && SIDES.includes(match.side) && isPlayer(match.opponent) && Number.isSafeInteger(match.opponent.seed) && match.opponent.seed >= 0;

/** Version 1 held the opened game as text. The match is ASCII, which is the same as its bytes. It kept no note of help. */
function upgraded({ screen, settings, match, opened }: Version1): Saved {
  return {
    version: VERSION,
    screen,
    settings: { ...settings, follows: false, language: "en" },
    match: match && { ...match, hadHelp: true },
    earlier: [],
    opened: opened ? { pgn: byteString(new TextEncoder().encode(opened)) } : undefined,
    studied: opened ? "opened" : undefined,
  };
}

/** Throws unless the text is sound throughout. */
function parse(text: string) {
  const stored: Saved | Version1 = JSON.parse(text);
  const saved = stored.version === 1 ? upgraded(stored) : stored;
  const { version, screen, settings, match, earlier, opened, user } = saved;
  if (version !== VERSION) throw new Error(`it has version ${version}, and this page reads up to version ${VERSION}`);
  const matches = match ? [match, ...earlier] : earlier;
  const hasSettings = isPlayer(settings) && [...SIDES, "either"].includes(settings.side) && LANGUAGES.includes(settings.language);
  const hasGames = matches.every(isMatch) && (!opened || isKept(opened));
  const hasUser = !user || (typeof user.rater === "string" && isRating(user.rating ?? MIN_RATING) && Number.isFinite(user.ratedAt));
  if (!SCREENS.includes(screen) || !hasSettings || !hasGames || !hasUser) throw new Error("a value is out of range");
  if (opened) readRecord(opened.pgn).game();
  for (const { pgn, tried } of matches) {
    const game = readRecord(pgn).game();
    if (tried) game.play(tried);
  }
  return saved;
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
  settings: { rating: 600, follows: true, style: "balanced", side: "white", warns: true, language: "en" },
  earlier: [],
};

let isOvertaken = false;

/** Stores `saved`, with these changes and those that have been made in it. */
export function save(changes: Partial<Saved> = {}) {
  Object.assign(saved, changes);
  if (!isOvertaken) withStorage((storage) => storage.setItem(KEY, JSON.stringify(saved)));
  dispatchEvent(new Event("saved"));
}

/** Calls `run` when another tab saves. This one then saves no more, since it would undo that. */
export function onOvertaken(run: () => void) {
  addEventListener("storage", ({ key }) => {
    if (key !== KEY) return;
    isOvertaken = true;
    run();
  });
}

/** The user's games, the latest first. */
export const allMatches = () => (saved.match ? [saved.match, ...saved.earlier] : saved.earlier);

/** The game that the review and the puzzles are about. */
export function studiedGame(): Kept | undefined {
  const { studied, opened, earlier, match } = saved;
  return studied === undefined ? (match ?? opened) : studied === "opened" ? opened : earlier[studied];
}

/** Makes a game that one. Any that is not kept gives way to the match. */
export function chooseStudied(game?: Kept) {
  const index = saved.earlier.findIndex((match) => match === game);
  save({ studied: game && game === saved.opened ? "opened" : index < 0 ? undefined : index });
}

/** Until the user has a rating, the one that they chose for their opponent is the best guess. */
export const learner = () => ({ language: saved.settings.language, rating: saved.user?.rating ?? saved.settings.rating });
