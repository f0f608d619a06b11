"""Reviews people's games with the default limits. For each class of bad move it gives the share with a specific reason,
and the share of the claims of mate or material that Stockfish confirms against its best defence.

FOLDER keeps each game's result, so a run that was broken off goes on. Empty it after a change to the library.
FOLDER/comments.tsv lists every comment, and FOLDER/sample.txt some at random, with Stockfish's lines for a reader."""

import argparse
import io
import json
import random
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, astuple, dataclass, fields
from pathlib import Path

import chess
import chess.engine
import chess.pgn
from claims import MATE, Claim, Judge, after
from judge import rows

CLASSES = ["blunder", "mistake", "inaccuracy"]
SHOWN_PLIES = 10


@dataclass
class Comment:
    game: int
    fen: str
    move: str
    move_class: str
    words: str
    best_line: str
    reply_line: str
    messages: str
    # "reason", or "purpose" if it says only what the better move is for, or "none".
    specific: str
    # "confirmed", or what Stockfish has against the claim, or "" if there is no claim.
    claim: str


def reviewed(program: Path, row: str, folder: Path) -> chess.pgn.Game:
    path = folder / "game.pgn"
    path.write_text(row.split("\t")[6] + " *\n")
    game = chess.pgn.read_game(io.StringIO(subprocess.check_output([program, "review", path], encoding="utf-8")))
    path.unlink()
    assert game is not None
    return game


def longer(stored: list[chess.Move], reason: list[chess.Move]) -> list[chess.Move]:
    """The reason's line, if it starts with the same move and shows more."""
    return reason if reason[:1] == stored[:1] and len(reason) > len(stored) else stored


def comments(number: int, game: chess.pgn.Game, judge: Judge) -> Iterator[Comment]:
    """Those of the bad moves. It reads the command that docs/formats.md describes."""
    for node in game.mainline():
        command = re.search(r"\[%libchess_review ([^]]*)\]", node.comment)
        assert command is not None
        stored = {name: value.split(",") for name, value in re.findall(r"(\w+)=(\S*)", command[1])}
        if stored["class"][0] not in CLASSES:
            continue
        board = node.parent.board()
        played, best, line = ([*map(chess.Move.from_uci, stored.get(name, []))] for name in ("played", "best", "line"))
        mate_in, material_cp = (int(stored.get(name, ["0"])[0]) for name in ("mate_in", "material"))
        why, advice = ([it.split(":")[0] for it in stored.get(name, [])] for name in ("why", "advice"))
        has_purpose = any(it.startswith(("purpose-", "ending-")) for it in advice)
        claim = Claim(board, node.move, best[0], line, mate_in, material_cp)
        yield Comment(
            game=number,
            fen=board.fen(),
            move=board.variation_san([node.move]),
            move_class=stored["class"][0],
            words=" ".join(re.sub(r"\[%[^]]*\]", "", node.comment).split()),
            best_line=board.variation_san(longer(best, line)),
            reply_line=board.variation_san(longer(played, line)),
            messages=" ".join(why + advice),
            specific="reason" if why else "purpose" if has_purpose else "none",
            claim=(judge.fault(claim) or "confirmed") if mate_in or material_cp else "",
        )


def summary(found: list[Comment]) -> Iterator[str]:
    def share(part: int, whole: int) -> str:
        return f"{part} of {whole} ({part / max(whole, 1):.1%})"

    for move_class in CLASSES:
        own = [it for it in found if it.move_class == move_class]
        specific, claims = Counter(it.specific for it in own), Counter(it.claim for it in own if it.claim)
        yield f"{move_class}: specific {share(len(own) - specific['none'], len(own))}"
        yield f"    with more than the better move's purpose {share(specific['reason'], len(own))}"
        yield f"    claims confirmed {share(claims.pop('confirmed', 0), sum(bool(it.claim) for it in own))}"
        yield from (f"        {count}: {fault}" for fault, count in claims.most_common())


def for_reader(comment: Comment, judge: Judge) -> str:
    board = chess.Board(comment.fen)
    lines = [f"{comment.fen}\n{board}\n{comment.move}: {comment.words}"]
    for name, ours in (("played", comment.reply_line), ("best", comment.best_line)):
        first = board.parse_san(re.sub(r"^\d+\.+ ?", "", ours).split()[0])
        score, rest = judge.search(after(board, [first]), board.turn)
        value = f"{score / 100:+.2f}" if abs(score) < MATE // 2 else "mates" if score > 0 else "is mated"
        lines.append(f"{name}: {ours}\n    Stockfish, {value}: {board.variation_san([first, *rest][:SHOWN_PLIES])}")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path, help="chess-engine")
    parser.add_argument("games", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game, from 0")
    parser.add_argument("--count", type=int, default=200, help="how many games")
    parser.add_argument("--sample", type=int, default=0, help="how many comments to draw for a reader")
    arguments = parser.parse_args()
    folder, found = arguments.folder, []
    folder.mkdir(parents=True, exist_ok=True)
    with chess.engine.SimpleEngine.popen_uci("stockfish") as engine:
        judge = Judge(engine)
        for number, row in enumerate(rows(arguments.games)[arguments.first :][: arguments.count], arguments.first):
            path = folder / f"{number}.json"
            if not path.exists():
                game = reviewed(arguments.program.resolve(), row, folder)
                path.with_suffix(".part").write_text(json.dumps([*map(asdict, comments(number, game, judge))]))
                path.with_suffix(".part").replace(path)
            found += [Comment(**it) for it in json.loads(path.read_text())]
        sample = random.Random(0).sample(found, min(arguments.sample, len(found)))
        readings = (f"#{number} {for_reader(it, judge)}\n\n" for number, it in enumerate(sample, 1))
        (folder / "sample.txt").write_text("".join(readings), encoding="utf-8")
    table = [[field.name for field in fields(Comment)], *map(astuple, found)]
    (folder / "comments.tsv").write_text("".join("\t".join(map(str, row)) + "\n" for row in table), encoding="utf-8")
    print("\n".join(summary(found)))


if __name__ == "__main__":
    main()
