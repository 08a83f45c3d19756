"""The routes that one filter allows, over states."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from mazescope.routes.budget import BeyondAnyBudgetError, Meter, OverBudgetError, TooManyStatesError
from mazescope.routes.graph.passages import Path
from mazescope.routes.index.route_index import Index
from mazescope.routes.query import Count
from mazescope.routes.route_set import RouteSet
from mazescope.routes.states.course import Course
from mazescope.routes.states.dag import RouteDag
from mazescope.routes.states.dag_index import DagIndex
from mazescope.routes.states.junctions import JunctionGraph
from mazescope.routes.states.uncounted import UncountedStates
from mazescope.routes.states.unfolding import acyclic_dag, cheapest_dag, full_dag
from mazescope.routes.states.walking import state_walk


class StateRouteSet(RouteSet):
    """It has no `passages`. Its count comes with its index, and it cannot be estimated."""

    @cached_property
    def course(self) -> Course:
        return Course(self.maze, self.filter)

    @property
    def is_reduced(self) -> bool:
        return True

    def junctions(self) -> JunctionGraph:
        if isinstance(self._whole, StateRouteSet):
            return self._whole.junctions()
        return self._cached("junctions", lambda: JunctionGraph(self.course, self.meter))

    def search(self, meter: Meter, after: Path | None = None, backwards: bool = False) -> Iterator[Path]:
        """It always keeps to the budget, since states may be too many for even one pass."""
        return state_walk(self.course, self.meter, after, backwards)

    @cached_property
    def uncounted_tree(self) -> UncountedStates:
        return UncountedStates(self.course, self.meter)

    @cached_property
    def cheapest(self) -> Index:
        try:
            return DagIndex(self.maze, cheapest_dag(self.course, self.meter), self.meter)
        except OverBudgetError as error:
            refusal = self._error_class(error)(error.cause)
        raise refusal  # out here, so that no traceback keeps the states in memory

    def _is_route(self, path: Path) -> bool:
        return self.course.includes(path)

    def _counts_by_index(self) -> bool:
        return True

    def _own_index(self) -> Index:
        if self.filter.cheapest and not self.filter.is_hard:
            return self.cheapest
        dag = self._every_route()
        return DagIndex(self.maze, dag.cheapest(self.meter) if self.filter.cheapest else dag, self.meter)

    def _empty_index(self) -> Index:
        return DagIndex(self.maze, RouteDag(self.maze.grid.start, {}, self.meter), self.meter)

    def _every_route(self) -> RouteDag:
        if self.maze.rules.never_return:
            return acyclic_dag(self.course, self.meter)
        return full_dag(self.course, self.junctions(), self.meter)

    def _lower_bounds(self) -> Iterator[Count]:
        filter, found = self.filter, 0
        if filter.cheapest and filter.via:
            return  # the cheapest routes may all begin otherwise
        for found, _ in enumerate(self.search(self.meter), 1):
            if not found & found - 1 or not found % 4096:
                yield Count(found, exact=False)
            if filter.cheapest:
                return  # at least one route is the cheapest, but not necessarily more
            if found == 1 and not (filter.is_hard or filter.via):
                with suppress(OverBudgetError), self.meter.at_most(0.5):
                    yield Count(self.cheapest.count, exact=False)
        yield Count(found, exact=True)

    def _error_class(self, error: OverBudgetError) -> type[OverBudgetError]:
        return BeyondAnyBudgetError if isinstance(error, BeyondAnyBudgetError) else TooManyStatesError
