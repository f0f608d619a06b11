"""Prints what python-chess says, for python_chess.rs to compare."""

import sys

import chess
import chess.polyglot


def describe(line: str) -> str:
    """One line of facts about a position, which is given as its rules and its FEN."""
    rules, fen = line.split(" ", 1)
    board = chess.Board(fen, chess960=rules == "Chess960")
    written = board.fen(shredder=board.chess960, en_passant="fen")
    fields = [written, str(chess.polyglot.zobrist_hash(board))]
    for side in (chess.WHITE, chess.BLACK):
        own = chess.SquareSet(board.occupied_co[side])
        pinned = chess.SquareSet(s for s in own if board.is_pinned(side, s))
        attackers = board.attackers_mask(side, chess.E4)
        mates = not board.has_insufficient_material(side)
        fields.append(f"{int(pinned)} {attackers} {int(mates)}")
    fields.append(" ".join(sorted(move.uci() for move in board.legal_moves)))
    return "|".join(fields)


def list_entries(book: chess.polyglot.MemoryMappedReader, fen: str) -> str:
    """The book's entries for a position."""
    entries = book.find_all(chess.Board(fen), minimum_weight=0)
    return ",".join(f"{e.move} {e.weight} {e.learn}" for e in entries)


if __name__ == "__main__":
    lines = sys.stdin.read().splitlines()
    if sys.argv[1] == "book":
        with chess.polyglot.open_reader(sys.argv[2]) as reader:
            print(*(list_entries(reader, line) for line in lines), sep="\n")
    else:
        print(*map(describe, lines), sep="\n")
