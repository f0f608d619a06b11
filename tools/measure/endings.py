"""Plays won endings out against the perfect defence of Syzygy tables, which python-chess probes."""

import argparse
import os
import random

import chess
import chess.engine
import chess.syzygy


def won_position(name: str, tables: chess.syzygy.Tablebase, dice: random.Random) -> chess.Board:
    """A random position of an ending such as KBNvK, which White is to move in and wins, though not by a capture."""
    white, black = name.split("v")
    while True:
        board = chess.Board.empty()
        for letter, square in zip(white + black.lower(), dice.sample(chess.SQUARES, len(name) - 1), strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        if board.is_valid() and not any(board.generate_legal_captures()) and tables.probe_wdl(board) == 2:
            return board


def defend(board: chess.Board, tables: chess.syzygy.Tablebase) -> chess.Move:
    def attackers_prospects(move: chess.Move) -> tuple[int, int]:
        after = board.copy(stack=False)
        after.push(move)
        plies = 0 if after.halfmove_clock == 0 else abs(tables.get_dtz(after) or 0)
        return tables.probe_wdl(after), -plies

    return min(board.legal_moves, key=attackers_prospects)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("folders", help="as in SyzygyPath")
    parser.add_argument("endings", nargs="+", help="such as KBNvK; they take turns")
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--nodes", type=int, default=50_000)
    parser.add_argument("--share", action="store_true", help="give the engine the tables too")
    arguments = parser.parse_args()
    dice, lengths = random.Random(1), []
    with chess.syzygy.Tablebase() as tables, chess.engine.SimpleEngine.popen_uci(arguments.program) as engine:
        for folder in arguments.folders.split(os.pathsep):
            tables.add_directory(folder)
        if arguments.share:
            engine.configure({"SyzygyPath": arguments.folders})
        limit = chess.engine.Limit(nodes=arguments.nodes)
        for number in range(arguments.games):
            board = won_position(arguments.endings[number % len(arguments.endings)], tables, dice)
            while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
                move = engine.play(board, limit, game=number).move if board.turn else defend(board, tables)
                board.push(move or chess.Move.null())
            if board.result() == "1-0":
                lengths.append(board.fullmove_number)
            else:
                print("not won:", board.root().fen(), flush=True)
    mean, most = sum(lengths) / max(len(lengths), 1), max(lengths, default=0)
    print(f"{len(lengths)} of {arguments.games} mated, in {mean:.1f} moves on average and {most} at most")


if __name__ == "__main__":
    main()
