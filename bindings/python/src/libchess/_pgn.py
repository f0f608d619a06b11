"""What Python adds to records, and the reading of files."""

import os
from collections.abc import Callable, Iterator, MutableMapping
from typing import IO, TYPE_CHECKING

from . import _native
from ._arguments import checked
from ._errors import ChessError
from ._generated.classes import PgnBase, PgnReader
from ._generated.constants import PGN_LOOK_AHEAD, PGN_NO_NODE, PGN_ROOT
from ._move import MOVES, Move
from ._position import Position

if TYPE_CHECKING:
    from ._game import Game

_CHUNK_SIZE = 1 << 16


class _Tags(MutableMapping[str, str]):
    def __init__(self, record: PgnBase) -> None:
        self._record = record

    def __getitem__(self, name: str) -> str:
        if (value := self._record.tag(name)) is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        self._record.set_tag(name, value)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._record.remove_tag(name)

    def __iter__(self) -> Iterator[str]:
        return iter([self._record.tag_name(index) for index in range(len(self))])

    def __len__(self) -> int:
        return self._record.tag_count

    def __repr__(self) -> str:
        return repr(dict(self))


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
    def tags(self) -> MutableMapping[str, str]:
        """The tags, to read or change. `dict(record.tags)` is a copy."""
        return _Tags(self)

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
        return Pgn._unpickle, (self.to_bytes(), self.encoding)

    @classmethod
    def _unpickle(cls, data: bytes, encoding: str) -> "Pgn":
        record = Pgn.from_bytes(data)
        # One game may be too little to tell the encoding of its file.
        if encoding not in (record.encoding, "utf-8"):
            record.set_encoding(encoding)
        return record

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
    size = PGN_LOOK_AHEAD if _is_at_start(file) else _CHUNK_SIZE
    while chunk := file.read(size):
        size = _CHUNK_SIZE
        reader.feed(chunk.encode(errors="surrogateescape") if isinstance(chunk, str) else chunk)
        yield from _ready_games(reader, on_error)
    reader.finish()
    yield from _ready_games(reader, on_error)


def _is_at_start(file: IO[bytes] | IO[str]) -> bool:
    """False for a pipe, whose games should come as they arrive."""
    try:
        return file.seekable() and file.tell() == 0
    except (AttributeError, OSError):
        return False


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
