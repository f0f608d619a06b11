"""The coach's C interface through ctypes, and the public data that its measurements read."""

import csv
import ctypes
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ctypes import Structure, byref, c_char, c_char_p, c_int32, c_size_t, c_uint8, c_uint32, c_uint64, c_void_p
from itertools import islice
from pathlib import Path

import chess

NOT_FOUND = "not_found"
PROOF_LENGTH = 20


class Move(Structure):
    _fields_ = [(name, c_uint8) for name in ("origin", "target", "promotion", "drop")]


class Verdict(Structure):
    _fields_ = [
        ("size", c_uint32),
        ("move_class", c_int32),
        ("played_to_loss", c_int32 * 9),
        ("phase_and_marks", c_int32 * 6),
        ("reason", c_int32),
        ("mate_in", c_uint32),
        ("material_cp", c_int32),
        ("victim_and_tactic", c_int32 * 11),
        ("line_length", c_uint32),
        ("line", Move * PROOF_LENGTH),
        ("text", c_char * 320),
    ]


class Puzzle(Structure):
    _fields_ = [
        ("size", c_uint32),
        ("mate_in", c_uint32),
        ("motifs", c_uint64),
        ("rating", c_uint32),
        ("line_length", c_uint32),
        ("line", Move * PROOF_LENGTH),
    ]


class Prediction(Structure):
    _fields_ = [("move", Move), ("ppm", c_uint32)]


def unpacked(move: Move) -> chess.Move:
    return chess.Move(move.origin, move.target, move.promotion or None)


def packed(move: chess.Move) -> Move:
    return Move(move.from_square, move.to_square, move.promotion or 0, 0)


def line_of(found: Verdict | Puzzle) -> list[chess.Move]:
    return [unpacked(move) for move in found.line[: found.line_length]]


class Coach:
    """Every search has the default limits."""

    def __init__(self, library: Path) -> None:
        self.c = ctypes.CDLL(str(library))
        self.c.chess_status_name.restype = self.c.chess_motif_name.restype = c_char_p
        self.motif_names = [name.decode() for bit in range(64) if (name := self.c.chess_motif_name(bit))]

    def call(self, name: str, *arguments: object) -> bool:
        """False if nothing was found."""
        status = self.c[f"chess_{name}"](*arguments)
        cause = self.c.chess_status_name(status).decode()
        if status != 0 and not cause.lower().endswith(NOT_FOUND):
            raise RuntimeError(f"chess_{name}: {cause}")
        return bool(status == 0)

    @contextmanager
    def game(self, board: chess.Board) -> Iterator[c_void_p]:
        start, game = c_void_p(), c_void_p()
        self.call("position_from_fen", board.root().fen().encode(), byref(start), None)
        self.call("game_new", start, byref(game))
        self.c.chess_position_free(start)
        for move in board.move_stack:
            self.call("game_play", game, packed(move))
        yield game
        self.c.chess_game_free(game)

    def motifs(self, board: chess.Board, line: Sequence[chess.Move]) -> set[str]:
        position, bits = c_void_p(), c_uint64()
        with self.game(board) as game:
            self.call("game_peek_position", game, byref(position))
            self.call("line_motifs", position, (Move * len(line))(*map(packed, line)), c_size_t(len(line)), byref(bits))
        return {name for bit, name in enumerate(self.motif_names) if bits.value >> bit & 1}

    def verdict(self, board: chess.Board, move: chess.Move) -> Verdict:
        verdict = Verdict(ctypes.sizeof(Verdict))
        with self.game(board) as game:
            self.call("review_move", game, packed(move), None, None, byref(verdict))
        return verdict

    def puzzle(self, board: chess.Board) -> Puzzle | None:
        puzzle = Puzzle(ctypes.sizeof(Puzzle))
        with self.game(board) as game:
            return puzzle if self.call("game_find_puzzle", game, None, None, None, byref(puzzle)) else None

    def predictions(self, board: chess.Board, rating: int) -> dict[chess.Move, int]:
        found, count = (Prediction * board.legal_moves.count())(), c_size_t()
        with self.game(board) as game:
            self.call("predict_moves", game, rating, found, c_size_t(len(found)), byref(count))
        return {unpacked(prediction.move): prediction.ppm for prediction in found}

    def rating(self, board: chess.Board, line: Sequence[chess.Move]) -> int:
        rating, moves = c_uint32(), (Move * len(line))(*map(packed, line))
        with self.game(board) as game:
            self.call("game_puzzle_rating", game, moves, c_size_t(len(line)), byref(rating))
        return rating.value


def rows(path: Path) -> list[str]:
    return subprocess.check_output(["zstd", "-dc", path], encoding="utf-8").splitlines()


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
