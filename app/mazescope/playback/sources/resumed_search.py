"""Backtracking from the moment that it has walked a given path, without the steps that led there.

Forwards, the solver is led straight down the path. Backwards, it is the same walk with the directions
tried in the opposite order.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice, pairwise

from mazescope.maze import NOWHERE, Maze, SearchProblem
from mazescope.maze.problem import altered
from mazescope.playback.recording.cell_states import CodedEvent
from mazescope.playback.recording.counters import Counters
from mazescope.playback.sources.event_source import BEGIN, END
from mazescope.playback.sources.search import SearchSource
from mazescope.solvers import ALGORITHMS
from mazescope.solvers.events import Kind


def _along_path(problem: SearchProblem, path: Sequence[int], backwards: bool = False) -> SearchProblem:
    """A problem that, on the way down `path`, hides the branches that come before it."""
    # Nothing beyond the path has been tried yet, so going backwards must not go on from its end.
    is_open_ended = backwards and path[-1] not in problem.goals
    ahead = chain(islice(path, 1, None), [NOWHERE] if is_open_ended else [])

    def neighbours(state: int, order: tuple[int, ...]) -> list[int]:
        near = problem.neighbours(state, order)
        if backwards:
            near.reverse()
        wanted = next(ahead, None)
        if wanted is None:
            return near
        return [] if wanted == NOWHERE else near[near.index(wanted) :]

    return altered(problem, neighbours=neighbours)


class ResumedSearch(SearchSource):
    """Its first `len(path)` events walk down the path. The last of those is step 0."""

    def __init__(self, maze: Maze, path: Sequence[int]) -> None:
        super().__init__(ALGORITHMS["backtrack"], maze)
        self.path, self._states = path, maze.problem.states_along(path)
        self.is_at_goal = self._states[-1] in maze.problem.goals

    def events(self) -> Iterator[CodedEvent]:
        yield from self._with_lines(self.algorithm.function(_along_path(self.maze.problem, self._states)))
        self._has_ended = True
        yield END

    def earlier_events(self) -> Iterator[CodedEvent]:
        """The events that undo step 0, step -1 and so on, each with the code of the step that it undoes."""
        goals, code_of = self.maze.problem.goals, cache(self._code_of)
        mirrored = self.algorithm.function(_along_path(self.maze.problem, self._states, backwards=True))
        after_path = islice(mirrored, len(self.path), None)
        for (kind, cell, parent), (next_kind, *_) in pairwise(chain(after_path, [BEGIN[:3]])):
            if kind in (Kind.LEAVE, Kind.DEAD_END):
                undone = Kind.ARRIVE if cell in goals else Kind.ENTER
            else:
                undone = Kind.DEAD_END if next_kind is Kind.DEAD_END else Kind.LEAVE
            yield kind, cell, parent, code_of(undone, False, cell in goals)
        yield BEGIN

    def has_failed(self, counters: Counters) -> bool:
        return False  # it cannot know what was found before it began

    def figures(self, counters: Counters) -> dict[str, int]:
        return {"Depth": counters.frontier}
