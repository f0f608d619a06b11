"""Prints 1,000 positions of a PGN file, the 500 commonest and 500 others, with their keys and games."""

import random
import sys

import chess
import chess.pgn


class Index(chess.pgn.BaseVisitor):
    def __init__(self):
        self.games = 0
        self.positions = {}

    def begin_game(self):
        self.games += 1

    def visit_board(self, board):
        # What python-chess compares for a repetition. Its FENs would take most of the time.
        games = self.positions.setdefault(board._transposition_key(), {})
        self.visit = games.setdefault(self.games, {"ply": board.ply()})
        if len(games) == 1:
            self.visit.setdefault("board", board.copy(stack=False))

    def visit_move(self, board, move):
        self.visit.setdefault("move", move.uci())

    def result(self):
        return True


def stable_key(board):
    """As docs/formats.md specifies it."""
    x = 2 * (board.ep_square if board.has_legal_en_passant() else 0) + (board.turn == chess.BLACK)
    sides = board.occupied_co[chess.WHITE], board.occupied_co[chess.BLACK]
    sliders = board.bishops | board.queens, board.rooks | board.queens
    for word in *sides, board.pawns, board.knights, *sliders, board.clean_castling_rights():
        x = ((x ^ word) + 0x9E3779B97F4A7C15) % 2**64
        x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        x = (x ^ x >> 27) * 0x94D049BB133111EB % 2**64
        x ^= x >> 31
    return x


index = Index()
with open(sys.argv[1]) as pgn:
    while chess.pgn.read_game(pgn, Visitor=lambda: index):
        pass
positions = sorted(index.positions.values(), key=len, reverse=True)
for games in positions[:500] + random.Random(1).sample(positions[500:], 500):
    found = (f"{game}|{visit['ply']}|{visit.get('move', '')}" for game, visit in games.items())
    board = next(iter(games.values()))["board"]
    print(board.fen(), " ".join([f"{stable_key(board):x}", *found]), sep="\t")
