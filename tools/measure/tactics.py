"""Counts the positions of an EPD suite that an engine solves, and plays out the basic mates."""

import argparse
from pathlib import Path

import chess
import chess.engine

ENDINGS = {"KQK": "Q3K3", "KRK": "R3K3", "KBBK": "2B1KB2", "KBNK": "1N2KB2"}
DEFENDERS = ["8/8/8/3k4/8/8/8", "6k1/8/8/8/8/8/8", "8/8/8/8/5k2/8/8"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("epd", type=Path)
    arguments = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci(arguments.program) as engine:
        for name, rank in ENDINGS.items():
            for defender in DEFENDERS:
                board = chess.Board(f"{defender}/{rank} b - - 0 1")
                while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
                    board.push(engine.play(board, chess.engine.Limit(time=0.1)).move or chess.Move.null())
                print(name, "mate" if board.is_checkmate() else "DRAW", "in", board.fullmove_number - 1, flush=True)
        lines = arguments.epd.read_text(encoding="utf-8").splitlines()
        solved = 0
        for line in lines:
            board, operations = chess.Board.from_epd(line)
            best = operations["bm"]
            assert isinstance(best, list)
            solved += engine.play(board, chess.engine.Limit(time=1), game=line).move in best
        print(f"{solved} of {len(lines)} at 1 s each")


if __name__ == "__main__":
    main()
