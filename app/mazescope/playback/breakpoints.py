"""The steps at which play stops, and where the timeline shows them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import Grid
from mazescope.playback.recording.cell_states import CellStates
from mazescope.playback.recording.counters import IS_SOLUTION, kind_table
from mazescope.playback.recording.tape import SITE_SHIFT, Matcher, Steps, Tape
from mazescope.playback.sources.source_code import SourceLine
from mazescope.solvers.events import Kind

_IS_DEAD_END = kind_table((Kind.DEAD_END, Kind.FILL))
_EXAMINES_CELL = kind_table((Kind.EXPAND, Kind.EXPAND_BACK, Kind.READ, Kind.FIRST_READ))
_MARK_BITS = 11  # 2 ** 11 marks are more than any timeline has columns


def is_dead_end(grid: Grid, cells: NDArray[np.int32]) -> NDArray[np.bool_]:
    """Which cells are joined to just one other, and are neither start nor goal?"""
    sides = np.frombuffer(grid.exits, np.uint8)[cells] | np.frombuffer(grid.entrances, np.uint8)[cells]
    has_one_side: NDArray[np.bool_] = np.bitwise_count(sides) == 1
    return has_one_side & ~np.isin(cells, [grid.start, *grid.goals, *grid.portals])


class Breakpoints(NamedTuple):
    cells: frozenset[int] = frozenset()
    solutions: bool = False
    dead_ends: bool = False
    lines: frozenset[int] = frozenset()
    """Of a user's code."""

    def __bool__(self) -> bool:
        return bool(self.cells or self.lines) or self.solutions or self.dead_ends

    def matcher(self, states: CellStates, sites: Sequence[SourceLine]) -> Matcher:
        def matches(steps: Steps) -> NDArray[np.bool_]:
            kinds, hits = steps.kinds, np.zeros(len(steps.nodes), bool)
            if self.cells:
                hits |= np.isin(states.cells_of(steps.nodes), list(self.cells))
            if self.lines:
                wanted = [number for number, (_, line) in enumerate(sites) if line in self.lines]
                hits |= (kinds == Kind.LINE) & np.isin(steps.codes >> SITE_SHIFT, wanted)
            if self.solutions:
                hits |= IS_SOLUTION[kinds]
            if self.dead_ends:
                examined = _EXAMINES_CELL[kinds]
                hits[examined] |= is_dead_end(states.grid, states.cells_of(steps.nodes[examined]))
                hits |= _IS_DEAD_END[kinds]
            return hits

        return matches


NO_BREAKPOINTS, SOLUTIONS = Breakpoints(), Breakpoints(solutions=True)


class MarkedSteps:
    """The steps to mark on the timeline bar: those that match, thinned to as many as a screen can show."""

    def __init__(self, tape: Tape, matches: Matcher) -> None:
        self._tape, self._matches = tape, matches
        self._seen = range(tape.first, tape.first)
        self._steps = np.zeros(0, np.int64)

    def steps(self) -> NDArray[np.int64]:
        tape = self._tape
        earlier, later = range(tape.first, self._seen.start), range(self._seen.stop, tape.last + 1)
        if earlier or later:
            self._seen = range(tape.first, tape.last + 1)
            steps = np.concatenate([*self._scan(earlier), self._steps, *self._scan(later)])
            self._steps = self._thinned(steps[steps >= tape.first])
        return self._steps

    def _scan(self, steps: range) -> list[NDArray[np.int64]]:
        chunks = self._tape.chunks(range(max(steps.start, self._tape.first), steps.stop))
        return [self._thinned(at.start + np.flatnonzero(self._matches(chunk))) for at, chunk in chunks]

    def _thinned(self, steps: NDArray[np.int64]) -> NDArray[np.int64]:
        buckets = steps >> max(0, len(self._seen).bit_length() - _MARK_BITS)
        return steps[np.diff(buckets, prepend=buckets[:1] - 1) > 0]
