"""What Python adds to a review."""

import itertools
from collections.abc import Callable, Iterator
from typing import TypeVar

from ._errors import ChessError
from ._generated.classes import ReviewBase
from ._generated.constants import Status
from ._generated.values import Puzzle, Verdict

Found = TypeVar("Found")

# Some tens of milliseconds, which is how long Ctrl-C may have to wait.
_NODES_PER_STEP = 20_000


class Review(ReviewBase):
    """A game under review. `run` does it all, and `step` a little at a time."""

    __slots__ = ()

    def run(
        self, *, should_stop: Callable[[], object] | None = None, on_progress: Callable[[int], object] | None = None
    ) -> list[Verdict]:
        """Reviews the moves that are left, and gives every move's verdict. `on_progress` gets how many remain.

        If `should_stop` says so, it fails with `Status.CANCELLED`, and a later call goes on from there.
        """
        self._step_to_end(self.step, should_stop, on_progress)
        return [*self._by_ply(self.verdict)]

    def find_puzzles(
        self, *, should_stop: Callable[[], object] | None = None, on_progress: Callable[[int], object] | None = None
    ) -> dict[int, Puzzle]:
        """The game's puzzles, by the number of moves that lead to each. It is stopped and watched as `run` is."""
        self._step_to_end(self.step_puzzles, should_stop, on_progress)
        return {ply: puzzle for ply, puzzle in enumerate(self._by_ply(self.puzzle)) if puzzle}

    def _step_to_end(
        self,
        step: Callable[[], int],
        should_stop: Callable[[], object] | None,
        on_progress: Callable[[int], object] | None,
    ) -> None:
        self.set_step_nodes(_NODES_PER_STEP)
        try:
            remaining = None
            while remaining != 0:
                if should_stop and should_stop():
                    raise ChessError(Status.CANCELLED)
                before, remaining = remaining, step()
                if on_progress and remaining != before:
                    on_progress(remaining)
        finally:
            self.set_step_nodes(0)

    @staticmethod
    def _by_ply(read: Callable[[int], Found]) -> Iterator[Found]:
        for ply in itertools.count():
            try:
                yield read(ply)
            except ChessError as error:
                if error.status is not Status.NO_SUCH_PLY:
                    raise
                return
