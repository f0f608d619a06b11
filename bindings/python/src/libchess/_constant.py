"""The base of the enums."""

from enum import StrEnum
from typing import Generic, Self, TypeVar


class Constant(StrEnum):
    """One of a family of constants. It is its name as a string, so it goes into JSON, and the string may stand for it.

    Members are ordered as they are listed, so `MoveClass.BLUNDER > MoveClass.MISTAKE`. `NONE` is false.
    """

    _code: int

    def __new__(cls, word: str, code: int = 0) -> Self:
        member = str.__new__(cls, word)
        member._value_ = word
        member._code = code
        return member

    def __int__(self) -> int:
        """Its number in the C interface."""
        return self._code

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __bool__(self) -> bool:
        return self != "none"

    def __lt__(self, other: str) -> bool:
        return self._code < type(self)(other)._code

    def __le__(self, other: str) -> bool:
        return self._code <= type(self)(other)._code

    def __gt__(self, other: str) -> bool:
        return self._code > type(self)(other)._code

    def __ge__(self, other: str) -> bool:
        return self._code >= type(self)(other)._code


Member = TypeVar("Member", bound=Constant)


class Codes(Generic[Member]):
    """Turns a family's members into their numbers, and back."""

    _stand_ins: tuple[type, ...] = (str,)

    def __init__(self, family: type[Member]) -> None:
        self.members = {int(member): member for member in family}
        self._family = family
        self._codes: dict[object, int] = {member: int(member) for member in family}

    def code(self, member: object, name: str) -> int:
        try:
            return self._codes[member]
        except (KeyError, TypeError):
            error = ValueError if isinstance(member, self._stand_ins) else TypeError
            raise error(f"{name} must be {self._choices()}, not {member!r}") from None

    def _choices(self) -> str:
        words = [repr(member.value) for member in self._family]
        shown = words if len(words) <= 8 else [*words[:3], "...", words[-1]]
        return f"a member of {self._family.__name__} ({', '.join(shown)})"
