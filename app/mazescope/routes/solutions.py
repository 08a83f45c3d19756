"""Every route of a maze, as a lazy sequence."""

import operator
from collections.abc import Iterator

from mazescope.maze import Maze, Route
from mazescope.maze.formatting import shortened
from mazescope.routes.budget import Meter, Progress
from mazescope.routes.errors import UnlistedRouteError, needs_index, no_such_route
from mazescope.routes.index.heat import Heat, Traffic
from mazescope.routes.methods import listing_of, routes_of
from mazescope.routes.query import DEFAULT_BUDGET, DEFAULT_QUERY, EVERY_ROUTE, Budget, Count, Filter, Query


def count_routes(
    maze: Maze,
    filter: Filter = EVERY_ROUTE,
    budget: Budget = DEFAULT_BUDGET,
    progress: Progress | None = None,
) -> Count:
    """The exact number of routes if the budget allows, and otherwise a true lower bound."""
    return routes_of(maze, filter, Meter(budget, progress)).count()


class Solutions:
    """The routes that a query asks for. Nothing is worked out until it is needed.

    Each question gets the whole budget, and raises a MazeError if that is not enough. There is no `len()`,
    which Python limits to 2^63: use `count`.
    """

    def __init__(
        self,
        maze: Maze,
        query: Query = DEFAULT_QUERY,
        budget: Budget = DEFAULT_BUDGET,
        progress: Progress | None = None,
    ) -> None:
        self.maze, self.query = maze, query
        self._meter = Meter(budget, progress)
        self._routes = routes_of(maze, query.filter, self._meter)
        self._listing = listing_of(self._routes, query)

    @property
    def count(self) -> int:
        """Exactly how many routes there are."""
        self._meter.restart()
        with needs_index("an exact count"):
            return self._routes.exact_count()

    def __getitem__(self, place: int) -> Route:
        """The route at `place`: from 0, or from the end if negative."""
        place = operator.index(place)
        first = place + self.count if place < 0 else place
        if first >= 0:
            for _, route in self.numbered(first):
                return route
        raise no_such_route(f"route at index {shortened(place, 80)}", self.count, self.query.filter)

    def index(self, route: Route) -> int:
        """The place of a route, from 0, so that `routes[routes.index(route)] == route`.

        Raises a MazeError that is also a ValueError if it is not one of these routes.
        """
        if route not in self:
            raise UnlistedRouteError("that is not one of these routes")
        with needs_index("finding a route's place"):
            place = self._listing.place_of(route.path)
        assert place is not None
        return place

    def __contains__(self, route: object) -> bool:
        self._meter.restart()
        return isinstance(route, Route) and route.maze == self.maze and self._routes.includes(route.path)

    def __iter__(self) -> Iterator[Route]:
        return (route for _, route in self.numbered())

    def __bool__(self) -> bool:
        routes = self._routes
        if routes.known.exact:
            return routes.known.value > 0
        if routes.filter.cheapest and routes.filter.via:
            return self.count > 0
        # Any route will do, so ignore the order and `cheapest`.
        return any(True for _ in Solutions(self.maze, Query(routes.filter.at_any_cost), self._meter.budget))

    def numbered(self, first: int = 0) -> Iterator[tuple[int, Route]]:
        """The routes from place `first`, each with its number from 1: in random order, its DFS number."""
        self._meter.restart()
        for number, path in self._listing.numbered(first):
            yield number, Route(self.maze, path)
            self._meter.restart()

    def heat(self) -> Heat:
        """For each cell in reading order, the share of routes through it. 0 means none, and 1 all."""
        return self.traffic().heat

    def traffic(self) -> Traffic:
        """The heat, and the share of routes along each move, from which a heat map is drawn."""
        self._meter.restart()
        with needs_index("a heat map"):
            return self._routes.index().traffic()

    def lengths(self) -> dict[int, int]:
        """How many routes have each number of moves."""
        self._meter.restart()
        with needs_index("counting by length"):
            return self._routes.lengths()

    def __repr__(self) -> str:
        return f"<Solutions of {self.maze!r} in {self.query.order} order>"
