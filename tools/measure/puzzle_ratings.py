"""Compares our difficulty with Lichess's puzzle ratings, or fits the constants of `src/coach/puzzle/difficulty.rs`."""

import argparse
from bisect import bisect_left, bisect_right
from collections import defaultdict
from math import log2
from pathlib import Path
from statistics import correlation, fmean, linear_regression

import chess
from coach_calls import game_of, lichess_puzzles

SOLVER_RATING = 900
BAND = 400
FITTED_PER_HALF_BAND = 600
CONSTANTS = [
    "BASE",
    "PER_DOUBLING_OF_SURPRISE",
    "PER_DOUBLING_OF_FIRST_SURPRISE",
    "PER_DOUBLING_OF_CHECKS",
    "PER_DOUBLING_OF_CAPTURES",
    "FOR_FIRST_CHECK",
    "PER_MOVE_WITHOUT_CHECK",
    "PER_MOVE_TAKEN",
]
Puzzle = tuple[chess.Board, list[chess.Move], int, set[str]]


def ranks(values: list[int]) -> list[float]:
    """Equal values share the mean of their places."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def mates(board: chess.Board, move: chess.Move) -> bool:
    after = board.copy(stack=False)
    after.push(move)
    return after.is_checkmate()


def features(board: chess.Board, solution: list[chess.Move]) -> list[float]:
    """What each of the constants multiplies."""
    checks, captures = (sum(map(holds, board.legal_moves)) for holds in (board.gives_check, board.is_capture))
    taken = sum(move.to_square == reply.to_square for move, reply in zip(solution[::2], solution[1::2]))
    surprises, are_checks = [], []
    for ply, move in enumerate(solution):
        if ply % 2 == 0:
            chances = [(chess.Move.from_uci(it.move), it.ppm) for it in game_of(board).predict_moves(SOLVER_RATING)]
            ppm = sum(ppm for other, ppm in chances if other == move or mates(board, other))
            surprises.append(max(0, log2(1_000_000 / max(ppm, 1))))
            are_checks.append(board.gives_check(move))
        board.push(move)
    doublings = [log2(1 + value) for value in (sum(surprises), surprises[0], checks, captures)]
    return [1, *doublings, are_checks[0], are_checks.count(False), taken]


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


def fit(puzzles: list[Puzzle]) -> None:
    """Least squares pulls every rating toward the mean, so its line is stretched until each band comes out right."""
    bands = defaultdict(list)
    for puzzle in puzzles:
        bands[puzzle[2] // (BAND // 2)].append(puzzle)
    # Most puzzles are easy, and would outweigh the rest.
    even = [it for band in bands.values() for it in band[:: max(1, len(band) // FITTED_PER_HALF_BAND)]]
    rows = [features(board, solution) for board, solution, _, _ in even]
    theirs = [rating for _, _, rating, _ in even]
    weights = least_squares(rows, theirs)
    slope, intercept = linear_regression(theirs, [sum(w * x for w, x in zip(weights, row)) for row in rows])
    weights[0] -= intercept
    for name, weight in zip(CONSTANTS, weights):
        print(f"const {name}: i64 = {weight / slope:.0f};")


def compare(puzzles: list[Puzzle]) -> None:
    theirs = [rating for _, _, rating, _ in puzzles]
    ours = [game_of(board).puzzle_rating(map(str, solution)) for board, solution, _, _ in puzzles]
    errors = defaultdict(list)
    for our, their in zip(ours, theirs):
        errors[their // BAND * BAND].append(our - their)
    for low, band in sorted(errors.items()):
        print(f"from {low}: {len(band)} puzzles, mean error {fmean(band):+.0f}, mean size {fmean(map(abs, band)):.0f}")
    print(f"rank correlation over {len(puzzles)} puzzles: {correlation(ranks(ours), ranks(theirs)):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--fit", action="store_true")
    arguments = parser.parse_args()
    (fit if arguments.fit else compare)(list(lichess_puzzles(arguments.puzzles)))


if __name__ == "__main__":
    main()
