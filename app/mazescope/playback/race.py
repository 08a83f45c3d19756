"""Several algorithms on one maze, in lockstep. A step of the race is one cell expanded by each.

For a user's solver, the first read of an open cell counts as its expansion.
"""

from collections.abc import Sequence
from math import inf
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import Maze
from mazescope.playback.breakpoints import NO_BREAKPOINTS, Breakpoints
from mazescope.playback.recording.counters import IS_EXPANSION
from mazescope.playback.recording.tape import Steps
from mazescope.playback.sources.event_source import EventSource
from mazescope.playback.sources.search import SearchSource
from mazescope.playback.timeline import Timeline
from mazescope.solvers.algorithm import Algorithm

FEWEST_LANES, MOST_LANES = 2, 4
_STRIDE = 512  # how far past the recorded steps one move may go


def _expands(steps: Steps) -> NDArray[np.bool_]:
    return IS_EXPANSION[steps.kinds]


def _align(lane: Timeline, expanded: int) -> None:
    """Put `lane` just before it expands one cell more than `expanded`, or at its end."""
    if expanded <= 0:
        lane.go_to(lane.first)
        return
    while lane.recorded.expanded <= expanded and lane.record():
        pass
    missing = expanded - lane.counters.expanded
    if missing >= 0:
        next_one = lane.tape.find(_expands, range(lane.position + 1, lane.last + 1), skip=missing)
    else:
        next_one = lane.tape.find(_expands, range(lane.position, lane.first, -1), skip=-missing - 1)
    if next_one is not None:
        lane.go_to(next_one - 1)
    else:
        lane.go_to(lane.last if missing >= 0 else lane.first)


def _race_steps(lane: Timeline, steps: NDArray[np.int64]) -> NDArray[np.int64]:
    """The step of the race during which `lane` takes each of these steps of its own, which are in order."""
    expanded = np.full_like(steps, lane.recorded.expanded)
    for at, chunk in lane.tape.chunks(range(steps.min(initial=lane.last), lane.last + 1)):
        expansions = at.start + np.flatnonzero(_expands(chunk))
        expanded -= len(expansions) - np.searchsorted(expansions, steps, "right")
    return np.maximum(expanded, 1)


def race_step(lane: Timeline, step: int) -> int:
    return int(_race_steps(lane, np.array([step]))[0])


class Race:
    first = 0

    def __init__(self, algorithms: Sequence[Algorithm], maze: Maze, own: EventSource | None = None) -> None:
        """A user's `own` solver takes the first lane, and the others run on the maze as it got it."""
        maze = own.maze if own else maze
        self.algorithms, self.maze, self.own, self.position = algorithms, maze, own, 0
        self.lanes = [Timeline(SearchSource(algorithm, maze, one_route=True)) for algorithm in algorithms]
        if own:
            self.lanes.insert(0, Timeline(own))
        self._marked: dict[Breakpoints, tuple[int, NDArray[np.int64]]] = {}

    def remembering(self, step: int) -> "Race":
        """As `Timeline.remembering`."""
        has_forgotten = step < self.position and any(lane.first > 0 for lane in self.lanes)
        return Race(self.algorithms, self.maze, self.own) if has_forgotten else self

    @property
    def last(self) -> int:
        return max(1, *(lane.recorded.expanded for lane in self.lanes))

    @property
    def finished(self) -> bool:
        return all(lane.finished for lane in self.lanes)

    def advance(self, steps: int, breakpoints: Breakpoints = NO_BREAKPOINTS, seconds: float = inf) -> bool:
        """As `Timeline.advance`."""
        target, deadline = max(0, self.position + steps), perf_counter() + seconds
        while (came_from := self.position) != (stop := self._within_reach(target)):
            hit = self._first_hit(stop, breakpoints) if breakpoints else None
            self._go_to(stop if hit is None else hit)
            if hit is not None or self.position == came_from or perf_counter() > deadline:
                return hit is not None
        return False

    def _within_reach(self, target: int) -> int:
        unfinished = [lane.recorded.expanded for lane in self.lanes if not lane.finished]
        return min(target, min(unfinished) + _STRIDE if unfinished else self.last)

    def _go_to(self, position: int) -> list[int]:
        """Returns where that leaves each lane."""
        for lane in self.lanes:
            _align(lane, position)
        # The lanes may have ended short of there, or one may have forgotten that far back.
        self.position = max(min(position, self.last), *(lane.counters.expanded for lane in self.lanes))
        return [lane.position for lane in self.lanes]

    def _first_hit(self, stop: int, breakpoints: Breakpoints) -> int | None:
        """The first step of the race on the way to `stop` during which any lane hits a breakpoint."""
        way = 1 if stop > self.position else -1
        first, last = (self.position, stop) if way > 0 else (stop - 1, self.position - 1)
        lows = self._go_to(first)
        highs = self._go_to(last)
        hits = []
        for lane, low, high in zip(self.lanes, lows, highs, strict=True):
            matches = breakpoints.matcher(lane.states, lane.source.sites)
            if (hit := lane.tape.find(matches, range(low + 1, high + 1)[::way])) is not None:
                hits.append(race_step(lane, hit))
        return min(hits, key=lambda hit: hit * way, default=None)

    def look_ahead(self) -> None:
        for lane in self.lanes:
            lane.look_ahead()

    def marked_steps(self, wanted: Breakpoints) -> NDArray[np.int64]:
        # Converting them reads whole tapes, so it waits until the race is a good deal longer.
        extent, steps = self._marked.get(wanted, (-1, np.zeros(0, np.int64)))
        if self.last > extent * (1 if self.finished else 1.1):
            steps = np.concatenate([_race_steps(lane, lane.marked_steps(wanted)) for lane in self.lanes])
            self._marked[wanted] = self.last, steps
        return steps
