"""Squares, and sets of them."""

from collections.abc import Iterable, Iterator, Set
from typing import Self

from ._constant import Codes, Constant, Member


def _rank(number: int) -> Iterator[tuple[str, int]]:
    return ((f"{letter}{number}", (number - 1) * 8 + file) for file, letter in enumerate("abcdefgh"))


class Square(Constant):
    """A square, such as `Square("e4")`. As an index or by `int`, a1 is 0, h1 is 7 and h8 is 63."""

    A1, B1, C1, D1, E1, F1, G1, H1 = _rank(1)
    A2, B2, C2, D2, E2, F2, G2, H2 = _rank(2)
    A3, B3, C3, D3, E3, F3, G3, H3 = _rank(3)
    A4, B4, C4, D4, E4, F4, G4, H4 = _rank(4)
    A5, B5, C5, D5, E5, F5, G5, H5 = _rank(5)
    A6, B6, C6, D6, E6, F6, G6, H6 = _rank(6)
    A7, B7, C7, D7, E7, F7, G7, H7 = _rank(7)
    A8, B8, C8, D8, E8, F8, G8, H8 = _rank(8)

    @classmethod
    def at(cls, file: int, rank: int) -> "Square":
        """The square on a file (0 is a) and a rank (0 is the first)."""
        if not (0 <= file < 8 and 0 <= rank < 8):
            raise ValueError(f"file and rank must be from 0 to 7, not {file} and {rank}")
        return SQUARE.members[rank * 8 + file]

    @property
    def file(self) -> int:
        """From 0 for the a-file."""
        return self._code % 8

    @property
    def rank(self) -> int:
        """From 0 for the first."""
        return self._code // 8

    def __index__(self) -> int:
        return self._code


class _SquareCodes(Codes[Square]):
    """A square's number may stand for it too."""

    _stand_ins = (str, int)

    def __init__(self) -> None:
        super().__init__(Square)
        self._codes.update({code: code for code in self.members})

    def _choices(self) -> str:
        return "a square, from 'a1' to 'h8' or from 0 to 63"


SQUARE = _SquareCodes()


class SquareSet(Set[Square]):
    """A set of squares that never changes, in order from a1 to h8. By `int` it is a bitboard."""

    __slots__ = ("_bits",)

    def __init__(self, squares: Iterable[Square | str | int] = ()) -> None:
        self._bits = set_bits(SQUARE, squares, "squares")

    @classmethod
    def from_bits(cls, bits: int) -> Self:
        """The set that has square n if bit n is 1."""
        if not 0 <= bits < 1 << 64:
            raise ValueError(f"bits must be from 0 to 2**64 - 1, not {bits}")
        made = cls.__new__(cls)
        made._bits = bits
        return made

    def __int__(self) -> int:
        return self._bits

    def __contains__(self, square: object) -> bool:
        code = SQUARE._codes.get(square)
        return code is not None and bool(self._bits >> code & 1)

    def __iter__(self) -> Iterator[Square]:
        bits = self._bits
        while bits:
            yield SQUARE.members[(bits & -bits).bit_length() - 1]
            bits &= bits - 1

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __reduce__(self) -> tuple[object, ...]:
        return SquareSet.from_bits, (self._bits,)

    def __repr__(self) -> str:
        return f"SquareSet({[square.value for square in self]})"


def set_bits(codes: Codes[Member], members: Iterable[object], name: str) -> int:
    """A set of squares or motifs as its bits."""
    if isinstance(members, str) or not isinstance(members, Iterable):
        raise TypeError(f"{name} must be a collection, not {members!r}")
    return sum({1 << codes.code(member, f"each of {name}") for member in members})
