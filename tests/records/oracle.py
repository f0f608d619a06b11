"""python-chess's side of the tests of books and EPD. Each command turns the lines of stdin into lines of stdout."""

import sys
import tempfile
from collections import Counter, defaultdict

import chess
import chess.polyglot


def read_book(book_hex: str, *games: str) -> None:
    """Prints the positions and entries of the book, after checking them against a count of the games."""
    scores: dict[str, Counter[str]] = defaultdict(Counter)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for game in games:
        white_score, *moves = game.split()
        board, played = chess.Board(), {}
        for move in moves:
            played[board.epd(en_passant="xfen"), move] = int(white_score) if board.turn else 2 - int(white_score)
            board.push_uci(move)
        for (epd, move), score in played.items():
            scores[epd][move] += score
            counts[epd][move] += 1
    with tempfile.NamedTemporaryFile() as file:
        file.write(bytes.fromhex(book_hex))
        file.flush()
        with chess.polyglot.open_reader(file.name) as book:
            for epd, scored in scores.items():
                # Where every move lost, each weighs as many as its games.
                expected = scored if any(scored.values()) else counts[epd]
                entries = book.find_all(chess.Board(epd), minimum_weight=0)
                assert {entry.move.uci(): entry.weight for entry in entries} == dict(expected), epd
            print(len(book), sum(map(len, scores.values())))


def list_book(path: str, *fens: str) -> None:
    with chess.polyglot.open_reader(path) as book:
        for fen in fens:
            print(*(f"{entry.move}:{entry.weight}" for entry in book.find_all(chess.Board(fen), minimum_weight=0)))


def rewrite_epd(*lines: str) -> None:
    """Prints each record as python-chess writes what it has read."""
    for line in lines:
        board, operations = chess.Board.from_epd(line)
        print(board.epd(en_passant="fen", **operations))  # type: ignore[arg-type]


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.stdin.read().splitlines())
