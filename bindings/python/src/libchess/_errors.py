"""The library's failures."""

from ._generated.constants import STATUS, Status


class ChessError(ValueError):
    """A call has failed, and changed nothing. The message's wording may change, so compare `status`."""

    status: Status
    """The cause."""
    offset: int
    """The byte at which the fault begins, if a text was being read."""

    def __init__(self, status: Status, message: str = "", offset: int = 0) -> None:
        super().__init__(message or status.replace("_", " "))
        self.status, self.offset = status, offset
        self._is_explained = bool(message)

    def __reduce__(self) -> tuple[object, ...]:
        return ChessError, (self.status, str(self), self.offset)

    def _explain(self, message: str) -> None:
        """Gives a message to a failure that came with none."""
        if message and not self._is_explained:
            self.args, self._is_explained = (message,), True

    def _give_cause(self, status: Status, cause: str) -> None:
        if self.status is status:
            self._explain(f"{self}: {cause}")

    def _blame(self, **arguments: object) -> None:
        if arguments:
            self._explain(f"{self}: " + ", ".join(f"{name}={value!r}" for name, value in arguments.items()))


def make_error(code: int, message: str, offset: int) -> Exception:
    status = STATUS.members[code]
    return MemoryError(message) if status is Status.OUT_OF_MEMORY else ChessError(status, message, offset)
