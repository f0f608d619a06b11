"""Prints what python-chess finds in Syzygy tables for seeded random positions.

Usage: oracle.py COUNT DIR[:DIR...] [ENDING...]. With no ending it takes all that the folders hold.
Each line is a FEN, its WDL and its DTZ, between tabs. A `-` stands for an answer that needs a missing table.
"""

import random
import sys
from pathlib import Path

import chess
import chess.syzygy


def random_board(ending: str, dice: random.Random) -> chess.Board:
    first, second = ending.split("v")
    letters = first + second.lower()
    letters = letters.swapcase() if dice.random() < 0.5 else letters
    # Chance alone would seldom offer a capture en passant.
    en_passant = "P" in first and "P" in second and dice.random() < 0.25
    while True:
        board = chess.Board(None)
        board.turn = dice.random() < 0.5
        squares = dice.sample(range(64), len(letters))
        if en_passant:
            victim, capturer = "pP" if board.turn else "Pp"
            square = chess.square(dice.randrange(8), 4 if board.turn else 3)
            squares[letters.index(victim)] = square
            squares[letters.index(capturer)] = square + dice.choice([-1, 1])
            board.ep_square = square + (8 if board.turn else -8)
        for letter, square in zip(letters, squares):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        if len(set(squares)) == len(letters) and board.is_valid():
            return board


def answers(tables: chess.syzygy.Tablebase, board: chess.Board) -> str:
    wdl = tables.get_wdl(board)
    # A draw has no distance, which spares half of the slow probes.
    dtz = tables.get_dtz(board) if wdl else wdl
    return "\t".join("-" if answer is None else str(answer) for answer in (wdl, dtz))


count, folders = int(sys.argv[1]), sys.argv[2].split(":")
with chess.syzygy.Tablebase() as tables:
    for folder in folders:
        tables.add_directory(folder)
    held = sorted(path.stem for folder in folders for path in Path(folder).glob("*.rtbw"))
    for ending in sys.argv[3:] or held:
        dice = random.Random(ending)
        for _ in range(count):
            board = random_board(ending, dice)
            print(board.fen(en_passant="fen"), answers(tables, board), sep="\t")
