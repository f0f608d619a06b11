// What has been worked out about a game. Work that is broken off goes on from where it was.

import type { Puzzle } from "libchess/load";
import type { Game, Move } from "libchess/rules/load";
import { ask } from "./ask";
import { readRecord } from "./records";
import { learner, save, saved, studiedGame, type Kept } from "./saved";
import type { Jobs } from "./worker";
import type { Subject } from "./worker/review";
import { SIDES, outcome, playerNames } from "./words";

type Findings = ReturnType<Jobs["review"]>;
export type Judged = Findings["verdicts"][number];

let studies = 0;

export class Study {
  readonly subject: Subject;
  readonly moves: Move[];
  /** How the game ended, in words. */
  readonly outcome: string;
  readonly verdicts: Judged[] = [];
  /** The puzzle at each ply that has been searched. */
  readonly puzzles: (Puzzle | null)[] = [];
  notes: ReturnType<Jobs["notes"]>;
  summary: Findings["summary"];
  /** The latest call of `review`. */
  reviewing?: Promise<void>;
  private readonly game: Game;
  /** The game's PGN as this study last left it. */
  private pgn: string;

  constructor(readonly kept: Kept) {
    const record = readRecord((this.pgn = kept.pgn));
    this.subject = { id: ++studies, pgn: kept.pgn, encoding: kept.encoding, side: kept.side, learner: learner() };
    this.game = record.game();
    this.moves = this.game.moves();
    this.outcome = outcome(record, kept.side);
    // Only the worker can decode every name in a game from elsewhere.
    this.notes = { names: kept.side ? playerNames(record) : { white: "White", black: "Black" }, tags: [], comments: [] };
  }

  isOf(kept: Kept) {
    return kept === this.kept && kept.pgn === this.pgn && saved.settings.language === this.subject.learner.language;
  }

  gameAt(ply: number) {
    const game = this.game.clone();
    game.goTo(ply);
    return game;
  }

  /** The move that is played at a ply, as in "3... Nf6". */
  moveText(ply: number) {
    return this.game.positionAt(ply).formatLine([this.moves[ply]], "");
  }

  moverAt(ply: number) {
    const first = SIDES.indexOf(this.game.positionAt(0).sideToMove());
    return SIDES[(first + ply) % 2];
  }

  /** Judges the moves that are left, and stores each verdict in the game's PGN. `onVerdicts` gets the first new ply. */
  review(signal: AbortSignal, onVerdicts: (from: number) => void) {
    const run = async () => {
      if (this.notes.comments.length === 0) this.notes = await ask(signal, "notes", this.subject);
      while (!this.summary) {
        const from = this.verdicts.length;
        const { verdicts, annotated, summary } = await ask(signal, "review", this.subject, from);
        this.verdicts.push(...verdicts);
        this.summary = summary;
        this.pgn = Object.assign(this.kept, annotated).pgn;
        save();
        onVerdicts(from);
      }
    };
    return (this.reviewing = run());
  }

  async findPuzzles(signal: AbortSignal, onProgress: (share: number) => void) {
    while (this.puzzles.length < this.moves.length) {
      onProgress(this.puzzles.length / this.moves.length);
      this.puzzles.push(await ask(signal, "puzzle", this.subject, this.puzzles.length));
    }
  }
}

let latest: Study | undefined;

/** There is none without a move. */
export function currentStudy() {
  const kept = studiedGame();
  if (!kept) return undefined;
  if (!latest?.isOf(kept)) latest = new Study(kept);
  return latest.moves.length > 0 ? latest : undefined;
}
