"""Tables of rated games as a PGN file, and positions from them."""

import random
import subprocess
from pathlib import Path

import chess

TABLES = ("train-*.tsv.zst", "extra-*.tsv.zst")
PLAYERS = 50_000


def read_rows(folder: Path) -> list[str]:
    tables = sorted(path for pattern in TABLES for path in folder.glob(pattern))
    if not tables:
        raise SystemExit(f"error: {folder} has no tables of games")
    return subprocess.run(["zstd", "-dc", *tables], check=True, capture_output=True, text=True).stdout.splitlines()


def write_pgn(rows: list[str], path: Path) -> None:
    """The tables have no names and only years, so names and days are drawn."""
    draw = random.Random(1).randrange
    with path.open("w") as pgn:
        for row in rows:
            white_elo, black_elo, time_control, year, result, termination, moves, _ = row.split("\t")
            sans = moves.split()
            numbered = (f"{ply // 2 + 1}. {' '.join(sans[ply : ply + 2])}" for ply in range(0, len(sans), 2))
            pgn.write(
                f'[Event "?"]\n[Site "?"]\n[Date "{year}.{draw(1, 13):02}.{draw(1, 29):02}"]\n[Round "?"]\n'
                f'[White "player{draw(PLAYERS):05}"]\n[Black "player{draw(PLAYERS):05}"]\n[Result "{result}"]\n'
                f'[WhiteElo "{white_elo}"]\n[BlackElo "{black_elo}"]\n[TimeControl "{time_control}"]\n'
                f'[Termination "{termination}"]\n\n{" ".join(numbered)} {result}\n\n'
            )


def positions(rows: list[str], plies: list[int]) -> list[str]:
    """For each of the plies, the FEN there of a random game."""
    choose, fens = random.Random(2).choice, []
    for ply in plies:
        while len(sans := choose(rows).split("\t")[6].split()) <= ply:
            pass
        board = chess.Board()
        for san in sans[:ply]:
            board.push_san(san)
        fens.append(board.fen())
    return fens
