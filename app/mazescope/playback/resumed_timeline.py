"""A timeline of backtracking whose step 0 is the moment that it has walked a given path."""

from itertools import islice
from math import inf

import numpy as np

from mazescope.playback.breakpoints import NO_BREAKPOINTS, Breakpoints
from mazescope.playback.recording.counters import Counters
from mazescope.playback.recording.tape import Steps
from mazescope.playback.sources.resumed_search import ResumedSearch
from mazescope.playback.timeline import BATCH, Timeline
from mazescope.solvers.events import Kind

QUICK_PATH = 2000
"""The most cells of a path that can be walked within a frame."""


class ResumedTimeline(Timeline):
    """Its tape grows both ways. A long path is not walked until the first step away from it."""

    source: ResumedSearch

    def _go_to_step_zero(self) -> None:
        path = self.source.path
        self._earlier_events = self.source.earlier_events()
        self._has_walked = False
        self.position, self.counters = 0, Counters(first_frontier=len(path))
        self._path = 0, np.asarray(path, np.intp)
        kind = Kind.ARRIVE if self.source.is_at_goal else Kind.ENTER
        self.tape.append(Steps(np.array([path[-1]]), np.array([0]), np.array([kind])))
        if len(path) <= QUICK_PATH or self.maze.rules.beyond_the_grid:  # a state has no node until it is met
            self._walk_path()

    def _walk_path(self) -> None:
        """Put the cells in their states, and replace the stand-in for step 0 with the real steps."""
        self._has_walked = True
        self.states.play(islice(self._events, len(self.source.path)))
        self.tape.first = 1
        self._record_earlier()

    def has_steps_of(self, kind: Kind) -> bool:
        return kind is Kind.ENTER or super().has_steps_of(kind)

    def advance(self, steps: int, breakpoints: Breakpoints = NO_BREAKPOINTS, seconds: float = inf) -> bool:
        if steps and not self._has_walked:
            self._walk_path()
        return super().advance(steps, breakpoints, seconds)

    def look_ahead(self) -> None:
        if self._has_walked:
            super().look_ahead()

    def _record_earlier(self) -> bool:
        events = list(islice(self._earlier_events, min(BATCH, self.tape.room)))
        if not events or self.states.is_full:
            return False
        position = self.position
        self.go_to(self.first - 1)
        undone = self.states.play(events)
        steps = Steps(undone.nodes[::-1], -undone.changes[::-1], undone.codes[::-1])
        self.tape.prepend(steps)
        self.position, self.counters = self.first - 1, self.counters.after(steps, -1)
        self.go_to(position)
        return True
