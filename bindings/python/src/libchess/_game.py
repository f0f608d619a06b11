"""What Python adds to a game."""

from . import _native
from ._generated.classes import GameBase
from ._generated.constants import Side
from ._pgn import Pgn
from ._position import Position


class Game(GameBase):
    """A line of moves from a position, with the current ply on it, its clocks and its ending."""

    __slots__ = ()

    def __init__(self, start: Position | str | None = None) -> None:
        """A game from a position or a FEN, or else from the standard start."""
        position = Position(start) if start is None or isinstance(start, str) else start
        self._adopt(_native.chess_game_new(position))

    def _repr_svg_(self) -> str:
        last = [square for move in self.moves[-1:] for square in (move.from_square, move.to_square)]
        return self.position.svg(marked=last)

    def __copy__(self) -> "Game":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        # A record ends at the current ply, and redoing a move withdraws an offer.
        whole = self.clone()
        whole.go_to(self.ply + len(self.undone_moves))
        offers = [side.value for side in Side if self.is_offering_draw(side)]
        return Game._unpickle, (Pgn.from_game(whole), self.ply, offers)

    @classmethod
    def _unpickle(cls, record: Pgn, ply: int, offers: list[str]) -> "Game":
        game = record.to_game()
        game.go_to(ply)
        for side in offers:
            game.offer_draw(side)
        return game

    def __str__(self) -> str:
        """The moves so far, as in "1. e4 e5 2. Nf3"."""
        return self.position_at(0).format_line(self.moves)

    def __repr__(self) -> str:
        return f"<Game at ply {self.ply}, {self.status}: {self.position!r}>"
