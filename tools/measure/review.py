"""Counts how many of the moves that Stockfish calls blunders `chess-engine review` marks as a mistake or a blunder."""

import argparse
import io
import subprocess
from itertools import islice
from pathlib import Path

import chess.engine
import chess.pgn
from judge import games, scores

BLUNDER = 0.2


def expected(score: int) -> float:
    return 1 / (1 + 2 ** (-score / 190))


def is_marked(program: str, node: chess.pgn.ChildNode) -> bool:
    """Only this move is sent, which saves reviewing the rest of the game."""
    game = chess.pgn.Game()
    game.setup(node.parent.board())
    game.add_variation(node.move)
    text = subprocess.check_output([program, "review", "-"], input=str(game), encoding="utf-8")
    reviewed = chess.pgn.read_game(io.StringIO(text))
    assert reviewed is not None
    return bool(reviewed.end().nags & {chess.pgn.NAG_MISTAKE, chess.pgn.NAG_BLUNDER})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("pgn", type=Path)
    parser.add_argument("--games", type=int, default=30)
    arguments = parser.parse_args()
    blunders = found = 0
    with chess.engine.SimpleEngine.popen_uci("stockfish") as judge:
        for game in islice(games(arguments.pgn), arguments.games):
            for node, (before, after) in zip(game.mainline(), scores(judge, game, 14)):
                if expected(before) - expected(after) >= BLUNDER:
                    blunders += 1
                    found += is_marked(arguments.program, node)
            print(f"{found} of {blunders}", flush=True)


if __name__ == "__main__":
    main()
