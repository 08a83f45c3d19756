"""Keeps slow redrawing from taking the frame rate during play."""

from collections.abc import Callable
from time import perf_counter


class Throttle:
    def __init__(self, seconds: float = 0, share_of_time: float = 1) -> None:
        """The least time from one run to the next, and the most of all the time that the work may take."""
        self.seconds, self.share_of_time, self._due = seconds, share_of_time, 0.0

    def run(self, work: Callable[[], object], is_playing: bool) -> None:
        """While nothing plays, the work is always done, so that the screen at rest is exact."""
        began = perf_counter()
        if not is_playing or began >= self._due:
            work()
            self._due = began + max(self.seconds, (perf_counter() - began) / self.share_of_time)
