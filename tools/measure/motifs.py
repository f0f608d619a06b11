"""Scores the motifs against the themes of Lichess puzzles, and counts how often they are named in quiet lines."""

import argparse
from collections import Counter
from itertools import islice
from pathlib import Path

import chess.engine
from coach_calls import lichess_puzzles, plies
from judge import rows
from libchess import Motif, Position

QUIET_PLIES = 7
LEVEL_CP = 150
MOTIFS = [motif for motif in Motif if motif]


def motifs(board: chess.Board, line: list[chess.Move]) -> frozenset[Motif]:
    return Position(board.fen()).line_motifs(map(str, line))


def quiet_lines(games: Path, count: int) -> list[tuple[chess.Board, list[chess.Move]]]:
    """Stockfish's lines from level positions, where the best move is no capture, check or promotion."""
    lines = []
    with chess.engine.SimpleEngine.popen_uci("stockfish") as judge:
        for row in rows(games):
            for board, _ in islice(plies(row), 12, None, 7):
                found = judge.analyse(board, chess.engine.Limit(depth=9), game=object())
                best, score = found["pv"][0], found["score"].relative.score(mate_score=10_000)
                is_sharp = board.is_check() or board.is_capture(best) or board.gives_check(best) or best.promotion
                if abs(score) < LEVEL_CP and not is_sharp and len(found["pv"]) >= QUIET_PLIES:
                    lines.append((board.copy(stack=False), found["pv"][:QUIET_PLIES]))
            if len(lines) >= count:
                break
    return lines[:count]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("games", type=Path)
    parser.add_argument("--lines", type=int, default=1000)
    arguments = parser.parse_args()
    answers: Counter[tuple[str, bool, bool]] = Counter()
    for board, solution, _, themes in lichess_puzzles(arguments.puzzles):
        found = motifs(board, solution)
        answers.update((name, name in found, name.replace("_", "") in themes) for name in MOTIFS)
    quiet = [motifs(board, line) for board, line in quiet_lines(arguments.games, arguments.lines)]
    scores = []
    for name in MOTIFS:
        both, ours, theirs = answers[name, True, True], answers[name, True, False], answers[name, False, True]
        scores.append(2 * both / (2 * both + ours + theirs))
        share = sum(name in found for found in quiet) / len(quiet)
        print(f"{name:20} F1 {scores[-1]:.3f} ({both} both, {ours} ours, {theirs} theirs), {share:.1%} of quiet lines")
    print(f"mean F1 of the first twelve: {sum(scores[:12]) / 12:.3f}")
    print(f"any motif: {sum(map(bool, quiet)) / len(quiet):.1%} of {len(quiet)} quiet lines")


if __name__ == "__main__":
    main()
