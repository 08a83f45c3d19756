"""The sets of routes from which a child process answers, for one query."""

from mazescope.maze import Route
from mazescope.routes.graph.passages import Path
from mazescope.routes.index.prefix_tree import PrefixTree
from mazescope.routes.index.route_index import TreeIndex
from mazescope.routes.listing.dfs_routes import SHORT_WALK
from mazescope.routes.methods import listing_of, routes_of
from mazescope.routes.query import DEFAULT_QUERY, Query
from mazescope.routes.route_set import RouteSet
from mazescope.routes.service.results import SentRoute

_MOST_BYTES_SUMMED_UP = 400 * 2**20


class QueriedRoutes:
    def __init__(self, unfiltered: RouteSet, may_index: bool) -> None:
        self.unfiltered = self.whole = self.routes = unfiltered
        """The routes with no filter, with the filter but for its `via`, and with all of it."""
        self.query, self.listing = DEFAULT_QUERY, listing_of(unfiltered, DEFAULT_QUERY)
        self.maze, self.meter, self.may_index = unfiltered.maze, unfiltered.meter, may_index

    def set_query(self, query: Query) -> None:
        """Keep whatever the new query has in common with the old."""
        filter = query.filter.without_via
        if filter != self.whole.filter:
            self.whole = routes_of(self.maze, filter, self.meter, seed=0) if filter else self.unfiltered
        if query.filter != self.routes.filter:
            self.routes = self.whole.narrowed(query.filter.via)
        self.query, self.listing = query, listing_of(self.routes, query)

    def tree(self) -> PrefixTree:
        return self.whole.tree() if self.may_index else self.whole.uncounted_tree

    def number_of(self, route: Path) -> int | None:
        """In the DFS order of the whole maze, from 1."""
        place = self.dfs_place(self.unfiltered, route)
        return None if place is None else place + 1

    def route_numbered(self, number: int) -> Path | None:
        numbered = listing_of(self.unfiltered, DEFAULT_QUERY).numbered(number - 1)
        return next((path for _, path in numbered), None)

    def is_quick_to_sum_up(self) -> bool:
        """Is there an index, small enough that a pass over it will not hold up what the user asks next?"""
        tree = self.whole.tree()
        return isinstance(tree, TreeIndex) and tree.bytes_to_browse <= _MOST_BYTES_SUMMED_UP

    def dfs_place(self, routes: RouteSet, route: Path) -> int | None:
        return listing_of(routes, DEFAULT_QUERY).place_of(route, SHORT_WALK, self.may_index)

    def sent(self, path: Path) -> SentRoute:
        return SentRoute.of(Route(self.maze, path))
