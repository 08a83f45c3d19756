"""Keeps slow redrawing from taking the frame rate during play."""

from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter


@dataclass
class Throttle:
    seconds: float = 0
    """The least time from one run to the next."""
    share_of_time: float = 1
    """The most that the work may take of all the time."""
    _due: float = 0

    def run(self, work: Callable[[], object], is_playing: bool) -> None:
        """While nothing plays, the work is always done, so that the screen at rest is exact."""
        began = perf_counter()
        if not is_playing or began >= self._due:
            work()
            self._due = began + max(self.seconds, (perf_counter() - began) / self.share_of_time)
