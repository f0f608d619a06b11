"""What the measurements share: games from PGN and from compressed tables, and Stockfish's judgement of their moves."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.engine
import chess.pgn

MATE = 32_000


def rows(path: Path) -> list[str]:
    return subprocess.check_output(["zstd", "-dc", path], encoding="utf-8").splitlines()


def games(path: Path) -> Iterator[chess.pgn.Game]:
    with path.open(encoding="utf-8") as text:
        while (game := chess.pgn.read_game(text)) is not None:
            yield game


def scores(judge: chess.engine.SimpleEngine, game: chess.pgn.Game, depth: int) -> list[tuple[int, int]]:
    """For each move, the centipawns before and after it, from the side that played it."""

    def whites_score(board: chess.Board) -> int:
        if outcome := board.outcome():
            return {None: 0, chess.WHITE: MATE, chess.BLACK: -MATE}[outcome.winner]
        return judge.analyse(board, chess.engine.Limit(depth=depth))["score"].white().score(mate_score=MATE)

    board = game.board()
    boards = [board.copy()]
    for move in game.mainline_moves():
        board.push(move)
        boards.append(board.copy(stack=False))
    values = [whites_score(board) for board in boards]
    signs = [1 if board.turn == chess.WHITE else -1 for board in boards]
    return [(sign * before, sign * after) for sign, before, after in zip(signs, values, values[1:])]
