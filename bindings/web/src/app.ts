// Which screen is shown, and the buttons that are on all of them.

import { rescueFocus, say, showProgress } from "./coach";
import { byId, enable, onClick } from "./dom";
import { download, offerOpening } from "./files";
import { offerGames } from "./games";
import { offerHabits } from "./habits";
import { notify } from "./notice";
import { Play } from "./play";
import { Puzzles } from "./puzzles";
import { updateRating } from "./rating";
import { ReviewScreen } from "./review";
import { SCREENS, onOvertaken, save, saved, studiedGame, type Screen } from "./saved";
import { showSetup } from "./setup";
import { currentStudy } from "./study";
import "./taps";
import { successive } from "./tasks";

const nextScreen = successive();
const language = byId<HTMLSelectElement>("language");
let isSaving = false;

const isStudying = (screen: Screen) => screen === "review" || screen === "puzzles";

function go(wanted: Screen) {
  const study = isStudying(wanted) ? currentStudy() : undefined;
  if (isStudying(wanted) && !study) {
    go("play");
    return say({ title: "No moves to look at yet", text: "Play a few moves first, or open a game’s PGN." });
  }
  const signal = nextScreen();
  const screen = wanted === "play" && !saved.match ? "setup" : wanted;
  // Whoever has gone back to their game expects its review next.
  save(screen === "play" ? { screen, studied: undefined } : { screen });
  showProgress();
  scrollTo(0, 0);
  if (study) new (screen === "review" ? ReviewScreen : Puzzles)(study, signal, go).run();
  else if (screen === "play" && saved.match) new Play(saved.match, signal, go).advance();
  else showSetup(signal, go);
}

function showHeader() {
  const tab = saved.screen === "setup" ? "play" : saved.screen;
  for (const name of ["play", "review", "puzzles"]) byId(`to-${name}`).ariaCurrent = String(name === tab);
  for (const id of ["to-review", "to-puzzles", "save"]) enable(id, studiedGame() !== undefined);
  byId("coach-comment").lang = language.value = saved.settings.language;
}

/** Saves the game on the screen. It waits for a review that is running, unless the user leaves that. */
async function saveGame() {
  const game = isStudying(saved.screen) ? studiedGame() : (saved.match ?? saved.opened);
  const study = isStudying(saved.screen) ? currentStudy() : undefined;
  if (!game || isSaving) return;
  if (study && !study.summary) {
    isSaving = true;
    notify("The file will be saved as soon as the review is done.");
    await Promise.allSettled([study.reviewing]);
    notify(study.summary ? "" : `The file has only the verdicts so far: ${study.verdicts.length} of ${study.moves.length}.`);
    isSaving = false;
  }
  download(game.pgn, "game.pgn");
}

addEventListener("saved", showHeader);
for (const screen of SCREENS) onClick(`to-${screen}`, undefined, () => go(screen));
onClick("save", undefined, saveGame);
offerGames(go);
offerHabits(go, nextScreen);
offerOpening((opened) => {
  save({ opened: { ...opened }, studied: "opened" });
  go("review");
});
language.addEventListener("change", () => {
  save({ settings: { ...saved.settings, language: language.value } });
  go(saved.screen);
});
for (const button of byId("files").querySelectorAll("button")) {
  button.addEventListener("click", () => byId("files").togglePopover(false), { capture: true });
}
for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", rescueFocus);
onOvertaken(() => {
  nextScreen();
  byId<HTMLDialogElement>("overtaken").showModal();
});
byId("overtaken").addEventListener("close", () => location.reload());
go(saved.screen);
updateRating();
