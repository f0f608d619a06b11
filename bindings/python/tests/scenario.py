"""The program of bindings/c/scenario.c. mypy checks it against the package's types."""

from datetime import timedelta
from pathlib import Path

from libchess import PGN_ROOT, Arrow, ArrowColor, Game, Pgn, Review, Search, Side, Square

game = Game()
game.time_control = "180+2"
while game.ply < 40 and not game.result:
    side = game.position.side_to_move
    clock = game.clock(side, 0)
    assert clock
    player = Search(
        rating=1500 if side is Side.WHITE else 600, seed=7, remaining=clock.remaining, increment=clock.increment
    )
    move = game.choose(**player).move
    game.play_timed(move, game.advise(side, **player).think_time)
    print(move, clock.remaining // timedelta(milliseconds=1))

pgn = Pgn.from_game(game)
review = Review(game, max_nodes=2000)
for ply, verdict in enumerate(review.run()):
    if verdict.reason:
        print(f"reason {ply} {len(verdict.line)}: {verdict.text}")
review.annotate(pgn)

removed = pgn.add_move(PGN_ROOT, "h4")
kept = pgn.add_move(PGN_ROOT, "a3")
pgn.remove_node(removed)
pgn.set_comment_text(kept, "Anderssen's move ♙")
pgn.set_arrows(kept, [Arrow(Square.B2, Square.B4, ArrowColor.BLUE)])
pgn.make_main_line(kept)

file = Path("scenario.pgn")
file.write_bytes(bytes(pgn))
print(Pgn.from_bytes(file.read_bytes()), end="")
