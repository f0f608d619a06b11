"""Prints how the first player of each PGN file played, as means over its moves 10 to 40."""

import argparse
from pathlib import Path
from statistics import mean

import chess
from judge import games

WORTH = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}


def traits(board: chess.Board, side: chess.Color) -> list[float]:
    """Its lead in pawns, its attacks beside the enemy king, its doubled or isolated pawns, and its pieces' reach."""
    lead = sum(WORTH[piece.piece_type] * (1 if piece.color == side else -1) for piece in board.piece_map().values())
    king = chess.lsb(board.kings & board.occupied_co[not side])
    attacks = sum(len(board.attackers(side, square)) for square in board.attacks(king))
    files = [chess.square_file(square) for square in board.pieces(chess.PAWN, side)]
    weak = sum(files.count(file) > 1 or not {file - 1, file + 1} & set(files) for file in files)
    officers = chess.SquareSet(board.occupied_co[side] & ~board.pawns & ~board.kings)
    reach = [len(board.attacks(square) & ~board.occupied_co[side]) for square in officers]
    return [lead, attacks, weak, mean(reach or [0])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", type=Path, nargs="+")
    for path in parser.parse_args().pgn:
        name, samples = next(games(path)).headers["White"], []
        for game in games(path):
            side, board = game.headers["White"] == name, game.board()
            for move in game.mainline_moves():
                board.push(move)
                if 10 <= board.fullmove_number <= 40:
                    samples.append(traits(board, side))
        print(f"| {name} | {' | '.join(f'{mean(column):.2f}' for column in zip(*samples))} |")


if __name__ == "__main__":
    main()
