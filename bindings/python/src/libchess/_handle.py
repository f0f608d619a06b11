"""The base of the objects that the library owns."""

from typing import Self

from . import _native


class Handle(_native.Handle):
    """It is freed with its last reference, by `close`, or at the end of a `with`."""

    __slots__ = ()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError(f"{type(self).__name__} cannot be pickled or copied")
