"""The orders that go by cost, over states."""

from collections.abc import Iterator
from functools import cached_property
from itertools import count
from operator import attrgetter

from mazescope.routes.errors import needs_index
from mazescope.routes.graph.passages import Path
from mazescope.routes.listing.orders import Listing
from mazescope.routes.listing.unlisted_search import Uses
from mazescope.routes.listing.varied import VariedRoutes
from mazescope.routes.query import Count, Order
from mazescope.routes.states.course import Leg
from mazescope.routes.states.dag import END, RouteDag
from mazescope.routes.states.dag_index import DagIndex
from mazescope.routes.states.lightest import LegGraph, Weight, least_weights, lightest_first
from mazescope.routes.states.state_routes import StateRouteSet

_cost: Weight = attrgetter("cost")


class StateListing(Listing):
    _routes: StateRouteSet

    @property
    def _starts_with_cheapest(self) -> bool:
        return super()._starts_with_cheapest and not self._routes.filter.via

    def _by_cost(self, first: int) -> Iterator[Path]:
        with needs_index(f"{self._order} order"):
            if self._starts_with_cheapest:
                yield from self._routes.cheapest.paths(first)
                first = max(first, self._routes.cheapest.count)
            paths = self._dearest_first() if self._order == Order.LONGEST else self._lightest_first(_cost)
        for place in count():
            with self._walking_to(max(first, place)):
                path = next(paths, None)
            if path is None:
                self._routes.learn(Count(place, exact=True))
                return
            if place >= first:
                yield path

    def _dag(self) -> RouteDag:
        index = self._routes.tree_index()
        assert isinstance(index, DagIndex)
        return index.dag

    def _graph(self) -> LegGraph:
        """The junctions serve in a maze too large to index, unless even one route is hard to find."""
        routes = self._routes
        if routes.filter.is_hard or routes.filter.cheapest or routes.is_indexed:
            return _graph_of(self._dag())
        junctions = routes.junctions()
        return LegGraph(routes.maze.space.start, junctions.legs, junctions.goals, junctions.position)

    def _lightest_first(self, weight: Weight) -> Iterator[Path]:
        graph = self._graph()
        return lightest_first(
            self._routes.course, graph, weight, least_weights(graph, weight, self._meter), self._meter
        )

    def _dearest_first(self) -> Iterator[Path]:
        def negated(leg: Leg) -> int:
            return -leg.cost

        dag = self._dag()
        return lightest_first(
            self._routes.course, _graph_of(dag), negated, dag.extremes(negated, min, self._meter), self._meter
        )

    @cached_property
    def _varied(self) -> VariedRoutes:
        return VariedRoutes(self._routes, self._least_used)

    def _least_used(self, uses: Uses) -> Path | None:
        """One entry into a shared cell outweighs any difference in cost."""
        unit = 1 + sum(leg.cost for legs in self._graph().legs.values() for leg in legs)
        paths = self._lightest_first(lambda leg: unit * sum(map(uses.__getitem__, leg.cells)) + leg.cost)
        listed = set(self._varied.found)
        return next((path for path in paths if path not in listed), None)


def _graph_of(dag: RouteDag) -> LegGraph:
    return LegGraph(dag.root, dag.legs, {END} & dag.legs.keys())
