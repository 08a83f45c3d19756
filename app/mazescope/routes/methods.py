"""Choose between the methods over cells, which reach much further, and those over states."""

from collections.abc import Iterator

from mazescope.maze import Maze, Route
from mazescope.routes.budget import UNLIMITED, Meter
from mazescope.routes.listing.orders import Listing
from mazescope.routes.query import DEFAULT_BUDGET, EVERY_ROUTE, Budget, Filter, Order, Query
from mazescope.routes.route_set import RouteSet
from mazescope.routes.states.state_listing import StateListing
from mazescope.routes.states.state_routes import StateRouteSet


def routes_of(maze: Maze, filter: Filter, meter: Meter, seed: int | None = None) -> RouteSet:
    """The routes of a filter. With a `seed`, a count that is out of reach may be estimated."""
    rules = maze.rules
    # Turns change no route, and so matter only to a question about costs.
    needs_states = rules.changing_the_routes or rules.never_return or (rules.turn and filter.cheapest)
    return (StateRouteSet if needs_states else RouteSet)(maze, filter, meter, seed=seed)


def listing_of(routes: RouteSet, query: Query) -> Listing:
    goes_by_cost = query.order not in (Order.DFS, Order.RANDOM)
    if routes.maze.rules.turn and goes_by_cost and not isinstance(routes, StateRouteSet):
        routes = StateRouteSet(routes.maze, routes.filter, routes.meter)
    return (StateListing if isinstance(routes, StateRouteSet) else Listing)(routes, query)


def dfs_routes(maze: Maze, budget: Budget = DEFAULT_BUDGET) -> Iterator[Route]:
    """Every route, lazily, in DFS order. Only a search over states needs the budget, for each route."""
    meter = Meter(budget if maze.rules.changing_the_routes else UNLIMITED)
    for path in routes_of(maze, EVERY_ROUTE, meter).search(meter):
        yield Route(maze, path)
        meter.restart()
