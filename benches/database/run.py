#!/usr/bin/env python3
"""Times the game database beside Scid, on all the training games and on a tenth of them.

It needs Debian's scid, sqlite3 and zstd, and python-chess. Times are CPU times.
"""

import argparse
import contextlib
import os
import resource
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import games

ROOT = Path(__file__).resolve().parents[2]
QUERIES = 200
# Debian builds only the shell that has Tk, which runs without it when there is no display.
SCID = "/usr/games/tkscid"


@dataclass
class Run:
    seconds: float
    wall_seconds: float
    megabytes: float
    output: str


def run(*command: str | Path, script: str = "") -> Run:
    """GNU time measures the memory, since a process that is forked from this one would be charged with ours."""
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    with tempfile.NamedTemporaryFile("r") as memory:
        timed = ["time", "-f", "%M", "-o", memory.name, *command]
        before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
        output = subprocess.run(
            timed, input=script, env=environment, check=True, stdout=subprocess.PIPE, text=True
        ).stdout
        after, wall_seconds = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic() - start
        seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        return Run(seconds, wall_seconds, int(memory.read()) / 1000, output)


def scid(script: str) -> Run:
    Path("script.tcl").write_text(f"proc ::progressCallBack {{args}} {{}}\n{script}\nexit\n")
    return run(SCID, "script.tcl")


def compare_queries(work: str, fens: list[str], extension: Path, ours: str, theirs: str) -> None:
    """Each query prints a number of games. The time to start and to open the database is taken off."""

    def ask_ours(fens: list[str]) -> Run:
        script = f".load {extension}\nPRAGMA mmap_size = 2000000000;\n" + "".join(ours.format(fen) for fen in fens)
        return run("sqlite3", "-bail", "ours.db", script=script)

    def ask_scid(fens: list[str]) -> Run:
        queries = "".join(f"sc_game new; sc_game startBoard {{{fen}}}; {theirs}\n" for fen in fens)
        return scid(f"set base [sc_base open SCID4 scid]; puts ready\n{queries}")

    milliseconds, found = [], []
    for ask in (ask_ours, ask_scid):
        idle, busy = ask([]), ask(fens)
        milliseconds.append((busy.seconds - idle.seconds) * 1000 / len(fens))
        found.append(sum(int(count) for count in busy.output.split()[1:]))
    report(f"{work}, ms", *milliseconds)
    print(f"  games found in all: {found[0]}, and by Scid {found[1]}")


def report(work: str, ours: float, theirs: float) -> None:
    print(f"{work:<40} {ours:>9.2f} {theirs:>9.2f} {theirs / ours:>8.2f}", flush=True)


def measure(rows: list[str], program: Path, extension: Path) -> None:
    print(f"\n{f'{len(rows)} games':<40} {'ours':>9} {'Scid':>9} {'ratio':>8}")
    games.write_pgn(rows, Path("games.pgn"))
    ours = run(program, "db", "import", "ours.db", "games.pgn")
    theirs = scid("set base [sc_base create SCID4 scid]; sc_base import $base games.pgn; sc_base close $base")
    report("Import, s", ours.seconds, theirs.seconds)
    report("Import, s of wall time", ours.wall_seconds, theirs.wall_seconds)
    report("Peak memory of the import, MB", ours.megabytes, theirs.megabytes)
    sizes = (sum(path.stat().st_size for path in Path().glob(files)) for files in ("ours.*", "scid.*"))
    report("Bytes for a game", *(size / len(rows) for size in sizes))
    compare_queries(
        "Games of a middlegame position",
        games.positions(rows, [30 + query % 20 for query in range(QUERIES)]),
        extension,
        "SELECT count(*) FROM chess_search('{}');\n",
        "sc_search board 2 Exact 0 0; puts [sc_filter count $base dbfilter]",
    )
    compare_queries(
        "Explorer in the first ten moves",
        games.positions(rows, [query % 20 for query in range(QUERIES)]),
        extension,
        "SELECT sum(games) FROM chess_explore('{}');\n",
        "sc_filter search $base tree board; sc_tree stats $base tree 0 frequency; puts [sc_filter count $base tree]",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=ROOT / "../shared/data/human", help="the tables of games")
    parser.add_argument("--profile", default="release", help="Cargo's profile")
    parser.add_argument("--tenth", action="store_true", help="leave out the run on all the games")
    arguments = parser.parse_args()

    cargo = ["--quiet", "--locked", "--profile", arguments.profile, "--no-default-features"]
    subprocess.run(["cargo", "build", *cargo, "--features", "cli", "--bin", "chess-engine"], cwd=ROOT, check=True)
    loadable = ["-p", "libchess-sqlite", "--features", "loadable", "--crate-type", "cdylib"]
    subprocess.run(["cargo", "rustc", *cargo, *loadable], cwd=ROOT, check=True)
    built, rows = ROOT / "target" / arguments.profile, games.read_rows(arguments.data)
    for part in [rows[::10]] if arguments.tenth else [rows[::10], rows]:
        with tempfile.TemporaryDirectory(dir=ROOT / "target") as folder, contextlib.chdir(folder):
            measure(part, built / "chess-engine", built / "libchess_sqlite")


if __name__ == "__main__":
    main()
