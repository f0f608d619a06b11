// The screen on which a game's puzzles are solved.

import type { Game, Move } from "libchess";
import { ask } from "./ask";
import { seat, type Scene } from "./board";
import { say, showProgress, type Action } from "./coach";
import { reveal } from "./dom";
import { hintAt } from "./hints";
import { showForMove, showStill } from "./input";
import { clearPlayers, showPlayers } from "./players";
import type { Screen } from "./saved";
import type { GamePuzzle, Study } from "./study";
import { pause, successive } from "./tasks";
import { capital, type Tone } from "./words";

const BEAT_MS = 700;

/** A puzzle as far as it has been solved. */
interface Solving {
  index: number;
  game: Game;
  rest: Move[];
  hints: number;
}

export class Puzzles {
  private puzzles: GamePuzzle[] = [];
  private readonly nextView: () => AbortSignal;

  constructor(
    private readonly study: Study,
    private readonly signal: AbortSignal,
    private readonly go: (screen: Screen) => void,
  ) {
    this.nextView = successive(signal);
  }

  async run() {
    const { study } = this;
    clearPlayers();
    seat(study.user ?? "white", false);
    showStill({ position: study.gameAt(study.moves.length).position() });
    say({ title: "Looking for puzzles…", text: "They come from moments in this game." });
    await study.findPuzzles(this.signal, showProgress);
    showProgress();
    if (study.puzzles.length === 0) {
      const text = "A puzzle needs a moment where one move wins and no other does.";
      return say({ title: "This game has no puzzles", text, actions: this.waysOut() });
    }
    // What the user missed teaches most, so it comes first.
    const order = ({ ply, wasFound }: GamePuzzle) => (study.moverAt(ply) === study.user ? 0 : 2) + Number(wasFound);
    this.puzzles = study.puzzles.toSorted((a, b) => order(a) - order(b));
    reveal("typing", this.signal);
    this.begin(0);
  }

  private waysOut(): Action[] {
    return [
      { label: "New game", run: () => this.go("setup") },
      { label: "Back to the review", run: () => this.go("review") },
    ];
  }

  private begin(index: number) {
    const { ply, solution, mateIn, wasFound } = this.puzzles[index];
    const side = this.study.moverAt(ply);
    const player = side === this.study.user ? "You" : capital(side);
    const goal = mateIn > 0 ? `mate in ${mateIn}` : "win material";
    this.nextView();
    seat(side, true);
    const text = `${capital(side)} to move and ${goal}. ${player} ${wasFound ? "found" : "missed"} it in the game.`;
    this.prompt({ index, game: this.study.gameAt(ply), rest: solution, hints: 0 }, { text });
  }

  private prompt(solving: Solving, words: { title?: string; text: string; tone?: Tone }, marks: Partial<Scene> = {}) {
    const { index, game } = solving;
    const hint = () => {
      const { marks, ...words } = hintAt(game, solving.rest, ++solving.hints);
      this.prompt(solving, words, marks);
    };
    const actions = [{ label: "Hint", run: hint }];
    if (this.puzzles.length > 1) actions.push({ label: "Skip", run: () => this.begin((index + 1) % this.puzzles.length) });
    const refuse = (text: string) => say({ title: "That move isn’t possible", text, tone: "mistake", actions });
    showForMove({ position: game.position(), lastMove: game.moves().at(-1), ...marks }, (move) => this.attempt(solving, move), refuse);
    showPlayers(this.study.record, game, game.position().sideToMove());
    say({ title: `Puzzle ${index + 1} of ${this.puzzles.length}`, ...words, actions });
  }

  private async attempt(solving: Solving, move: Move) {
    const view = this.nextView();
    const { index, game } = solving;
    const position = game.position();
    const tried = { position: position.makeMove(move), lastMove: move };
    showStill(tried);
    say({ title: position.formatMove(move) });
    const { isRight, rest } = await ask(view, "attempt", position.pack(), solving.rest, move);
    showStill({ ...tried, badge: isRight ? { tone: "good", symbol: "✓" } : { tone: "blunder", symbol: "✗" } });
    if (isRight && rest.length === 0) return this.congratulate(index);
    await pause(BEAT_MS, view);
    if (!isRight) return this.prompt(solving, { title: "Not quite", text: "There is something stronger. Try again.", tone: "mistake" });
    game.play(move);
    game.play(rest[0]);
    this.prompt({ index, game, rest: rest.slice(1), hints: 0 }, { title: "Right!", text: "Keep going.", tone: "good" });
  }

  private congratulate(index: number) {
    const isLast = index + 1 === this.puzzles.length;
    const text = `That puzzle is rated about ${Math.round(this.puzzles[index].rating / 50) * 50}.${isLast ? " It was the last one." : ""}`;
    const actions = isLast ? this.waysOut() : [{ label: "Next puzzle", run: () => this.begin(index + 1) }];
    say({ title: "Solved!", text, tone: "good", actions, isQuestion: true });
  }
}
