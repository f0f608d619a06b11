"""Times the libchess package beside python-chess, as the best of some alternating rounds. Both must count the same."""

import argparse
import io
import math
import time
from collections.abc import Callable
from pathlib import Path

import chess
import chess.pgn
import libchess

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


def our_checks(pgn: bytes) -> int:
    """Reads every game, and asks of each position of its main line whether it is check."""
    return sum(position.is_check for game in libchess.read_games(io.BytesIO(pgn)) for position in game.positions())


def their_checks(pgn: bytes) -> int:
    checks, file = 0, io.StringIO(pgn.decode())
    while game := chess.pgn.read_game(file):
        board = game.board()
        checks += board.is_check()
        for move in game.mainline_moves():
            board.push(move)
            checks += board.is_check()
    return checks


def our_leaves(game: libchess.Game, depth: int) -> int:
    """Lists the moves, and plays and takes back each, at the last ply too."""
    leaves = 0
    for move in game.legal_moves:
        game.play(move)
        leaves += our_leaves(game, depth - 1) if depth > 1 else 1
        game.undo()
    return leaves


def their_leaves(board: chess.Board, depth: int) -> int:
    leaves = 0
    for move in list(board.legal_moves):
        board.push(move)
        leaves += their_leaves(board, depth - 1) if depth > 1 else 1
        board.pop()
    return leaves


def our_choices(games: list[tuple[str, list[libchess.Move]]]) -> int:
    """Replays games, and lists the moves before each is played."""
    choices = 0
    for fen, moves in games:
        game = libchess.Game(fen)
        for move in moves:
            choices += len(game.legal_moves)
            game.play(move)
    return choices


def their_choices(games: list[tuple[str, list[chess.Move]]]) -> int:
    choices = 0
    for fen, moves in games:
        board = chess.Board(fen)
        for move in moves:
            choices += len(list(board.legal_moves))
            board.push(move)
    return choices


def compare(name: str, ours: Callable[[], int], theirs: Callable[[], int], rounds: int) -> None:
    best, counts = [math.inf, math.inf], set()
    for _ in range(rounds):
        for index, work in enumerate((ours, theirs)):
            began = time.process_time()
            counts.add(work())
            best[index] = min(best[index], time.process_time() - began)
    if len(counts) > 1:
        raise SystemExit(f"error: {name}: the counts differ: {counts}")
    print(f"{name}: {best[1] / best[0]:.1f} times as fast ({best[0] * 1000:.1f} ms against {best[1] * 1000:.0f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", type=Path, help="games of standard chess, in UTF-8")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    pgn, rounds = arguments.pgn.read_bytes(), arguments.rounds
    records = list(libchess.read_games(arguments.pgn))
    ours = [(record.position(libchess.PGN_ROOT).fen(), record.to_game().moves) for record in records]
    theirs = [(fen, [chess.Move.from_uci(move) for move in moves]) for fen, moves in ours]
    bare = b"".join(bytes(libchess.Pgn.from_game(without_notes(fen, moves))) for fen, moves in ours)

    compare("Reading PGN and visiting each position", lambda: our_checks(pgn), lambda: their_checks(pgn), rounds)
    compare("The same with no comments", lambda: our_checks(bare), lambda: their_checks(bare), rounds)
    compare("Listing the moves and playing one", lambda: our_choices(ours), lambda: their_choices(theirs), rounds)
    game, board = libchess.Game(KIWIPETE), chess.Board(KIWIPETE)
    compare("Listing the moves and playing each", lambda: our_leaves(game, 3), lambda: their_leaves(board, 3), rounds)


def without_notes(fen: str, moves: list[libchess.Move]) -> libchess.Game:
    game = libchess.Game(fen)
    for move in moves:
        game.play(move)
    return game


if __name__ == "__main__":
    main()
