"""Edits and annotates the PGN on stdin at random with python-chess, and says what it did.

`edit` prints each edit as its name and the ranks that lead to its node, and the whole tree after each game.
`notes` prints the arrows, evaluation and times that it reads in the first game, and then a game with its own.
"""

import io
import random
import sys

import chess.engine
import chess.pgn
import chess.svg


def nodes(game):
    pending = [(game, [])]
    while pending:
        node, path = pending.pop()
        yield node, path
        children = [(child, [*path, n]) for n, child in enumerate(node.variations)]
        pending.extend(reversed(children))


def letters(comment):
    return "".join(c for c in comment if c.isascii() and c.isalnum())


def edit(game, rng):
    for _ in range(25):
        node, path = rng.choice(list(nodes(game)))
        name = rng.choice(["promote", "demote", "main", "add"] * 3 + ["remove", "cut"])
        if name == "add":
            board = node.board()
            moves = [m for m in board.legal_moves if not node.has_variation(m)]
            if not moves:
                continue
            name = node.add_variation(rng.choice(moves)).uci()
        elif node is game:
            continue
        elif name == "cut":
            node.variations.clear()
        elif name == "remove":
            node.parent.remove_variation(node)
        elif name == "main":
            while node.parent:
                node.parent.promote_to_main(node)
                node = node.parent
        else:
            getattr(node.parent, name)(node)
        print(name, *path)
    described = (
        f"{len(path)}:{node.move}:{sorted(node.nags)}:{letters(node.starting_comment)}:{letters(node.comment)}"
        for node, path in nodes(game)
        if path
    )
    print("tree", *described)


def notes(game):
    for node in game.mainline():
        arrows = [arrow.pgn() for arrow in node.arrows()]
        score = node.eval().white()
        print(*arrows, score, node.eval_depth(), node.clock(), node.emt())
    own = chess.pgn.Game()
    first = own.add_variation(chess.Move.from_uci("e2e4"), comment="fine")
    first.set_arrows(
        [
            chess.svg.Arrow(chess.G1, chess.F3, color="blue"),
            chess.svg.Arrow(chess.D5, chess.D5, color="yellow"),
        ]
    )
    first.set_eval(chess.engine.PovScore(chess.engine.Cp(7), chess.BLACK), 12)
    first.set_emt(3.5)
    second = first.add_variation(chess.Move.from_uci("e7e5"))
    second.set_eval(chess.engine.PovScore(chess.engine.Mate(4), chess.BLACK))
    print(own)


text = io.StringIO(sys.stdin.buffer.read().decode("latin-1"), newline=None)
rng = random.Random(1)
while (game := chess.pgn.read_game(text)) is not None:
    if sys.argv[1] == "edit":
        edit(game, rng)
    else:
        notes(game)
