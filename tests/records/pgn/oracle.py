"""Prints a line for each game of the PGN on stdin, as python-chess reads it."""

import io
import sys

import chess.pgn


def count(game):
    nodes, nags, pending = 0, 0, [game]
    while pending:
        node = pending.pop()
        nodes, nags = nodes + 1, nags + len(node.nags)
        pending.extend(node.variations)
    return f"{nodes} {nags}"


text = io.StringIO(
    sys.stdin.buffer.read().removeprefix(b"\xef\xbb\xbf").decode("latin-1"),
    newline=None,
)
while (game := chess.pgn.read_game(text)) is not None:
    board = game.end().board()
    print(
        board.fen(en_passant="fen", shredder=board.chess960),
        count(game),
        len(game.errors),
    )
