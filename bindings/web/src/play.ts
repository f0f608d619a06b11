// The screen on which the user plays a game.

import { Game, type Move, type Pgn } from "libchess/rules/load";
import { ask, isDownloading } from "./ask";
import { seat, type Scene } from "./board";
import { cancelQuestion, say, type Speech } from "./coach";
import { byId, enable, onClick, reveal } from "./dom";
import { showForMove, showStill } from "./input";
import { listMoves } from "./moves";
import { showPlayers } from "./players";
import { updateRating } from "./rating";
import { readRecord, writeMatch } from "./records";
import { learner, save, saved, type Match, type Screen } from "./saved";
import { pause, successive } from "./tasks";
import { ending, opponentsMove, other, playerNames } from "./words";

/** Time for the user's piece to land before the reply starts. */
const LEAST_THINK_MS = 350;

function sayThinking() {
  say({ title: "Your opponent is thinking…", text: isDownloading() ? "It answers as soon as it has been downloaded." : "" });
}

export class Play {
  private readonly header: Pgn;
  private game: Game;
  private readonly nextTurn: () => AbortSignal;
  /** Aborted as soon as the user or the opponent does anything. */
  private turn: AbortSignal;
  private hints: { line?: Promise<Move[]>; count: number } = { count: 0 };

  constructor(
    private readonly match: Match,
    private readonly signal: AbortSignal,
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
    for (const id of ["play-buttons", "play", "typing"]) reveal(id, signal);
    byId("opening").textContent = "Moves";
    seat(match.side, true);
  }

  /** Shows the game, and starts whatever comes next. */
  advance(news?: string) {
    const { game, match } = this;
    const isOver = game.result() !== "none";
    const isUsersTurn = !isOver && game.position().sideToMove() === match.side;
    this.beginTurn(isUsersTurn);
    enable("resign", !isOver);
    enable("take-back", isOver || this.lastOwnPly() >= 0);
    showPlayers(playerNames(this.header), game, match.side);
    const list = byId("play-moves");
    listMoves(list, game);
    list.scrollTop = list.scrollHeight;
    ask(this.signal, "opening", match.pgn).then((name) => (byId("opening").textContent = name ?? "Moves"));

    if (isOver) this.finish();
    else if (!isUsersTurn) this.reply();
    else if (match.tried) this.consider(match.tried);
    else this.prompt(news);
  }

  /** Drops whatever was asked of the worker. */
  private beginTurn(mayMove: boolean) {
    this.hints = { count: 0 };
    for (const id of ["hint", "offer-draw"]) enable(id, mayMove);
    return (this.turn = this.nextTurn());
  }

  /** Changes the game, and saves it. */
  private act(change: () => void, news?: string) {
    change();
    if (this.game.status().endsWith("_claimable")) this.game.claimDraw();
    this.match.pgn = writeMatch(this.game, this.header);
    this.match.ply = undefined;
    // A move that is taken back takes its puzzle with it.
    this.match.solved = this.match.solved?.filter((ply) => ply < this.game.ply());
    this.setTried(undefined);
    this.advance(news);
  }

  private setTried(move?: Move) {
    this.match.tried = move;
    save();
  }

  private scene(): Scene {
    return { position: this.game.position(), lastMove: this.game.moves().at(-1) };
  }

  private isOfferedDraw() {
    return this.game.isOfferingDraw(other(this.match.side));
  }

  /** A draw that is on offer can be accepted whatever else is said. */
  private awaitMove(words: Speech, marks: Partial<Scene> = {}) {
    const accept = { label: "Accept the draw", run: () => this.act(() => this.game.acceptDraw(this.match.side)) };
    showForMove({ ...this.scene(), ...marks }, { ...words, actions: this.isOfferedDraw() ? [accept] : [] }, (move) => this.consider(move));
  }

  private prompt(news = "Tap a piece to see where it can go, or drag it.") {
    if (this.isOfferedDraw()) {
      this.awaitMove({ title: "Your opponent offers a draw", text: `${news} Make a move to play on.` });
    } else if (this.game.position().isCheck()) {
      this.awaitMove({ title: "Check! Your move", text: `${news} Your king must get out of check.`, tone: "mistake" });
    } else {
      this.awaitMove({ title: "Your move", text: news });
    }
  }

