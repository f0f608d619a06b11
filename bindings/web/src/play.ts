// The screen on which the user plays a game.

import { Openings, Pgn, type Game, type Move } from "libchess";
import { ask } from "./ask";
import { seat, type Scene } from "./board";
import { say } from "./coach";
import { byId, enable, onClick, reveal } from "./dom";
import { hintAt } from "./hints";
import { showForMove, showStill } from "./input";
import { listMoves } from "./moves";
import { showPlayers } from "./players";
import { readRecord, writeRecord } from "./records";
import { save, saved, type Match, type Screen } from "./saved";
import { pause, successive } from "./tasks";
import { ending, isSameMove, opponentsMove, other } from "./words";

const MATCH_TAGS = ["Event", "Date", "White", "Black", "WhiteElo", "BlackElo"];
/** Time for the user's piece to land before the reply starts. */
const LEAST_THINK_MS = 350;
const openings = Openings.builtIn();

export class Play {
  private readonly header: Pgn;
  private readonly game: Game;
  private readonly nextTurn: () => AbortSignal;
  /** Aborted as soon as the user or the opponent does anything. */
  private turn: AbortSignal;
  private hints: { line?: Promise<Move[]>; count: number } = { count: 0 };

  constructor(
    private readonly match: Match,
    signal: AbortSignal,
    private readonly go: (screen: Screen) => void,
  ) {
    this.header = readRecord(match.pgn);
    this.game = this.header.finishedGame();
    this.nextTurn = successive(signal);
    this.turn = signal;
    onClick("hint", signal, () => this.hint());
    onClick("take-back", signal, () => this.takeBack());
    onClick("offer-draw", signal, () => this.offerDraw());
    onClick("resign", signal, () => this.askToResign());
    reveal("play", signal);
    reveal("typing", signal);
    seat(match.side, true);
  }

  /** Saves and shows the game, and starts whatever comes next. */
  advance(news?: string) {
    const { game } = this;
    this.turn = this.nextTurn();
    this.hints = { count: 0 };
    if (game.status().endsWith("_claimable")) game.claimDraw();
    this.record();

    const isOver = game.result() !== "none";
    const isUsersTurn = !isOver && game.position().sideToMove() === this.match.side;
    for (const id of ["hint", "offer-draw"]) enable(id, isUsersTurn);
    enable("resign", !isOver);
    enable("take-back", this.lastOwnPly() >= 0);
    showPlayers(this.header, game, this.match.side);
    byId("opening").textContent = openings.name(game) ?? "Moves";
    const list = byId("play-moves");
    listMoves(list, game);
    list.scrollTop = list.scrollHeight;

    if (isOver) this.finish();
    else if (isUsersTurn) this.prompt(news);
    else this.reply();
  }

  private record() {
    const record = Pgn.fromGame(this.game);
    for (const name of MATCH_TAGS) {
      const value = this.header.tag(name);
      if (value) record.setTag(name, value);
    }
    this.match.pgn = writeRecord(record);
    save({ match: this.match });
  }

  private scene(): Scene {
    return { position: this.game.position(), lastMove: this.game.moves().at(-1) };
  }

  private awaitMove(marks: Partial<Scene> = {}) {
    const refuse = (text: string) => say({ title: "That move isn’t possible", text, tone: "mistake" });
    showForMove({ ...this.scene(), ...marks }, (move) => this.consider(move), refuse);
  }

  private prompt(news = "Tap a piece to see where it can go, or drag it.") {
    const { game } = this;
    const opponent = other(this.match.side);
    this.awaitMove();
    if (game.isOfferingDraw(opponent)) {
      const accept = { label: "Accept the draw", run: () => this.act(() => game.acceptDraw(this.match.side)) };
      say({ title: "Your opponent offers a draw", text: `${news} Make a move to play on.`, actions: [accept] });
    } else if (game.position().isCheck()) {
      say({ title: "Check! Your move", text: `${news} Your king must get out of check.`, tone: "mistake" });
    } else {
      say({ title: "Your move", text: news });
    }
  }

  private act(change: () => void, news?: string) {
    change();
    // The review is now about this game again.
    save({ opened: undefined });
    this.advance(news);
  }

  /** Plays the user's move, after a warning if it gives something away. */
  private async consider(move: Move) {
    const position = this.game.position();
    const risk = position.moveRisk(move);
    const play = () => this.act(() => this.game.play(move));
    if (!saved.settings.warns || !risk.isRisky) return play();

    const turn = (this.turn = this.nextTurn());
    this.hints = { count: 0 };
    for (const id of ["hint", "offer-draw"]) enable(id, false);
    const tried = { position: position.makeMove(move), lastMove: move };
    showStill(tried);
    // The risk sees only captures, so it would also warn of a sound sacrifice.
    const [best] = await ask(turn, "bestLine", this.match.pgn);
    if (isSameMove(best, move)) return play();
    showStill({ ...tried, arrows: risk.reply ? [{ ...risk.reply, brush: "danger" }] : [] });
    const actions = [
      { label: "Think again", run: () => this.advance("Look for a safer move.") },
      { label: "Play it anyway", run: play },
    ];
    say({ title: "Are you sure?", text: risk.text, tone: "mistake", actions, isQuestion: true });
  }

  private async reply() {
    const { game, turn } = this;
    const { pgn, opponent } = this.match;
    const side = other(this.match.side);
    showStill(this.scene());
    say({ title: "Your opponent is thinking…" });
    const manners = await ask(turn, "manners", pgn, side, opponent);
    const [move] = await Promise.all([ask(turn, "move", pgn, opponent), pause(Math.max(manners.thinkMs, LEAST_THINK_MS), turn)]);
    if (manners.resigns) return this.act(() => game.resign(side));
    const news = opponentsMove(game.position(), move);
    game.play(move);
    if (manners.offersDraw && game.result() === "none") game.offerDraw(side);
    this.advance(news);
  }

  private finish() {
    const review = () => {
      save({ opened: undefined });
      this.go("review");
    };
    const actions = [
      { label: "Review the game", run: review },
      { label: "New game", run: () => this.go("setup") },
    ];
    showStill(this.scene());
    say({ ...ending(this.game, this.match.side), actions });
  }

  private async hint() {
    const { hints } = this;
    const line = await (hints.line ??= ask(this.turn, "bestLine", this.match.pgn));
    const { marks, ...words } = hintAt(this.game, line, ++hints.count);
    this.awaitMove(marks);
    say(words);
  }

  /** The ply at which the user last moved, or a negative number. */
  private lastOwnPly() {
    return this.game.ply() - (this.game.position().sideToMove() === this.match.side ? 2 : 1);
  }

  private takeBack() {
    this.act(() => this.game.goTo(this.lastOwnPly()), "Taken back. Try another move.");
  }

  private async offerDraw() {
    const { pgn, side, opponent } = this.match;
    const { acceptsDraw } = await ask(this.turn, "manners", pgn, other(side), opponent);
    if (acceptsDraw || this.game.isOfferingDraw(other(side))) this.act(() => this.game.agreeDraw());
    else this.advance("Your opponent declines the draw, and wants to play on.");
  }

  private askToResign() {
    this.turn = this.nextTurn();
    for (const id of ["hint", "offer-draw"]) enable(id, false);
    showStill(this.scene());
    const actions = [
      { label: "Play on", run: () => this.advance() },
      { label: "Yes, resign", run: () => this.act(() => this.game.resign(this.match.side)) },
    ];
    say({ title: "Give up this game?", text: "You can review it afterwards.", actions, isQuestion: true });
  }
}
