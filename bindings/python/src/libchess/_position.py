"""What Python adds to a position."""

from collections.abc import Iterable
from typing import Self

from . import _svg
from ._generated.classes import PositionBase
from ._generated.constants import Rules, Side
from ._squares import SquareSet


class Position(PositionBase):
    """A legal position. It never changes, so threads may share it. `Position()` is the start, `Position(fen)` any."""

    __slots__ = ()

    def __init__(self, fen: str | None = None) -> None:
        self._adopt(Position.start() if fen is None else Position.from_fen(fen))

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
