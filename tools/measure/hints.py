"""Counts the quiet positions of people's games whose first hint is specific.

A position is quiet if its mover is not in check, and the best move of a default search is no capture, promotion or check.
A hint is specific unless it is the one that is given when no purpose is found. The commonest hints are listed too, since a
high share would mean little if a few hints made up most of it.
"""

import argparse
from collections import Counter
from pathlib import Path

import chess
import libchess
from coach_calls import game_of, plies
from judge import rows

UNSPECIFIC = "hint-improve"
LISTED = 12


def is_quiet(board: chess.Board, move: chess.Move) -> bool:
    return not (board.is_capture(move) or move.promotion or board.gives_check(move))


def text_of(message_id: str) -> str:
    examples = libchess.Messages.examples(0)
    return next(examples.text_at(index) for index in range(examples.count) if examples.id_at(index) == message_id)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--count", type=int, default=100, help="how many games to read")
    parser.add_argument("--every", type=int, default=7, help="the plies from one position to the next")
    arguments = parser.parse_args()
    hints: Counter[str] = Counter()
    for number, row in enumerate(rows(arguments.games)[: arguments.count]):
        for board, _ in plies(row):
            # Each game starts at another ply, so that the first position is not counted every time.
            if (board.ply() + number) % arguments.every or board.is_check():
                continue
            game = game_of(board)
            line = game.choose().line
            if is_quiet(board, best := chess.Move.from_uci(line[0])):
                text = game.hint(line, "idea").text
                hints[text] += 1
                print(board.fen(), board.san(best), text, sep="\t", flush=True)
    for text, count in hints.most_common(LISTED):
        print(f"{count / hints.total():6.1%}  {text}")
    specific = hints.total() - hints[text_of(UNSPECIFIC)]
    print(f"{specific} of {hints.total()} quiet positions have a specific hint: {specific / hints.total():.1%}")


if __name__ == "__main__":
    main()
