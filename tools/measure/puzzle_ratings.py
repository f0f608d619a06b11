"""Ranks our difficulty against Lichess's puzzle ratings, or fits the constants of `src/coach/puzzle/difficulty.rs`."""

import argparse
from bisect import bisect_left, bisect_right
from math import log2
from pathlib import Path
from statistics import correlation

import chess
from coach_calls import Coach, lichess_puzzles

SOLVER_RATING = 900
CONSTANTS = [
    "BASE",
    "PER_DOUBLING_OF_SURPRISE",
    "PER_DOUBLING_OF_FIRST_SURPRISE",
    "PER_DOUBLING_OF_CHECKS",
    "FOR_CHECK",
]


def ranks(values: list[int]) -> list[float]:
    """Equal values share the mean of their places."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def mates(board: chess.Board, move: chess.Move) -> bool:
    after = board.copy(stack=False)
    after.push(move)
    return after.is_checkmate()


def features(coach: Coach, board: chess.Board, solution: list[chess.Move]) -> list[float]:
    """What each of the constants multiplies."""
    is_check, surprises = board.gives_check(solution[0]), []
    checks = sum(map(board.gives_check, board.legal_moves))
    for ply, move in enumerate(solution):
        if ply % 2 == 0:
            chances = coach.predictions(board, SOLVER_RATING).items()
            ppm = sum(ppm for other, ppm in chances if other == move or mates(board, other))
            surprises.append(max(0, log2(1_000_000 / max(ppm, 1))))
        board.push(move)
    return [1, log2(1 + sum(surprises)), log2(1 + surprises[0]), log2(1 + checks), is_check]


def least_squares(rows: list[list[float]], targets: list[int]) -> list[float]:
    """Gauss-Seidel on the normal equations."""
    columns = range(len(rows[0]))
    products = [[sum(row[i] * row[j] for row in rows) for j in columns] for i in columns]
    goals = [sum(row[i] * target for row, target in zip(rows, targets)) for i in columns]
    weights = [0.0 for _ in columns]
    for _ in range(10_000):
        for i in columns:
            weights[i] += (goals[i] - sum(products[i][j] * weights[j] for j in columns)) / products[i][i]
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--every", type=int, default=1, help="use one puzzle in this many")
    arguments = parser.parse_args()
    coach = Coach(arguments.library)
    puzzles = list(lichess_puzzles(arguments.puzzles, arguments.every))
    theirs = [rating for _, _, rating, _ in puzzles]
    if arguments.fit:
        rows = [features(coach, board, solution) for board, solution, _, _ in puzzles]
        for name, weight in zip(CONSTANTS, least_squares(rows, theirs)):
            print(f"const {name}: i64 = {weight:.0f};")
    else:
        ours = [coach.rating(board, solution) for board, solution, _, _ in puzzles]
        print(f"rank correlation over {len(puzzles)} puzzles: {correlation(ranks(ours), ranks(theirs)):.3f}")


if __name__ == "__main__":
    main()
