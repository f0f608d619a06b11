"""Counts the blunders in people's games that get a tactical reason, and those that Stockfish at depth 14 confirms."""

import argparse
from collections import Counter
from pathlib import Path

import chess
import chess.engine
from coach_calls import game_of, line_of, plies, rows
from libchess import MoveClass, Reason, Verdict

MISSES = {Reason.MISSES, Reason.MISSES_RECAPTURE, Reason.MISSES_PERPETUAL_CHECK}
DRAWS = {Reason.STALEMATE, Reason.PERPETUAL_CHECK, Reason.MISSES_PERPETUAL_CHECK}
DEPTH = chess.engine.Limit(depth=14)
WORTH = {chess.PAWN: 100, chess.KNIGHT: 300, chess.BISHOP: 300, chess.ROOK: 500, chess.QUEEN: 900}
LEAST_LOSS_CP = 100
DRAWN_CP = 50


def balance(board: chess.Board, side: chess.Color) -> int:
    return sum(cp * (len(board.pieces(kind, side)) - len(board.pieces(kind, not side))) for kind, cp in WORTH.items())


def material_won(start: chess.Board, line: list[chess.Move], winner: chess.Color) -> int:
    """The most that the winner is up at a point where the opponent's move is over and no capture has been made."""
    board, most = start.copy(stack=False), 0
    for move in line:
        is_calm = board.turn != winner and not board.is_capture(move) and not board.is_check()
        board.push(move)
        if is_calm:
            most = max(most, balance(board, winner) - balance(start, winner))
    return most


def is_confirmed(judge: chess.engine.SimpleEngine, board: chess.Board, played: chess.Move, verdict: Verdict) -> bool:
    """A mate must be one for Stockfish, and a draw level. For material, Stockfish must score the played move a pawn
    below its best, and its own line after our first move must mate or win the claim, give or take a pawn."""
    first, winner = line_of(verdict.line)[0], board.turn if verdict.reason in MISSES else not board.turn
    after = board.copy()
    after.push(first)
    if after.is_game_over():
        return after.is_checkmate() == bool(verdict.reason_mate_in)
    found = judge.analyse(after, DEPTH, game=object())  # A new game clears its table.
    score = found["score"].pov(winner)
    centipawns = score.score(mate_score=10_000)
    if verdict.reason in DRAWS:
        return abs(centipawns) <= DRAWN_CP
    if verdict.reason_mate_in:
        return score.is_mate() and centipawns > 0
    other = judge.analyse(board, DEPTH, game=object(), root_moves=None if first == played else [played])
    is_worse = centipawns - other["score"].pov(winner).score(mate_score=10_000) >= LEAST_LOSS_CP
    is_won = material_won(board, [first, *found["pv"]], winner) >= max(verdict.reason_material_centipawns - 100, 100)
    return is_worse and (is_won or score.is_mate() and centipawns > 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--count", type=int, default=200)
    arguments = parser.parse_args()
    counts: Counter[str] = Counter()
    with chess.engine.SimpleEngine.popen_uci("stockfish") as judge:
        for number, row in enumerate(rows(arguments.games)[: arguments.count], 1):
            for board, move in plies(row):
                verdict = game_of(board).review_move(move.uci())
                if verdict.move_class != MoveClass.BLUNDER:
                    continue
                outcome = "unexplained"
                if verdict.reason_mate_in or verdict.reason_material_centipawns or verdict.reason in DRAWS:
                    outcome = "confirmed" if is_confirmed(judge, board, move, verdict) else "disputed"
                counts[outcome] += 1
                print(outcome, board.fen(), board.san(move), verdict.text, sep="\t")
            tactical = counts["confirmed"] + counts["disputed"]
            print(
                f"{number} games: {counts.total()} blunders, {tactical} tactical, {counts['confirmed']} confirmed",
                flush=True,
            )


if __name__ == "__main__":
    main()
