"""The steps of a built-in algorithm."""

from collections.abc import Generator, Iterator
from functools import cache

from mazescope.maze import NOWHERE, Maze, Route
from mazescope.playback.recording.cell_states import CodedEvent
from mazescope.playback.recording.counters import Counters
from mazescope.playback.recording.ruled_states import MOST_STATES
from mazescope.playback.sources.event_source import BEGIN, END, EventSource
from mazescope.playback.sources.textbook import listing, lit_line
from mazescope.solvers.algorithm import Algorithm
from mazescope.solvers.estimate_report import estimate_report, may_overestimate
from mazescope.solvers.events import Kind, Search, until_arrival

_MOST_CELLS_COMPARED = 50_000  # a second search of more would hold up the screen


class SearchSource(EventSource):
    algorithm: Algorithm

    def __init__(self, algorithm: Algorithm, maze: Maze, one_route: bool = False) -> None:
        """With `one_route`, a walker that would go on after its first route stops there."""
        super().__init__(algorithm.label, maze, listing(algorithm.name))
        self.algorithm, self._one_route = algorithm, one_route and algorithm.frontier == "path"
        algorithm.check_obeys(maze.rules)
        self.estimate = algorithm.estimating(maze.problem).estimate
        self.may_remark = may_overestimate(algorithm, maze.grid)
        self._remark: str | None = None
        self._has_ended = False

    def events(self) -> Iterator[CodedEvent]:
        yield BEGIN
        events = self._with_lines(self.algorithm.search(self.maze.problem))
        states = yield from until_arrival(events) if self._one_route else events
        self.route, self._has_ended = self.maze.problem.route_along(states or ()), True
        yield END

    def _with_lines(self, search: Search) -> Generator[CodedEvent, None, list[int] | None]:
        """Each event with a code for its kind and for its line of the listing."""
        goals, code_of = self.maze.problem.goals, cache(self._code_of)
        while True:
            try:
                kind, cell, parent = next(search)
            except StopIteration as stop:
                route: list[int] | None = stop.value
                return route
            yield kind, cell, parent, code_of(kind, parent == NOWHERE, cell in goals)

    def _code_of(self, kind: Kind, is_root: bool, is_goal: bool) -> int:
        return self._site_code(lit_line(self.algorithm.name, kind, is_root, is_goal)) | kind

    def last_sentence(self, counters: Counters) -> str:
        if self.route:
            return f"Done: {self.name} found a route of {Route(self.maze, self.route).measure()}."
        if not self._has_ended:
            return f"Stopped: the explorer can record {MOST_STATES:,} states. `solve` takes more."
        if counters.of(Kind.GIVE_UP):
            return f"Done: {self.name} gave up. A route may still exist."
        if self.has_failed(counters):
            what = "no goal" if self.maze.goals else "not every key"
            return f"No route: {what} can be reached from the start."
        return "Done: every path has been tried."

    def remark(self, counters: Counters) -> str:
        if self._remark is None and self.route:
            route, is_quick = Route(self.maze, self.route), self._most_states <= _MOST_CELLS_COMPARED
            self._remark = estimate_report(self.algorithm, route, counters.expanded, is_quick) or ""
        return self._remark or ""

    @property
    def _most_states(self) -> int:
        return self.maze.space.count if self.maze.rules.beyond_the_grid else len(self.maze.tiles)

    def has_failed(self, counters: Counters) -> bool:
        return not counters.solutions

    def result(self, counters: Counters) -> tuple[str, bool]:
        return super().result(counters) if self._has_ended else ("too many states", False)

    def figures(self, counters: Counters) -> dict[str, int]:
        size = "Depth" if self.algorithm.frontier == "path" else "Frontier"
        return {"Expanded": counters.expanded, size: counters.frontier, "Found": counters.solutions}
