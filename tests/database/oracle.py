"""Prints 1,000 positions of a PGN file, the 500 commonest and 500 others, each with the games that reached it."""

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


index = Index()
with open(sys.argv[1]) as pgn:
    while chess.pgn.read_game(pgn, Visitor=lambda: index):
        pass
positions = sorted(index.positions.values(), key=len, reverse=True)
for games in positions[:500] + random.Random(1).sample(positions[500:], 500):
    found = (f"{game}|{visit['ply']}|{visit.get('move', '')}" for game, visit in games.items())
    print(next(iter(games.values()))["board"].fen(), " ".join(found), sep="\t")
