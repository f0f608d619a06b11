// Which screen is shown, and the buttons that are on all of them.

import { say, showProgress } from "./coach";
import { byId, enable, onClick } from "./dom";
import { download, offerOpening } from "./files";
import { Play } from "./play";
import { Puzzles } from "./puzzles";
import { ReviewScreen } from "./review";
import { SCREENS, onOvertaken, save, saved, studiedPgn, type Screen } from "./saved";
import { showSetup } from "./setup";
import { currentStudy } from "./study";
import { successive } from "./tasks";

const nextScreen = successive();

function go(wanted: Screen) {
  const isStudying = wanted === "review" || wanted === "puzzles";
  const study = isStudying ? currentStudy() : undefined;
  if (isStudying && !study) {
    go("play");
    return say({ title: "No moves to look at yet", text: "Play a few moves first, or open a game’s PGN." });
  }
  const signal = nextScreen();
  const screen = wanted === "play" && !saved.match ? "setup" : wanted;
  save({ screen });
  showProgress();
  scrollTo(0, 0);
  if (study) new (screen === "review" ? ReviewScreen : Puzzles)(study, signal, go).run();
  else if (screen === "play" && saved.match) new Play(saved.match, signal, go).advance();
  else showSetup(signal, go);
}

function showHeader() {
  const tab = saved.screen === "setup" ? "play" : saved.screen;
  for (const name of ["play", "review", "puzzles"]) byId(`to-${name}`).ariaCurrent = String(name === tab);
  for (const id of ["to-review", "to-puzzles", "save"]) enable(id, studiedPgn() !== undefined);
}

/** The game on the screen. A reviewed one has the verdicts in it. */
function shownPgn() {
  if (saved.screen === "play" || saved.screen === "setup") return saved.match?.pgn ?? saved.opened;
  return currentStudy()?.summary?.annotated ?? studiedPgn();
}

addEventListener("saved", showHeader);
for (const screen of SCREENS) onClick(`to-${screen}`, undefined, () => go(screen));
onClick("save", undefined, () => download(shownPgn() ?? ""));
offerOpening((opened) => {
  save({ opened });
  go("review");
});
byId("files").addEventListener("click", () => byId("files").togglePopover(false), { capture: true });
onOvertaken(() => {
  nextScreen();
  byId<HTMLDialogElement>("overtaken").showModal();
});
byId("overtaken").addEventListener("close", () => location.reload());
go(saved.screen);
