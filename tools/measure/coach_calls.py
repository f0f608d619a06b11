"""The public data that the coach's measurements read, and the way between python-chess and the libchess package."""

import csv
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import chess
import libchess
from judge import rows


def game_of(board: chess.Board) -> libchess.Game:
    game = libchess.Game(board.root().fen())
    for move in board.move_stack:
        game.play(move.uci())
    return game


def line_of(moves: Iterable[libchess.Move]) -> list[chess.Move]:
    return [chess.Move.from_uci(move) for move in moves]


def lichess_puzzles(path: Path, every: int = 1) -> Iterator[tuple[chess.Board, list[chess.Move], int, set[str]]]:
    """The solver's board, the solution, the rating and the themes in lower case."""
    for row in islice(csv.DictReader(rows(path)), 0, None, every):
        board, (blunder, *solution) = chess.Board(row["FEN"]), map(chess.Move.from_uci, row["Moves"].split())
        board.push(blunder)
        yield board, solution, int(row["Rating"]), set(row["Themes"].lower().split())


def plies(row: str) -> Iterator[tuple[chess.Board, chess.Move]]:
    """Each move of a game between people, with the board before it."""
    board = chess.Board()
    for text in row.split("\t")[6].split():
        move = board.parse_san(text)
        yield board, move
        board.push(move)
