"""Moves."""

from . import _native
from ._generated.constants import PIECE_KIND, PieceKind
from ._squares import SQUARE, Square


class Move(str):
    """A move, which is its UCI text: `Move("e2e4")`, `Move("e7e8q")`. The null move, "0000", is false.

    It needs no position, and need not be legal. Castling is the king's two-square move, or king takes rook in Chess960.
    """

    __slots__ = ("_code",)
    # The four bytes of C's struct, from the lowest: from, to, promotion, drop.
    _code: int

    def __new__(cls, uci: str) -> "Move":
        return MOVES[_native.chess_move_from_uci(uci)]

    @staticmethod
    def between(
        from_square: Square | str | int, to_square: Square | str | int, promotion: PieceKind | str = PieceKind.NONE
    ) -> "Move":
        """The move from one square to another. For a drag on a board, see `Position.drag_move`."""
        squares = SQUARE.code(from_square, "from_square") | SQUARE.code(to_square, "to_square") << 8
        return MOVES[squares | PIECE_KIND.code(promotion, "promotion") << 16]

    @property
    def from_square(self) -> Square:
        """The square that the piece leaves. In a drop it is `to_square`."""
        return SQUARE.members[self._code & 0xFF]

    @property
    def to_square(self) -> Square:
        return SQUARE.members[self._code >> 8 & 0xFF]

    @property
    def promotion(self) -> PieceKind:
        """What the piece becomes, or `PieceKind.NONE`."""
        return PIECE_KIND.members[self._code >> 16 & 0xFF]

    @property
    def drop(self) -> PieceKind:
        """The piece that is dropped in Sanki, or `PieceKind.NONE`."""
        return PIECE_KIND.members[self._code >> 24]

    def __bool__(self) -> bool:
        return self._code != 0

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (str(self),)

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"


class _Moves(dict[int, Move]):
    """Each move is made once, since there are only a few thousand."""

    def __missing__(self, code: int) -> Move:
        move = str.__new__(Move, _native.chess_move_to_uci(code))
        move._code = code
        return self.setdefault(code, move)


MOVES = _Moves()
