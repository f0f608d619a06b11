// Turns a drag or typed text into a legal move, and explains one that is not legal.

import { ChessError, Game, Pgn, type Move, type Square } from "libchess/rules/load";
import { ask, isDownloading } from "./ask";
import { show, type Scene } from "./board";
import { say, type Speech } from "./coach";
import { byId } from "./dom";
import { writeRecord } from "./records";
import { learner } from "./saved";
import { successive } from "./tasks";
import { capital, sentence } from "./words";

const typed = byId<HTMLInputElement>("typed");
const nextAttempt = successive();
let onTyped: (() => void) | undefined;

byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  if (typed.value.trim()) onTyped?.();
});

/** Shows a scene in which nothing can be moved. */
export function showStill(scene: Scene) {
  nextAttempt();
  onTyped = undefined;
  show(scene);
}

/** Shows a scene, says the prompt, and waits for a move. The prompt's actions stay on offer after an illegal one. */
export function showForMove(scene: Scene, prompt: Speech, onMove: (move: Move) => void) {
  const { position } = scene;

  /** The rules alone explain a move in English. The coach explains a drag in its language, once it is here. */
  async function refuse(error: ChessError, drag?: { from: Square; to: Square }) {
    const signal = nextAttempt();
    const words =
      drag && !isDownloading()
        ? { comment: await ask(signal, "whyIllegal", writeRecord(Pgn.fromGame(new Game(position))), drag, learner()) }
        : { text: sentence(error.message) };
    say({ title: "That move isn’t possible", ...words, tone: "mistake", actions: prompt.actions, cancel: prompt.cancel });
  }

  function attempt(read: () => Move, drag?: { from: Square; to: Square }) {
    let move;
    try {
      move = read();
    } catch (error) {
      if (error instanceof ChessError) return refuse(error, drag);
      throw error;
    }
    typed.value = "";
    onMove(move);
  }

  function onDrag(from: Square, to: Square) {
    typed.value = "";
    const choices = position.promotionChoices(from, to);
    if (choices.length === 0) return attempt(() => position.dragMove(from, to), { from, to });
    showStill({ ...scene, arrows: [{ from, to, brush: "idea" }] });
    const cancel = () => showForMove(scene, prompt, onMove);
    const actions = choices.map(({ kind }) => ({ label: capital(kind), run: () => onMove(position.dragMove(from, to, kind)) }));
    actions.push({ label: "Cancel", run: cancel });
    say({ title: "Promotion!", text: "What does your pawn become?", actions, isQuestion: true, cancel });
  }

  showStill({ ...scene, onDrag });
  onTyped = () => attempt(() => position.parseMove(typed.value.trim()));
  say(prompt);
}
