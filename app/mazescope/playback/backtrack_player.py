"""A player of `backtrack` that can jump to the moment at which the search has walked any given path.

A jump shows a resumed timeline at once. Meanwhile the run from the start looks for the same moment, and
takes over if it gets there, since only it knows the true step, counters and shading.
"""

from collections.abc import Iterator, Sequence
from time import perf_counter

import numpy as np

from mazescope.maze import Maze
from mazescope.playback.player import Player
from mazescope.playback.recording.counters import GROWTH_BY_KIND
from mazescope.playback.recording.parent_chain import Cells
from mazescope.playback.resumed_timeline import QUICK_PATH, ResumedTimeline
from mazescope.playback.sources.resumed_search import ResumedSearch
from mazescope.playback.sources.search import SearchSource
from mazescope.playback.timeline import Timeline
from mazescope.solvers import ALGORITHMS
from mazescope.solvers.events import Kind

MOST_STEPS_TO_CATCH_UP = 300_000  # under a second's work
_CATCHING_UP_PER_TICK = 0.008  # seconds


class BacktrackPlayer(Player):
    run: Timeline

    def __init__(self, maze: Maze) -> None:
        self._from_start = Timeline(SearchSource(ALGORITHMS["backtrack"], maze))
        super().__init__(self._from_start)
        self.found_at_jump: int | None = None
        """How many solutions had been found at the moment jumped to, if that is known."""
        self._catching_up: Iterator[bool] | None = None

    @property
    def has_jumped(self) -> bool:
        """If so, steps are counted from the jump and not from the start."""
        return self.run is not self._from_start

    @property
    def solution_jumped_to(self) -> int | None:
        """Its number, if that is known and the jump was to a whole solution."""
        is_at_goal = isinstance(self.run, ResumedTimeline) and self.run.source.is_at_goal
        return self.found_at_jump if is_at_goal else None

    @property
    def found(self) -> int | None:
        """How many solutions the search has found by now, if that is known."""
        earlier = self.found_at_jump if self.has_jumped else 0
        return None if earlier is None else earlier + self.run.counters.solutions

    @property
    def needs_ticks(self) -> bool:
        return super().needs_ticks or self._catching_up is not None

    def jump_to(self, path: Sequence[int], found: int | None = None) -> None:
        self.direction, self._stopped_at, self.found_at_jump = 0, None, found
        self._bookmark = None
        self._catching_up = _move_to_path(self._from_start, path)
        if len(path) <= QUICK_PATH and self._catch_up():
            self.run = self._from_start
        else:
            self.run = ResumedTimeline(ResumedSearch(self.run.maze, path))

    def go_to_step(self, step: int) -> None:
        self.run = self._from_start = self._from_start.remembering(step)
        self._catching_up = None
        self.seek(step)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._catch_up():
            self._leave_jump()

    def pause(self) -> None:
        super().pause()
        if self.has_jumped and self.run.step.kind is Kind.BEGIN:
            self.go_to_step(0)

    def _catch_up(self) -> bool:
        """Work for a moment. True if the run from the start has now come to the moment jumped to."""
        if self._catching_up is None:
            return False
        deadline = perf_counter() + _CATCHING_UP_PER_TICK
        has_arrived = False
        for has_arrived in self._catching_up:
            if not has_arrived and perf_counter() > deadline:
                _ = self._from_start.path  # traced a little at a time, so that no later jump waits for it all
                return False
        self._catching_up = None
        return has_arrived

    def _leave_jump(self) -> None:
        """Carry on with the run from the start, as many steps from the jump as have been taken since."""
        jumped_to, was_at_breakpoint = self._from_start.position, self.at_breakpoint
        self._from_start.advance(self.run.position)
        self.run = self._from_start
        self._stopped_at = self.run.position if was_at_breakpoint else None
        if self._target is not None:
            self._target += jumped_to


def _move_to_path(timeline: Timeline, cells: Sequence[int]) -> Iterator[bool]:
    """Move to the step that completes the path, a chunk at a time. Yields whether it is there yet.

    That is the step that enters the path's last cell with no cell from off the path on the stack.
    """
    path, stack = np.asarray(cells, np.intp), timeline.path
    shared = _shared_length(stack, path)
    way = -1 if _has_passed(timeline, path, shared) else 1
    depth = len(stack)
    strays = depth - np.count_nonzero(stack[: len(path)] == path[:depth])
    while way < 0 or timeline.position < timeline.last or _record_more(timeline):
        if way > 0:
            span = range(timeline.position + 1, timeline.last + 1)
        else:
            span = range(timeline.position, timeline.first - 1, -1)
        for numbers, steps in timeline.tape.chunks(span):
            is_entering = GROWTH_BY_KIND[steps.kinds] > 0
            growth = way * GROWTH_BY_KIND[steps.kinds]
            depths = depth + growth.cumsum()
            indexes = np.where(growth > 0, depths - 1, depths)
            is_stray = (indexes >= len(path)) | (
                timeline.states.cells_of(steps.nodes) != path.take(indexes, mode="clip")
            )
            stray_counts = strays + (growth * is_stray).cumsum()
            hits = np.flatnonzero(is_entering & ~is_stray & (indexes == len(path) - 1) & (stray_counts == 0))
            if len(hits):
                timeline.go_to(numbers[int(hits[0])])
                yield True
                return
            timeline.go_to(numbers[-1] if way > 0 else max(numbers[-1] - 1, timeline.first))
            depth, strays = depths[-1], stray_counts[-1]
            yield False
        if way < 0:
            return


def _record_more(timeline: Timeline) -> bool:
    return timeline.last < MOST_STEPS_TO_CATCH_UP and timeline.record()


def _shared_length(one: Cells, other: Cells) -> int:
    length = min(len(one), len(other))
    differences = np.flatnonzero(one[:length] != other[:length])
    return int(differences[0]) if len(differences) else length


def _has_passed(timeline: Timeline, path: Cells, shared: int) -> bool:
    """Has the search already walked `path`, of which `shared` cells are on its stack?"""
    step, stack, grid = timeline.step, timeline.path, timeline.maze.grid
    if shared == len(path):
        return True
    if not len(stack):
        return step.kind is not Kind.BEGIN
    if shared == len(stack) and step.kind in (Kind.ENTER, Kind.ARRIVE):
        return False
    fork = int(path[shared - 1])
    taken = int(stack[shared]) if shared < len(stack) else step.cell  # the way that it is on or has just left
    return grid.direction(fork, int(path[shared])) <= grid.direction(fork, taken)