  /** Plays the user's move, after a warning if it gives something away. */
  private async consider(move: Move) {
    const play = () => this.act(() => this.game.play(move));
    if (!saved.settings.warns) return play();

    const turn = this.beginTurn(false);
    const scene = { position: this.game.position().makeMove(move), lastMove: move };
    this.setTried(move);
    enable("take-back", true);
    showStill(scene);
    sayThinking();
    const warning = await ask(turn, "warning", this.match.pgn, move, learner());
    if (!warning) return play();
    showStill({ ...scene, arrows: warning.reply ? [{ ...warning.reply, brush: "danger" }] : [] });
    const cancel = () => {
      this.match.hadHelp = true;
      this.withdrawTried("Look for a safer move.");
    };
    const actions = [
      { label: "Think again", run: cancel },
      { label: "Play it anyway", run: play },
    ];
    say({ title: "Are you sure?", comment: warning.comment, tone: "mistake", actions, isQuestion: true, cancel });
  }

  private withdrawTried(news?: string) {
    this.setTried(undefined);
    this.advance(news);
  }

  private manners() {
    const { pgn, side, opponent } = this.match;
    return ask(this.turn, "manners", pgn, other(side), { ...opponent, opponentRating: saved.user?.rating });
  }

  private async reply() {
    const { game, turn } = this;
    const { pgn, opponent } = this.match;
    const side = other(this.match.side);
    showStill(this.scene());
    sayThinking();
    const manners = await this.manners();
    const [move] = await Promise.all([ask(turn, "reply", pgn, opponent), pause(Math.max(manners.thinkMs, LEAST_THINK_MS), turn)]);
    if (manners.resigns) return this.act(() => game.resign(side));
    const play = () => {
      game.play(move);
      if (manners.offersDraw && game.result() === "none") game.offerDraw(side);
    };
    this.act(play, opponentsMove(game.position(), move));
  }

  private finish() {
    updateRating();
    const actions = [
      { label: "Review the game", run: () => this.go("review") },
      { label: "New game", run: () => this.go("setup") },
    ];
    showStill(this.scene());
    say({ ...ending(this.game, this.match.side), actions });
  }

  private async hint() {
    const { hints, turn } = this;
    cancelQuestion();
    if (isDownloading()) this.awaitMove({ title: "Your hint comes as soon as the coach has been downloaded" });
    const count = ++hints.count;
    this.match.hadHelp = true;
    save();
    const line = await (hints.line ??= ask(turn, "bestLine", this.match.pgn));
    const { marks, ...words } = await ask(turn, "hint", this.match.pgn, line, count, learner());
    this.awaitMove(words, marks);
  }

  /** The ply at which the user last moved, or a negative number. */
  private lastOwnPly() {
    return this.game.ply() - (this.game.position().sideToMove() === this.match.side ? 2 : 1);
  }

  /** Takes back the last thing that the user did, which is not always a move of the game. */
  private takeBack() {
    const { game, match } = this;
    if (cancelQuestion()) return;
    if (match.tried) return this.withdrawTried("Taken back. Try another move.");
    const hasResigned = game.status() === "resignation" && game.result() !== `${match.side}_wins`;
    if (hasResigned || game.status() === "agreement" || this.lastOwnPly() < 0) return this.act(() => this.reopen(), "The game goes on.");
    match.hadHelp = true;
    this.act(() => game.goTo(this.lastOwnPly()), "Taken back. Try another move.");
  }

  /** Keeps the moves, and drops the ending. */
  private reopen() {
    const moves = this.game.moves();
    this.game = new Game(this.game.positionAt(0));
    for (const move of moves) this.game.play(move);
  }

  private async offerDraw() {
    if (isDownloading()) this.awaitMove({ title: "Your opponent answers as soon as it has been downloaded" });
    if (this.isOfferedDraw() || (await this.manners()).acceptsDraw) this.act(() => this.game.agreeDraw());
    else this.advance("Your opponent declines the draw, and wants to play on.");
  }

  private askToResign() {
    this.beginTurn(false);
    showStill(this.scene());
    const cancel = () => this.advance();
    const actions = [
      { label: "Play on", run: cancel },
      { label: "Yes, resign", run: () => this.act(() => this.game.resign(this.match.side)) },
    ];
    say({ title: "Give up this game?", text: "You can review it afterwards.", actions, isQuestion: true, cancel });
  }
}
