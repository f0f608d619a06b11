"""What Python adds to a position."""

from collections.abc import Callable, Iterable
from typing import Self

from . import _svg
from ._arguments import checked
from ._generated.classes import PositionBase
from ._generated.constants import MAX_PERFT_DEPTH, Rules, Side
from ._generated.values import PerftEntry
from ._move import Move
from ._squares import SquareSet


def _is_split(depth: int) -> bool:
    """A count that takes over a few milliseconds is made in parts, between which Ctrl-C is answered."""
    return isinstance(depth, int) and 4 < depth <= MAX_PERFT_DEPTH


class Position(PositionBase):
    """A legal position. It never changes, so threads may share it. `Position()` is the start, `Position(fen)` any."""

    __slots__ = ()

    def __init__(self, fen: str | None = None) -> None:
        self._adopt(Position.start() if fen is None else Position.from_fen(fen))

    def best_move(self, depth: int, *, should_stop: Callable[[], object] | None = None) -> Move:
        """The best move at a depth in plies, or within the default budget for a depth of 0.

        If `should_stop` says so first, it gives the best move so far.
        """
        from ._game import Game

        if not 0 <= checked(depth, int, "depth") < 2**32:
            raise ValueError(f"depth must be from 0 to {2**32 - 1}, not {depth}")
        return Game(self).choose(max_depth=depth, should_stop=should_stop).move

    def perft(self, depth: int) -> int:
        """Counts the move sequences of `depth` plies, up to `MAX_PERFT_DEPTH`. No draw rule cuts them short."""
        if _is_split(depth):
            return sum(entry.nodes for entry in self.perft_divide(depth))
        return super().perft(depth)

    def perft_divide(self, depth: int) -> list[PerftEntry]:
        """Each legal move with its share of `perft`, for a depth of 1 or more."""
        if _is_split(depth):
            return [PerftEntry(self.make_move(move).perft(depth - 1), move) for move in self.legal_moves]
        return super().perft_divide(depth)

    def svg(self, bottom: Side | str = Side.WHITE, marked: Iterable[str | int] = ()) -> str:
        """The board as a picture, with the side `bottom` below and some squares marked."""
        return _svg.board(self.board, Side(bottom), SquareSet(marked))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __eq__(self, other: object) -> bool:
        """The counters are compared too. For a repetition, compare `key`."""
        return self.equals(other) if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return self.key

    def __copy__(self) -> Self:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return Position.from_packed, (self.pack(),)

    def __str__(self) -> str:
        return self.diagram().rstrip("\n")

    def __repr__(self) -> str:
        if self.rules is Rules.SANKI:
            return f"Position.from_feen({self.feen()!r})"
        return f"Position({self.fen()!r})"
