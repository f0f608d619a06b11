// The screen on which a game's puzzles are solved, and its mistakes are tried again.

import type { Puzzle } from "libchess/load";
import { Pgn, type Game, type Move } from "libchess/rules/load";
import { ask } from "./ask";
import { seat, type Scene } from "./board";
import { say, showProgress, type Action, type Speech } from "./coach";
import { byId, reveal } from "./dom";
import { showForMove, showStill } from "./input";
import { clearPlayers, showPlayers } from "./players";
import { writeRecord } from "./records";
import { learner, save, type Screen } from "./saved";
import type { Study } from "./study";
import { pause, successive } from "./tasks";
import { capital, isBad, roundRating, sideName } from "./words";

const BEAT_MS = 700;

/** A position to solve. Without a puzzle it is a mistake to try again, and any good move is right. */
interface Task {
  number: number;
  ply: number;
  puzzle: Puzzle | null;
}

/** A task as far as it has been solved. */
interface Solving {
  game: Game;
  rest: Move[];
  hints: number;
}

const pgnOf = (game: Game) => writeRecord(Pgn.fromGame(game));

export class Puzzles {
  /** The first is on the board. */
  private unsolved: Task[] = [];
  private count = 0;
  private readonly nextView: () => AbortSignal;

  constructor(
    private readonly study: Study,
    private readonly signal: AbortSignal,
    private readonly go: (screen: Screen) => void,
  ) {
    this.nextView = successive(signal);
  }

  async run() {
    const { study, signal } = this;
    clearPlayers();
    seat(study.kept.side ?? "white", false);
    showStill({ position: study.gameAt(study.moves.length).position() });
    say({ title: "Looking for puzzles…", text: "They come from moments in this game." });
    await study.review(signal, () => showProgress(study.verdicts.length / study.moves.length / 2));
    await study.findPuzzles(signal, (share) => showProgress((1 + share) / 2));
    showProgress();
    const tasks = this.tasks();
    this.unsolved = tasks.filter(({ ply }) => !study.kept.solved?.includes(ply));
    this.count = tasks.length;
    if (this.count === 0) {
      const text = "A puzzle needs a mistake with a clear answer, or a moment where one move wins and no other does.";
      return say({ title: "This game has no puzzles", text, actions: this.waysOut() });
    }
    if (this.unsolved.length === 0) {
      const again = { label: "Start over", run: () => this.startOver() };
      return say({ title: "You have solved this game’s puzzles", tone: "good", actions: [...this.waysOut(), again] });
    }
    for (const id of ["goal", "typing"]) reveal(id, signal);
    this.begin();
  }

  /** The move that the review shows comes first, then what the user missed, which teaches most. */
  private tasks() {
    const { study } = this;
    const plies = [...study.puzzles.keys()].filter((ply) => study.puzzles[ply] || study.summary?.exercises.includes(ply));
    const order = (ply: number) => (ply + 1 === study.kept.ply ? -1 : (study.moverAt(ply) === study.kept.side ? 0 : 2) + (isBad(study.verdicts[ply]) ? 0 : 1));
    return plies.sort((a, b) => order(a) - order(b)).map((ply, index) => ({ number: index + 1, ply, puzzle: study.puzzles[ply] }));
  }

  private waysOut(): Action[] {
    return [
      { label: "New game", run: () => this.go("setup") },
      { label: "Back to the review", run: () => this.go("review") },
    ];
  }

  private startOver() {
    this.study.kept.solved = undefined;
    this.go("puzzles");
  }

  private begin() {
    const { study } = this;
    const [{ number, ply, puzzle }] = this.unsolved;
    const side = study.moverAt(ply);
    const goal = !puzzle ? `do better than ${study.moveText(ply)}` : puzzle.mateIn > 0 ? `mate in ${puzzle.mateIn}` : "win material";
    const player = sideName(side, study.kept.side);
    const text = !puzzle ? "Any good move is right." : isBad(study.verdicts[ply]) ? `${player} missed it in the game.` : "The position is from the game.";
    byId("goal").textContent = `${capital(side)} to move and ${goal}`;
    seat(side, true);
    const solving = { game: study.gameAt(ply), rest: puzzle?.solution ?? study.verdicts[ply].betterLine, hints: 0 };
    this.prompt(solving, { title: `Puzzle ${number} of ${this.count}`, text });
  }

  private prompt(solving: Solving, words: Speech, marks: Partial<Scene> = {}) {
    const { game } = solving;
    const view = this.nextView();
    const hint = async () => {
      const { marks, ...words } = await ask(view, "hint", pgnOf(game), solving.rest, ++solving.hints, learner());
      this.prompt(solving, words, marks);
    };
    const skip = () => {
      this.unsolved.push(...this.unsolved.splice(0, 1));
      this.begin();
    };
    const actions: Action[] = [{ label: "Hint", run: hint }];
    if (this.unsolved.length > 1) actions.push({ label: "Skip", run: skip });
    showPlayers(this.study.notes.names, game, game.position().sideToMove());
    showForMove({ position: game.position(), lastMove: game.moves().at(-1), ...marks }, { ...words, actions }, (move) => this.attempt(solving, move));
  }

  private async attempt(solving: Solving, move: Move) {
    const view = this.nextView();
    const [{ ply, puzzle }] = this.unsolved;
    const { game } = solving;
    const tried = { position: game.position().makeMove(move), lastMove: move };
    showStill(tried);
    say({ title: game.position().formatMove(move) });
    const answer = await (puzzle ? ask(view, "checkSolution", pgnOf(game), solving.rest, move) : ask(view, "retry", this.study.subject, ply, move));
    const { isRight, rest, comment } = { rest: [], comment: "", ...answer };
    showStill({ ...tried, badge: isRight ? { tone: "good", symbol: "✓" } : { tone: "blunder", symbol: "✗" } });
    if (isRight && rest.length === 0) return this.congratulate(comment);
    await pause(BEAT_MS, view);
    if (!isRight) return this.prompt(solving, { title: "Not quite", comment, text: comment ? "" : "There is something stronger. Try again.", tone: "mistake" });
    game.play(move);
    game.play(rest[0]);
    this.prompt({ game, rest: rest.slice(1), hints: 0 }, { title: "Right!", text: "Keep going.", tone: "good" });
  }

  private congratulate(comment: string) {
    const [{ ply, puzzle }] = this.unsolved.splice(0, 1);
    (this.study.kept.solved ??= []).push(ply);
    save();
    const isLast = this.unsolved.length === 0;
    const text = `${puzzle ? `That puzzle is rated about ${roundRating(puzzle.rating)}.` : ""} ${isLast ? "It was the last one." : ""}`;
    const actions = isLast ? this.waysOut() : [{ label: "Next puzzle", run: () => this.begin() }];
    say({ title: "Solved!", comment, text, tone: "good", actions, isQuestion: true });
  }
}
