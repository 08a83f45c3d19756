"""The routes that one filter allows. Each question is answered in the cheapest way that works."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from mazescope.maze import Maze
from mazescope.routes.budget import Meter, OverBudgetError
from mazescope.routes.diagram.lower_bounds import filtered_count, lower_bounds
from mazescope.routes.graph.chain import Chain
from mazescope.routes.graph.passages import Passages, check_filter
from mazescope.routes.index.cheapest import CheapestIndex
from mazescope.routes.index.route_index import Index, TrivialIndex
from mazescope.routes.query import UNKNOWN, Count, Filter

if TYPE_CHECKING:
    from mazescope.routes.diagram.decision_diagram import Diagram

Result = TypeVar("Result")

_EXACT_SHARE = 0.85


class RouteSet:
    """Results are cached, and so are failures, so that nothing is tried twice on the same budget."""

    def __init__(self, maze: Maze, filter: Filter, meter: Meter) -> None:
        check_filter(maze, filter)
        self.maze, self.filter, self.meter = maze, filter, meter
        self.known = UNKNOWN
        """The exact count, or the best lower bound so far."""
        self.building = False
        self._results: dict[str, Any] = {}

    @cached_property
    def passages(self) -> Passages:
        return Passages(self.maze, self.filter, self.meter)

    @property
    def is_indexed(self) -> bool:
        return isinstance(self._results.get("index"), Index)

    @property
    def too_wide(self) -> OverBudgetError | None:
        """Why the routes could not be counted or indexed, once that has been tried."""
        return next((each for each in self._results.values() if isinstance(each, OverBudgetError)), None)

    def learn(self, count: Count) -> None:
        self.known = self.known.improved_by(count)

    def exact_count(self) -> int:
        """Raises OverBudgetError early enough to leave some time for `bounds`."""
        if not self.known.exact:
            self.learn(Count(self._cached("count", self._count), exact=True))
        return self.known.value

    def bounds(self) -> Iterator[Count]:
        """Better and better lower bounds, for as long as the budget lasts."""
        with suppress(OverBudgetError):
            for count in lower_bounds(self.passages, self.meter):
                before = self.known
                self.learn(count)
                if self.known != before:
                    yield self.known

    def count(self) -> Count:
        with suppress(OverBudgetError):
            self.exact_count()
        if not self.known.exact:
            with self.meter.reporting_time():
                list(self.bounds())
        return self.known

    def index(self) -> Index:
        if self.too_wide:
            raise OverBudgetError(self.too_wide.cause)
        index = self._cached("index", self._index)
        self.learn(Count(index.count, exact=True))
        return index

    def lengths(self) -> dict[int, int]:
        if self.is_indexed or self.filter.cheapest or self.passages.starts_on_goal:
            return self.index().lengths()
        # Limits on moves are far cheaper to apply afterwards than to build into a diagram.
        from mazescope.routes.diagram.lengths import lengths_of

        if self.too_wide and not self.known.exact:
            raise OverBudgetError(self.too_wide.cause)
        lengths = lengths_of(self._diagram(), self._chain().moves(), self.meter)
        return {moves: count for moves, count in lengths.items() if self.filter.allows_moves(moves)}

    @cached_property
    def cheapest(self) -> "RouteSet":
        """The least-cost routes among these."""
        if self.filter.cheapest:
            return self
        cheapest = RouteSet(self.maze, replace(self.filter, cheapest=True), self.meter)
        cheapest.passages = self.passages
        return cheapest

    def _count(self) -> int:
        if self.filter.cheapest or self.passages.starts_on_goal:
            return self.index().count
        return filtered_count(self._chain(), self.meter)

    def _chain(self) -> Chain:
        return self._cached("chain", lambda: Chain(self.passages, self.meter), share=1)

    def _diagram(self) -> "Diagram":
        from mazescope.routes.diagram.decision_diagram import diagram_of

        return self._cached("diagram", lambda: diagram_of(self._chain(), self.meter), share=1)

    def _index(self) -> Index:
        if self.passages.starts_on_goal:
            return TrivialIndex(self.passages)
        if self.filter.cheapest and not self.filter.is_hard:
            return CheapestIndex(self.passages, self.meter)
        from mazescope.routes.index.full_index import FullIndex, filtered

        diagram = filtered(self._diagram(), self._chain(), self.meter)
        return FullIndex(self._chain(), diagram, self.meter) if diagram else TrivialIndex(self.passages)

    def _cached(self, name: str, work: Callable[[], Result], share: float = _EXACT_SHARE) -> Result:
        if name not in self._results:
            was_building, self.building = self.building, True
            try:
                with self.meter.at_most(share):
                    self._results[name] = work()
            except OverBudgetError as error:
                # A new error, since the old one's traceback would keep all the work in memory.
                self._results[name] = OverBudgetError(error.cause)
            finally:
                self.building = was_building
        result: Result = self._results[name]
        if isinstance(result, OverBudgetError):
            raise OverBudgetError(result.cause)
        return result
