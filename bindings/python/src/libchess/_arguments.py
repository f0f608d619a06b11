"""Turns arguments into what the extension takes. Each error names the argument. The extension checks the numbers."""

import math
import os
import threading
from collections.abc import Callable, Iterable, Mapping
from datetime import timedelta
from typing import Any, TypeVar

from . import _native
from ._errors import ChessError
from ._generated.constants import Status
from ._move import MOVES, Move

Item = TypeVar("Item")
Kind = TypeVar("Kind")
# Where a move is played: a position, a game, or a record with one of its nodes.
Place = _native.Handle | tuple[_native.Handle, int]


def checked(value: object, kind: type[Kind], name: str) -> Kind:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {kind.__name__}, not {type(value).__name__}")
    return value


def as_bytes(data: Any, name: str) -> bytes:
    if isinstance(data, bytes):
        return data
    # `bytes` would take a number as a length.
    if isinstance(data, str | int | os.PathLike | None):
        raise TypeError(f"{name} must be bytes, not {type(data).__name__}")
    return bytes(data)


def milliseconds(time: object, name: str) -> int:
    if isinstance(time, timedelta):
        time = time.total_seconds()
    if not isinstance(time, int | float):
        raise TypeError(f"{name} must be a timedelta or a number of seconds, not {type(time).__name__}")
    if not 0 <= time < math.inf:
        raise ValueError(f"{name} must be finite and not negative, not {time} seconds")
    # A short time must not become 0, which may mean no limit.
    return max(round(time * 1000), time > 0)


def listed(items: Iterable[Item], pack: Callable[[Item], tuple[object, ...]], name: str) -> list[object]:
    """The length, and then each item's fields."""
    if not isinstance(items, Iterable):
        raise TypeError(f"{name} must be iterable, not {type(items).__name__}")
    packed = [pack(item) for item in items]
    return [len(packed), *(field for fields in packed for field in fields)]


def _position(place: Any) -> Any:
    return place[0].position(place[1]) if isinstance(place, tuple) else getattr(place, "position", place)


def move_code(move: object, name: str, place: Place | None = None) -> int:
    """Text is UCI or, given a place, any notation."""
    if isinstance(move, Move):
        return move._code
    if not isinstance(move, str):
        raise TypeError(f"{name} must be a Move or its text, not {type(move).__name__}")
    if place is None:
        return Move(move)._code
    try:
        code: int = _native.chess_parse_move(_position(place), move)
    except ChessError as error:
        # Some calls are for illegal moves, and the others explain them.
        try:
            return Move(move)._code
        except ChessError:
            raise error from None
    return code


def _moves(moves: object, name: str) -> list[object]:
    if not isinstance(moves, Iterable):
        raise TypeError(f"{name} must be iterable, not {type(moves).__name__}")
    return [*(moves.split() if isinstance(moves, str) else moves)]


def move_codes(moves: object, name: str, place: Place | None = None) -> list[int]:
    """Moves that are alternatives to each other, after their number."""
    codes = [move_code(move, f"each of {name}", place) for move in _moves(moves, name)]
    return [len(codes), *codes]


def _after(position: Any, move: Move) -> Any:
    """None if the line cannot be followed, which is for the call itself to judge."""
    try:
        return position and _native.chess_make_move(position, move._code)
    except ChessError:
        return None


def line_of(line: object, name: str, place: Place) -> list[Move]:
    """Moves that follow each other."""
    moves, position = [], _position(place)
    for move in _moves(line, name):
        moves.append(MOVES[move_code(move, f"each of {name}", position)])
        position = _after(position, moves[-1])
    return moves


def _is_bare_refusal(error: ChessError) -> bool:
    return error.status in (Status.ILLEGAL_MOVE, Status.PROMOTION_REQUIRED) and not error._is_explained


def explain_move(error: ChessError, move: object, place: Place) -> None:
    if _is_bare_refusal(error):
        error._explain(_native.chess_explain_move(_position(place), move_code(move, "move", place)))


def explain_line(error: ChessError, line: Iterable[Move], name: str, place: Place) -> None:
    position = _position(place)
    for index, move in enumerate(line):
        if position and move and _is_bare_refusal(error) and (why := _native.chess_explain_move(position, move._code)):
            error._explain(f"{name}[{index}] is {move}: {why}")
        position = _after(position, move)


def search_fields(
    search: Mapping[str, Any],
    packers: Mapping[str, Callable[[Any, Place | None], Iterable[object]]],
    place: Place | None,
) -> list[object]:
    """The fields of a `Search` in the order of `packers`, each after whether it is there."""
    if unknown := search.keys() - packers.keys():
        raise TypeError(f"a search has no field {min(unknown)!r}, only {', '.join(packers)}")
    if (search.get("rating") or search.get("level")) and not search.get("seed"):
        search = {**search, "seed": int.from_bytes(os.urandom(8)) | 1}
    fields: list[object] = []
    for name, pack in packers.items():
        fields += (False,) if search.get(name) is None else (True, *pack(search[name], place))
    return fields


def _never() -> bool:
    return False


def stopper(should_stop: Callable[[], object] | None) -> Callable[[], object] | None:
    """What a search polls. The main thread always polls, since only then can it handle Ctrl-C."""
    is_main = threading.current_thread() is threading.main_thread()
    return _never if should_stop is None and is_main else should_stop


def reporter(
    on_progress: Callable[[Item], object] | None, read: Callable[[Callable[[], Any]], Item]
) -> Callable[[list[object]], object] | None:
    if on_progress is None or not callable(on_progress):
        return on_progress
    return lambda fields: on_progress(read(iter(fields).__next__))
