"""Prints how each level's moves divide by the centipawns that they lose, from the matches that `levels` played."""

import argparse
from bisect import bisect_right
from itertools import islice
from pathlib import Path

import chess.engine
from judge import games, scores

BOUNDS = [25, 50, 100, 200, 400, 800]
# In a position that is decided, a loss of centipawns means little.
DECIDED = 500


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=16)
    parser.add_argument("--depth", type=int, default=8)
    arguments = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci("stockfish") as judge:
        for level in range(1, 21):
            losses = []
            for game in islice(games(arguments.folder / str(level) / "games.pgn"), arguments.games):
                own = scores(judge, game, arguments.depth)[game.headers["White"] != f"level-{level}" :: 2]
                losses += [before - after for before, after in own if abs(before) < DECIDED]
            bands = [bisect_right(BOUNDS, loss) for loss in losses]
            shares = [f"{100 * bands.count(band) / len(bands):.0f}" for band in range(len(BOUNDS) + 1)]
            print(f"| {level} | {len(bands)} | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main()
