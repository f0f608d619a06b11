// The screen on which a game is gone through, move by move.

import type { Side, Tactic, Verdict } from "libchess";
import { seat, type Arrow } from "./board";
import { say, showProgress } from "./coach";
import { byId, enable, make, onClick, reveal } from "./dom";
import { drawGraph, onGraphClick } from "./graph";
import { showStill } from "./input";
import { listMoves } from "./moves";
import { showPlayers } from "./players";
import { gistOf, showScores, showTags } from "./report";
import type { Screen } from "./saved";
import type { Study } from "./study";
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

function reasonFor(verdict: Verdict, best: string) {
  if (isBad(verdict)) return verdict.text.includes(best) ? verdict.text : `${verdict.text} ${best} was better.`.trim();
  if (verdict.isForced) return "It was the only legal move.";
  if (verdict.isBrilliant) return "A sound sacrifice that few people find.";
  if (verdict.isOnlyMove) return "Every other move was much worse.";
  return verdict.moveClass === "good" && !verdict.isBook ? `${best} was a little better.` : "";
}

export class ReviewScreen {
  /** The moves that have been played on the board. */
  private ply = 0;
  private bottom: Side;
  private readonly buttons: HTMLButtonElement[] = [];
  private readonly nextView: () => AbortSignal;

  constructor(
    private readonly study: Study,
    private readonly signal: AbortSignal,
    private readonly go: (screen: Screen) => void,
  ) {
    this.nextView = successive(signal);
    this.bottom = study.user ?? "white";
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
    showTags(study);
  }

  async run() {
    const { study } = this;
    study.verdicts.forEach((_, ply) => this.markMove(ply));
    this.showFindings();
    this.goTo(0);
    await study.review(this.signal, () => {
      this.markMove(study.verdicts.length - 1);
      this.showFindings();
      if (this.ply === study.verdicts.length) this.goTo(this.ply);
    });
    this.showFindings();
    if (this.ply === 0) this.goTo(0);
  }

  private flip() {
    this.bottom = other(this.bottom);
    seat(this.bottom, false);
    this.goTo(this.ply);
  }

  private onKey(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !event.altKey && !event.metaKey && !document.querySelector("dialog[open]")) this.goTo(this.ply + step);
  }

  private markMove(ply: number) {
    const verdict = this.study.verdicts[ply];
    if (!isBad(verdict) && !verdict.isBrilliant) return;
    const { tone, symbol } = grade(verdict);
    Object.assign(this.buttons[ply], { className: tone, textContent: this.buttons[ply].value + symbol });
  }

  private showFindings() {
    const { study } = this;
    showProgress(study.summary ? undefined : study.verdicts.length / study.moves.length);
    enable("next-mistake", this.nextMistake() !== undefined);
    drawGraph(study, this.ply);
    showScores(study);
  }

  /** The ply after the next bad move, going round to the first. In the user's game, only theirs count. */
  private nextMistake() {
    const { study } = this;
    const isWanted = (ply: number) => !study.user || study.moverAt(ply) === study.user;
    const plies = study.verdicts.flatMap((verdict, ply) => (isBad(verdict) && isWanted(ply) ? [ply + 1] : []));
    return plies.find((ply) => ply > this.ply) ?? plies.at(0);
  }

  private goTo(wanted: number) {
    const { study } = this;
    const ply = (this.ply = Math.max(0, Math.min(wanted, study.moves.length)));
    const game = study.gameAt(ply);
    const verdict: Verdict | undefined = study.verdicts[ply - 1];
    this.nextView();
    showStill({ position: game.position(), lastMove: study.moves[ply - 1], badge: verdict && grade(verdict), arrows: verdict && arrowsOf(verdict) });
    showPlayers(study.record, game, this.bottom);
    drawGraph(study, ply);
    const node = study.nodes[ply];
    const before = ply === 0 ? study.record.commentBefore(study.nodes[1]) : "";
    byId("comment").textContent = `${study.record.commentText(node)} ${before}`.trim();
    this.buttons.forEach((button, index) => (button.ariaCurrent = String(index === ply - 1)));
    const list = byId("review-moves");
    list.scrollTop = (this.buttons[ply - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
    if (ply === 0) this.tellStory();
    else this.tellVerdict(verdict);
  }

  private tellStory() {
    const { summary } = this.study;
    if (!summary) return say({ title: "Reviewing the game…", text: "You can step through the moves already." });
    const actions = [{ label: "Solve its puzzles", run: () => this.go("puzzles") }];
    const [turn] = summary.turningPoints;
    if (turn !== undefined) actions.unshift({ label: "See that move", run: () => this.goTo(turn + 1) });
    say({ title: "How the game went", text: gistOf(this.study, summary), actions });
  }

  private tellVerdict(verdict?: Verdict) {
    const before = this.study.gameAt(this.ply - 1).position();
    const played = this.study.moveText(this.ply - 1);
    if (!verdict) return say({ title: played, text: "The review has not got here yet." });
    const { tone, phrase } = grade(verdict);
    const actions = verdict.line.length > 0 ? [{ label: "Show me", run: () => this.replay(verdict) }] : [];
    const key = arrowsOf(verdict).map(({ brush }): [Tone, string] => (brush === "good" ? ["good", "A better move"] : ["blunder", "The reply"]));
    say({ title: `${played} ${phrase}`, text: reasonFor(verdict, before.formatMove(verdict.best)), tone, key, actions });
  }

  /** Plays out the line that proves a verdict. */
  private async replay({ line, tactic, text }: Verdict) {
    const view = this.nextView();
    let position = this.study.gameAt(this.ply - 1).position();
    say({ title: position.formatLine(line, ""), text, actions: [{ label: "Back to the game", run: () => this.goTo(this.ply) }] });
    for (const [index, move] of line.entries()) {
      showStill({ position, arrows: [{ ...move, brush: "idea" }] });
      await pause(REPLAY_MS / 2, view);
      position = position.makeMove(move);
      showStill({ position, lastMove: move, arrows: index === tactic?.ply ? attacksOf(tactic) : [] });
      await pause(REPLAY_MS, view);
    }
  }
}
