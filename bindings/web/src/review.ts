// The screen on which a game is gone through, move by move.

import type { Move, Side, Tactic, Verdict } from "libchess/load";
import { seat, type Arrow } from "./board";
import { say, showProgress, type Action } from "./coach";
import { byId, enable, isCovered, make, onClick, reveal } from "./dom";
import { drawGraph, onGraphClick } from "./graph";
import { showStill } from "./input";
import { listMoves } from "./moves";
import { showPlayers } from "./players";
import { showScores, showTags } from "./report";
import { save, type Screen } from "./saved";
import type { Judged, Study } from "./study";
import { pause, successive } from "./tasks";
import { grade, isBad, isSameMove, other, type Tone } from "./words";

const REPLAY_MS = 1100;

/** The better move, and the reply that punishes the played one. */
function arrowsOf(verdict: Verdict): Arrow[] {
  if (!isBad(verdict)) return [];
  const [first, reply] = verdict.line;
  const arrows: Arrow[] = isSameMove(verdict.best, verdict.played) ? [] : [{ ...verdict.best, brush: "good" }];
  return reply && isSameMove(first, verdict.played) ? [...arrows, { ...reply, brush: "danger" }] : arrows;
}

function attacksOf({ motif, actorSquare, targetSquare, secondSquare }: Tactic): Arrow[] {
  const targets = motif === "fork" ? [targetSquare, secondSquare] : [targetSquare];
  return targets.flatMap((to) => (actorSquare && to && to !== actorSquare ? [{ from: actorSquare, to, brush: "idea" }] : []));
}

/** What there is to say of a good move that earns no praise. */
function remarkOn(verdict: Judged, best: string) {
  if (verdict.comment) return "";
  if (verdict.isForced) return "It was the only legal move.";
  return verdict.moveClass === "good" && !verdict.isBook ? `${best} was a little better.` : "";
}

export class ReviewScreen {
  /** The moves that have been played on the board. */
  private ply = 0;
  private bottom: Side;
  private isReplaying = false;
  private readonly buttons: HTMLButtonElement[] = [];
  private readonly nextView: () => AbortSignal;

  constructor(
    private readonly study: Study,
    private readonly signal: AbortSignal,
    private readonly go: (screen: Screen) => void,
  ) {
    this.nextView = successive(signal);
    this.bottom = study.kept.side ?? "white";
    onClick("flip", signal, () => this.flip());
    onClick("first", signal, () => this.goTo(0));
    onClick("previous", signal, () => this.goTo(this.ply - 1));
    onClick("next", signal, () => this.goTo(this.ply + 1));
    onClick("last", signal, () => this.goTo(study.moves.length));
    onClick("next-mistake", signal, () => this.goTo(this.nextMistake() ?? this.ply));
    onGraphClick(study, signal, (ply) => this.goTo(ply));
    addEventListener("keydown", (event) => this.onKey(event), { signal });
    listMoves(byId("review-moves"), study.gameAt(study.moves.length), (san, ply) => {
      return (this.buttons[ply] = make("button", { value: san, tabIndex: -1, onclick: () => this.goTo(ply + 1) }, san));
    });
    reveal("review", signal);
    reveal("steps", signal);
    seat(this.bottom, false);
    byId("outcome").textContent = study.outcome;
  }

  async run() {
    const { study } = this;
    this.showFindings(0);
    this.goTo(study.kept.ply ?? 0);
    await study.review(this.signal, (from) => {
      this.showFindings(from);
      // The first verdicts bring the record's notes, and the last the story and the exercises.
      const hasNews = from === 0 || study.summary || (this.ply > from && this.ply <= study.verdicts.length);
      if (hasNews && !this.isReplaying) this.goTo(this.ply);
    });
  }

  private flip() {
    this.bottom = other(this.bottom);
    seat(this.bottom, false);
    this.goTo(this.ply);
  }

