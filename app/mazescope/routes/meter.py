"""Holding long work to its budget."""

import mmap
import sys
from collections.abc import Callable, Iterable, Iterator
from math import inf
from pathlib import Path
from time import monotonic
from typing import TypeVar

from mazescope.maze import MazeError
from mazescope.routes.query import Budget

Item = TypeVar("Item")
Progress = Callable[[float], None]

UNLIMITED = Budget(inf, inf)
_MEGABYTE = 1 << 20
_LOOK_EVERY = 0.01


class OverBudgetError(MazeError):
    """The work does not fit in the time or memory allowed. Its cause reads on from "it" or "that"."""


def resident_bytes() -> int:
    """The memory that this process holds: now on Linux, at its peak on macOS, unknown on Windows."""
    if sys.platform == "linux":
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * mmap.PAGESIZE
    elif sys.platform == "darwin":  # noqa: RET505
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    else:
        return 0


class Meter:
    """Long work calls `check` often, which raises once the budget is spent.

    `poll` is called many times a second meanwhile, and may raise to abandon the work.
    """

    def __init__(
        self, budget: Budget, progress: Progress | None = None, poll: Callable[[], None] | None = None
    ) -> None:
        self.budget, self._progress, self._poll = budget, progress, poll
        self._most_bytes = resident_bytes() + budget.megabytes * _MEGABYTE
        self._next_look = 0.0
        self.restart()

    def restart(self) -> None:
        """Allow the whole time again, for a new question."""
        self._began = monotonic()
        self.allow(1)

    def allow(self, share: float) -> None:
        """Stop once this share of the question's time has gone, which keeps the rest for a fallback."""
        self._deadline = self._began + share * self.budget.seconds

    def check(self, seconds: float = 0, size: float = 0) -> None:
        """Raise unless there is room for work that will take `seconds` and `size` bytes more."""
        now = monotonic()
        if now + seconds > self._deadline:
            raise OverBudgetError(f"would take more than {self.budget.seconds:g} s")
        if now >= self._next_look or size > _MEGABYTE:
            self._next_look = now + _LOOK_EVERY
            if self._poll:
                self._poll()
            if resident_bytes() + size > self._most_bytes:
                raise OverBudgetError(f"would take more than {self.budget.megabytes:g} MB")

    def watch(self, items: Iterable[Item], every: int = 256) -> Iterator[Item]:
        """The same items, with a check after `every` few."""
        for number, item in enumerate(items, 1):
            if not number % every:
                self.check()
            yield item

    def report(self, share: float) -> None:
        if self._progress:
            self._progress(min(share, 1.0))

    def report_time(self) -> None:
        """For work that ends when its time does."""
        self.report((monotonic() - self._began) / self.budget.seconds)
