// What has been worked out about a game. Work that is broken off goes on from where it was.

import { PGN_ROOT, type Game, type Move, type Pgn, type Puzzle, type Side, type Verdict } from "libchess";
import { ask } from "./ask";
import { readRecord } from "./records";
import { saved, studiedPgn } from "./saved";
import type { Jobs } from "./worker";
import { SIDES, isSameMove } from "./words";

export type Summary = ReturnType<Jobs["summary"]>;

export interface GamePuzzle extends Pick<Puzzle, "solution" | "mateIn" | "rating"> {
  ply: number;
  wasFound: boolean;
}

export class Study {
  readonly record: Pgn;
  readonly moves: Move[];
  /** The record's node at each ply. */
  readonly nodes = [PGN_ROOT];
  readonly verdicts: Verdict[] = [];
  readonly puzzles: GamePuzzle[] = [];
  summary?: Summary;
  private readonly game: Game;
  private puzzlePly = 0;

  /** `user` is the side that the user played, in a game of their own. */
  constructor(
    readonly pgn: string,
    readonly user?: Side,
  ) {
    this.record = readRecord(pgn);
    this.game = this.record.game();
    this.moves = this.game.moves();
    for (let { next } = this.record.node(PGN_ROOT); next !== null; { next } = this.record.node(next)) this.nodes.push(next);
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

  async review(signal: AbortSignal, onVerdict: () => void) {
    while (this.verdicts.length < this.moves.length) {
      this.verdicts.push(await ask(signal, "verdict", this.pgn, this.verdicts.length));
      onVerdict();
    }
    const movers = SIDES.filter((side) => this.moves.length > 1 || side === this.moverAt(0));
    this.summary ??= await ask(signal, "summary", this.pgn, this.moves.length, movers);
  }

  async findPuzzles(signal: AbortSignal, onProgress: (share: number) => void) {
    while (this.puzzlePly < this.moves.length) {
      const ply = this.puzzlePly;
      onProgress(ply / this.moves.length);
      const puzzle = await ask(signal, "puzzle", this.pgn, ply);
      let followed = 0;
      if (puzzle) {
        const played = this.moves.slice(ply);
        while (played[followed] && puzzle.solution[followed] && isSameMove(played[followed], puzzle.solution[followed])) followed++;
        const wasFound = followed > 0 || this.game.positionAt(ply + 1).isCheckmate();
        this.puzzles.push({ ...puzzle, ply, wasFound });
      }
      // The rest of a solution is no new puzzle.
      this.puzzlePly += Math.max(followed, 1);
    }
  }
}

let latest: Study | undefined;

/** The study of the opened game, or else of the user's. There is none without a move. */
export function currentStudy() {
  const pgn = studiedPgn();
  if (!pgn) return undefined;
  const user = saved.opened ? undefined : saved.match?.side;
  if (latest?.pgn !== pgn || latest.user !== user) latest = new Study(pgn, user);
  return latest.moves.length > 0 ? latest : undefined;
}