  private onKey(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !event.altKey && !event.metaKey && !isCovered() && event.target !== byId("language")) this.goTo(this.ply + step);
  }

  private markMove(ply: number) {
    const verdict = this.study.verdicts[ply];
    if (!isBad(verdict) && !verdict.comment) return;
    const { tone, symbol } = grade(verdict);
    Object.assign(this.buttons[ply], { className: tone, textContent: this.buttons[ply].value + symbol });
  }

  private showFindings(from: number) {
    const { study } = this;
    for (let ply = from; ply < study.verdicts.length; ply++) this.markMove(ply);
    showProgress(study.summary ? undefined : study.verdicts.length / study.moves.length);
    enable("next-mistake", this.nextMistake() !== undefined);
    drawGraph(study, this.ply);
    showScores(study);
    showTags(study);
  }

  /** The ply after the next bad move, going round to the first. In the user's game, only theirs count. */
  private nextMistake() {
    const { study } = this;
    const isWanted = (ply: number) => !study.kept.side || study.moverAt(ply) === study.kept.side;
    const plies = study.verdicts.flatMap((verdict, ply) => (isBad(verdict) && isWanted(ply) ? [ply + 1] : []));
    return plies.find((ply) => ply > this.ply) ?? plies.at(0);
  }

  private goTo(wanted: number) {
    const { study } = this;
    const ply = (this.ply = Math.max(0, Math.min(wanted, study.moves.length)));
    const game = study.gameAt(ply);
    const verdict: Judged | undefined = study.verdicts[ply - 1];
    study.kept.ply = ply;
    save();
    this.nextView();
    this.isReplaying = false;
    showStill({ position: game.position(), lastMove: study.moves[ply - 1], badge: verdict && grade(verdict), arrows: verdict && arrowsOf(verdict) });
    showPlayers(study.notes.names, game, this.bottom);
    drawGraph(study, ply);
    byId("comment").textContent = study.notes.comments[ply] ?? "";
    this.buttons.forEach((button, index) => (button.ariaCurrent = String(index === ply - 1)));
    const list = byId("review-moves");
    list.scrollTop = (this.buttons[ply - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
    if (ply === 0) this.tellStory();
    else this.tellVerdict(verdict);
  }

  private tellStory() {
    const { summary } = this.study;
    if (!summary) return say({ title: "Reviewing the game…", text: "You can step through the moves already." });
    const label = summary.exercises.length > 0 ? "Retry the mistakes" : "Look for puzzles";
    say({ title: "How the game went", comment: summary.story, actions: [{ label, run: () => this.go("puzzles") }] });
  }

  private tellVerdict(verdict?: Judged) {
    const { study, ply } = this;
    const played = study.moveText(ply - 1);
    const outcome = ply === study.moves.length ? study.outcome : "";
    if (!verdict) return say({ title: played, text: `The review has not got here yet. ${outcome}` });
    const { tone, phrase } = grade(verdict);
    const remark = remarkOn(verdict, study.gameAt(ply - 1).position().formatMove(verdict.best));
    const key = arrowsOf(verdict).map(({ brush }): [Tone, string] => (brush === "good" ? ["good", "A better move"] : ["blunder", "The reply"]));
    say({ title: `${played} ${phrase}`, comment: verdict.comment, text: `${remark} ${outcome}`, tone, key, actions: this.actionsFor(verdict) });
  }

  /** A bad move has the line that shows its reason, if that takes more than one move, and the better line. */
  private actionsFor(verdict: Judged) {
    if (!isBad(verdict)) return [];
    const { line, played, tactic, betterLine, comment } = verdict;
    const showBetter = () => this.replay(betterLine, comment);
    const actions: Action[] = [{ label: "Show me", run: line.length > 1 ? () => this.replay(line, comment, tactic) : showBetter }];
    if (line.length > 1 && isSameMove(line[0], played)) actions.push({ label: "Better line", run: showBetter });
    if (this.study.summary?.exercises.includes(this.ply - 1)) actions.push({ label: "Retry", run: () => this.retry() });
    return actions;
  }

  /** The move that is shown is tried again, even if it has been solved before. */
  private retry() {
    const { kept } = this.study;
    kept.solved = kept.solved?.filter((ply) => ply !== this.ply - 1);
    this.go("puzzles");
  }

  /** Plays out a line in place of the move that is shown. */
  private async replay(line: Move[], comment: string, tactic?: Tactic | null) {
    const view = this.nextView();
    const cancel = () => this.goTo(this.ply);
    let position = this.study.gameAt(this.ply - 1).position();
    this.isReplaying = true;
    say({ title: position.formatLine(line, ""), comment, actions: [{ label: "Back to the game", run: cancel }], cancel });
    for (const [index, move] of line.entries()) {
      showStill({ position, arrows: [{ ...move, brush: "idea" }] });
      await pause(REPLAY_MS / 2, view);
      position = position.makeMove(move);
      showStill({ position, lastMove: move, arrows: index === tactic?.ply ? attacksOf(tactic) : [] });
      await pause(REPLAY_MS, view);
    }
  }
}
