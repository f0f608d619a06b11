"""What Python adds to records, and the reading of files."""

import os
from collections.abc import Callable, Iterator
from typing import IO, TYPE_CHECKING

from . import _native
from ._arguments import checked
from ._errors import ChessError
from ._generated.classes import PgnBase, PgnReader
from ._generated.constants import PGN_NO_NODE, PGN_ROOT
from ._move import MOVES, Move
from ._position import Position

if TYPE_CHECKING:
    from ._game import Game

_CHUNK_SIZE = 1 << 16


class Pgn(PgnBase):
    """The record of one game: tags, a result, and a tree of moves with their notes.

    Each position in the tree is a node, numbered from `PGN_ROOT`. Show a record with `str`, and save it with `bytes`,
    which keeps its tags and comments in the encoding that they came in.
    """

    __slots__ = ()

    def __init__(self, text: str | None = None) -> None:
        """The first game of a text, or else an empty record."""
        self._adopt(Pgn.from_bytes(b"*" if text is None else checked(text, str, "text").encode()))

    @property
    def tags(self) -> dict[str, str]:
        """A copy of the tags. `set_tag` changes one."""
        names = map(self.tag_name, range(self.tag_count))
        return {name: self.tag(name) or "" for name in names}

    def main_line(self) -> Iterator[tuple[int, Move]]:
        """Each move of the main line, after the node that it leads to."""
        _, _, node, *_ = _native.chess_pgn_node(self, PGN_ROOT)
        while node != PGN_NO_NODE:
            code, _, following, *_ = _native.chess_pgn_node(self, node)
            yield node, MOVES[code]
            node = following

    def positions(self) -> Iterator[Position]:
        """Each position of the main line, from the start."""
        node = PGN_ROOT
        while node != PGN_NO_NODE:
            yield _native.chess_pgn_position(self, node)
            node = _native.chess_pgn_node(self, node)[2]

    def to_game(self, node: int | None = None) -> "Game":
        """The game that leads to a node, or to the end of the main line.

        One that `from_game` recorded is resumed as it was. Another program's result is not applied, so its game can be
        played on: see `to_finished_game`.
        """
        return super().to_game(self.last_node if node is None else node)

    def _repr_svg_(self) -> str:
        return self.position(self.last_node).svg()

    def __copy__(self) -> "Pgn":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Pgn":
        return self.clone()

    def __reduce__(self) -> tuple[object, ...]:
        return Pgn.from_bytes, (self.to_bytes(),)

    def __bytes__(self) -> bytes:
        return self.to_bytes()

    def __repr__(self) -> str:
        return f"<Pgn {self.tag('White') or '?'} - {self.tag('Black') or '?'}, {self.tag('Result') or '*'}>"


def read_games(
    file: str | os.PathLike[str] | IO[bytes] | IO[str],
    *,
    on_error: Callable[[ChessError], object] | None = None,
    reader: PgnReader | None = None,
) -> Iterator[Pgn]:
    """The games of a PGN file of any size, given by its path or open. For a text, pass `io.StringIO(text)`.

    A bad game raises its `ChessError`, unless there is an `on_error` to give it to: then reading goes on after it.
    `reader` is a new one with settings of your own, such as its mode or piece letters.
    """
    if isinstance(file, str | os.PathLike):
        with open(file, "rb") as opened:
            yield from read_games(opened, on_error=on_error, reader=reader)
        return
    if not hasattr(file, "read"):
        raise TypeError(f"file must be a path or an open file, not {type(file).__name__}")
    reader = reader or PgnReader()
    while chunk := file.read(_CHUNK_SIZE):
        reader.feed(chunk.encode(errors="surrogateescape") if isinstance(chunk, str) else chunk)
        yield from _ready_games(reader, on_error)
    reader.finish()
    yield from _ready_games(reader, on_error)


def _ready_games(reader: PgnReader, on_error: Callable[[ChessError], object] | None) -> Iterator[Pgn]:
    while True:
        try:
            record = reader.next()
        except ChessError as error:
            if on_error is None:
                raise
            on_error(error)
            continue
        if record is None:
            return
        yield record
