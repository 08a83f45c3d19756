"""Backtracking from the moment that it finds a given route, with no history.

Forwards, the solver is led straight down the route. Backwards, it is the same walk with the directions
tried in the opposite order.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise

from mazescope.maze import Grid, Maze, Route
from mazescope.maze.tiles import CLOCKWISE
from mazescope.playback.recording.cell_states import CodedEvent
from mazescope.playback.sources.event_source import BEGIN, END
from mazescope.playback.sources.search import SearchSource
from mazescope.solvers import ALGORITHMS
from mazescope.solvers.events import Kind

# A maze on which backtracking yields from every line that it can.
_EVERY_CASE = Maze(1, 3, b"...", start=(0, 1), goals=((0, 2),))


class _GridAlongPath(Grid):
    """A grid that, on the way down `path`, withholds the branches that come before it."""

    def __init__(self, grid: Grid, path: Sequence[int], order: int) -> None:
        vars(self).update(vars(grid))
        self._ahead, self._order = islice(path, 1, None), order

    def neighbours(self, cell: int, order: tuple[int, ...] = CLOCKWISE) -> list[int]:
        near = super().neighbours(cell, order)[:: self._order]
        return near[near.index(next(self._ahead, near[0])) :] if near else near


class ResumedSearch(SearchSource):
    def __init__(self, route: Route) -> None:
        super().__init__(ALGORITHMS["backtrack"], route.maze)
        self.setup_length, self._path = len(route.path), route.path

    def events(self) -> Iterator[CodedEvent]:
        yield from self._with_lines(self.algorithm.search(_GridAlongPath(self.maze.grid, self._path, 1)))
        yield END

    def earlier_events(self) -> Iterator[CodedEvent]:
        goals = self.maze.grid.goals
        sample = self._with_lines(self.algorithm.search(_EVERY_CASE.grid))
        codes = {(kind, cell in _EVERY_CASE.grid.goals): code for kind, cell, _, code in sample}
        mirrored = islice(
            self.algorithm.search(_GridAlongPath(self.maze.grid, self._path, -1)), self.setup_length, None
        )
        for (kind, cell, parent), (then, *_) in pairwise(chain(mirrored, [BEGIN[:3]])):
            if kind in (Kind.LEAVE, Kind.DEAD_END):
                undone = Kind.ARRIVE if cell in goals else Kind.ENTER
            else:
                undone = Kind.DEAD_END if then is Kind.DEAD_END else Kind.LEAVE
            yield kind, cell, parent, codes[undone, cell in goals]
        yield BEGIN
