"""Mines puzzles from people's games, and asks Stockfish at depth 18 whether the first move is the only good one."""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import chess
import chess.engine
from coach_calls import game_of, line_of, plies
from judge import rows
from review import BLUNDER, expected


def mined(games: Path) -> Iterator[tuple[chess.Board, list[chess.Move]]]:
    """What is left of an earlier puzzle is not counted again."""
    for row in rows(games):
        unsolved = 0
        for board, _ in plies(row):
            if board.ply() >= unsolved and (puzzle := game_of(board).find_puzzle()):
                unsolved = board.ply() + len(puzzle.solution)
                yield board.copy(), line_of(puzzle.solution)


def is_only_good_move(judge: chess.engine.SimpleEngine, board: chess.Board, move: chess.Move) -> bool:
    """It is Stockfish's best move, and its second best would be a blunder."""
    best, second = judge.analyse(board, chess.engine.Limit(depth=18), multipv=2, game=object())
    first_cp, second_cp = (line["score"].relative.score(mate_score=10_000) for line in (best, second))
    return best["pv"][0] == move and expected(first_cp) - expected(second_cp) >= BLUNDER


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--count", type=int, default=200)
    arguments = parser.parse_args()
    puzzles, agreed = islice(mined(arguments.games), arguments.count), 0
    with chess.engine.SimpleEngine.popen_uci("stockfish") as judge:
        for number, (board, solution) in enumerate(puzzles, 1):
            is_agreed = is_only_good_move(judge, board, solution[0])
            agreed += is_agreed
            print(f"{agreed} of {number}", is_agreed, board.fen(), board.variation_san(solution), sep="\t", flush=True)


if __name__ == "__main__":
    main()
