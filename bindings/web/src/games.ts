// The games that the page keeps, and the dialog that lists them.

import { byId, enable, make, onClick } from "./dom";
import { download } from "./files";
import { readRecord, writeMatch } from "./records";
import { allMatches, chooseStudied, save, saved, studiedGame, type Kept, type Match, type Screen } from "./saved";
import { gameLabel, roundRating } from "./words";

/** A review takes thirty times the room of its game, and can be made again. So only the latest games keep theirs. */
export const KEPT_REVIEWS = 20;

const dialog = byId<HTMLDialogElement>("games");

const hasMoves = ({ pgn }: Kept) => readRecord(pgn).game().ply() > 0;

/** Makes a match the one that is played. The one before it is kept. */
export function takeUp(match: Match) {
  const earlier = allMatches().filter((other) => other !== match && hasMoves(other));
  for (const old of earlier.slice(KEPT_REVIEWS)) {
    const record = readRecord(old.pgn);
    old.pgn = writeMatch(record.finishedGame(), record);
  }
  save({ match, earlier, studied: undefined });
}

function remove(game: Kept) {
  const without = <T>(kept: T) => (kept === game ? undefined : kept);
  const studied = studiedGame();
  save({ match: without(saved.match), opened: without(saved.opened), earlier: saved.earlier.filter(without), studied: undefined });
  chooseStudied(studied);
}

export function offerGames(go: (screen: Screen) => void) {
  function row(game: Kept, match?: Match) {
    const record = readRecord(game.pgn);
    const label = game.label ?? gameLabel(record);
    const button = (text: string, onclick: () => void) => make("button", { type: "button", ariaLabel: `${text}: ${label}`, onclick }, text);
    const review = button("Review", () => {
      dialog.close();
      chooseStudied(game);
      go("review");
    });
    const resume = (match: Match) =>
      button("Continue", () => {
        dialog.close();
        takeUp(match);
        go("play");
      });
    const discard = button("Delete", () => {
      if (!confirm(`Delete this game?\n${label}`)) return;
      remove(game);
      go(saved.screen);
      fill();
      byId("close-games").focus();
    });
    const buttons = match && record.result() === "none" ? [resume(match), review, discard] : [review, discard];
    return make("li", {}, make("span", {}, match ? label : `Opened: ${label}`), make("div", { className: "buttons" }, ...buttons));
  }

  function fill() {
    const rows = allMatches().filter(hasMoves).map((match) => row(match, match));
    enable("save-games", rows.length > 0);
    byId("kept-games").replaceChildren(...rows, ...(saved.opened ? [row(saved.opened)] : []));
    const rating = saved.user?.rating;
    byId("user-rating").textContent = rating ? `Your rating is about ${roundRating(rating)}.` : "A whole game or two will give you a rating.";
  }

  onClick("to-games", undefined, () => {
    fill();
    dialog.showModal();
  });
  onClick("save-games", undefined, () => download(allMatches().filter(hasMoves).map(({ pgn }) => pgn).join("\n"), "games.pgn"));
}
