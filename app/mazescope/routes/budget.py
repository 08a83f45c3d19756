"""Time and memory limits for long computations."""

import mmap
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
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
_POLL_SECONDS = 0.004
_MOST_UNCHARGED = 10
_TRIAL_STEPS, _TRIAL_SECONDS = 256, 0.3


class OverBudgetError(MazeError):
    """The work exceeds its time or memory. The cause is a predicate: "would take more than 20 s"."""

    excess = "wide"


class TooLargeError(OverBudgetError):
    """The work grows only in step with the maze, so a somewhat larger budget would do."""

    excess = "large"


class TooManyStatesError(OverBudgetError):
    """The rules multiply the cells into more states than the budget can hold."""

    excess = "large under its rules"


class BeyondAnyBudgetError(OverBudgetError):
    """The work was not begun, since no time or memory would be enough."""


def resident_bytes() -> int:
    """The memory that this process holds now."""
    if sys.platform == "linux":  # this spares the import, and is quicker to call
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * mmap.PAGESIZE
    import psutil

    return psutil.Process().memory_info().rss


class Meter:
    """Long work calls `check` often, which raises once the budget is spent.

    `poll` is called many times a second meanwhile, and may raise to abandon the work.
    """

    def __init__(
        self, budget: Budget, progress: Progress | None = None, poll: Callable[[], None] | None = None
    ) -> None:
        self.budget, self._progress, self._poll = budget, progress, poll
        self._most_bytes = resident_bytes() + budget.megabytes * _MEGABYTE
        self._uncharged = 0.0
        self._next_poll, self._reports_time = 0.0, False
        self.restart()

    def _now(self) -> float:
        return monotonic() - self._uncharged

    @contextmanager
    def uncharged(self) -> Iterator[None]:
        """Let one pass over the maze finish, whatever the budget: up to a limit, its time does not count."""
        began = monotonic()
        allowance = _MOST_UNCHARGED + max(-self.seconds_left, 0)
        self._uncharged += allowance
        try:
            yield
        finally:
            self._uncharged -= max(allowance - (monotonic() - began), 0)

    def restart(self) -> None:
        """Allow the whole time again, for a new question."""
        self._began = self._now()
        self._deadline = self._began + self.budget.seconds

    @property
    def seconds_left(self) -> float:
        return self._deadline - self._now()

    def at_most(self, share: float) -> AbstractContextManager[None]:
        """Allow only this share of the time that is left, which keeps the rest for a fallback."""
        return self.allowing(share * self.seconds_left)

    @contextmanager
    def allowing(self, seconds: float) -> Iterator[None]:
        """Allow only this long, or the time that is left if that is less."""
        deadline = self._deadline
        self._deadline = min(self._now() + seconds, deadline)
        try:
            yield
        finally:
            self._deadline = deadline

    def check(self, seconds: float = 0, size: float = 0) -> None:
        """Raise unless there is room for work that will take `seconds` and `size` bytes more."""
        now = monotonic()
        if now - self._uncharged + seconds > self._deadline:
            raise OverBudgetError(f"would take more than {self.budget.seconds:g} s")
        if now >= self._next_poll or size > _MEGABYTE:
            self._next_poll = now + _POLL_SECONDS
            if self._reports_time:
                self.report(0)
            if self._poll:
                self._poll()
            if resident_bytes() + size > self._most_bytes:
                raise OverBudgetError(f"would take more than {self.budget.megabytes:g} MB")

    def watch(self, items: Iterable[Item], every: int = 256) -> Iterator[Item]:
        """Yield the items, checking the budget once per `every` of them."""
        for number, item in enumerate(items, 1):
            if not number % every:
                self.check()
            yield item

    def pace(self, steps: int) -> Iterator[int]:
        """Yield `range(steps)`, raising as soon as the rate so far shows that time will run out."""
        began = monotonic()
        for step in range(steps):
            spent = monotonic() - began
            self.check()
            if step > _TRIAL_STEPS and spent > _TRIAL_SECONDS:
                self.check(min(steps - step, 10**15) * spent / step / 2)
                self.report(step / steps)
            yield step

    def report(self, share: float) -> None:
        if self._progress:
            if self._reports_time:
                share = min(max(self._now() - self._began, 0) / self.budget.seconds, 1)
            self._progress(share)

    @contextmanager
    def reporting_time(self) -> Iterator[None]:
        """For work that ends only when its time does, progress is the share of the time used."""
        self._reports_time = True
        try:
            yield
        finally:
            self._reports_time = False
