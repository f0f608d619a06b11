"""Chess rules, PGN, opponents that play like people, and a coach. Start at `Game`, `Position` and `read_games`."""

from . import _native
from ._constant import Constant as Constant
from ._errors import ChessError as ChessError
from ._errors import make_error as _make_error
from ._game import Game as Game
from ._generated.classes import *  # noqa: F403
from ._generated.classes import CLASS_NAMES as _CLASS_NAMES
from ._generated.constants import *  # noqa: F403
from ._generated.values import *  # noqa: F403
from ._move import Move as Move
from ._pgn import Pgn as Pgn
from ._pgn import read_games as read_games
from ._position import Position as Position
from ._review import Review as Review
from ._squares import Square as Square
from ._squares import SquareSet as SquareSet
from ._value import Value as Value

__version__: str = _native.chess_version()

_native.register(tuple(globals()[name] for name in _CLASS_NAMES), _make_error)

# Tracebacks and `help` then name the package, and not the private module that holds a class.
for _class in [value for value in globals().values() if isinstance(value, type)]:
    _class.__module__ = __name__
