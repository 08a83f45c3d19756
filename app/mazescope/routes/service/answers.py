"""How a child process answers each of the client's questions, for one query."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from mazescope.maze import Route
from mazescope.routes.budget import OverBudgetError
from mazescope.routes.errors import needs_index
from mazescope.routes.graph.passages import Path
from mazescope.routes.index.heat import Heat
from mazescope.routes.index.prefix_tree import PrefixTree
from mazescope.routes.index.route_index import TreeIndex
from mazescope.routes.listing.dfs_routes import SHORT_WALK
from mazescope.routes.listing.filtered_search import search
from mazescope.routes.listing.orders import Listing
from mazescope.routes.query import DEFAULT_QUERY, Query
from mazescope.routes.route_set import RouteSet
from mazescope.routes.service.results import Extremes, Located, RouteVia, SentRoute, UsedCells
from mazescope.routes.tree.forks import ForksAlong

if TYPE_CHECKING:
    from numpy import bool_
    from numpy.typing import NDArray


class Answers:
    """A question names the method that answers it, and gives its arguments."""

    def __init__(self, unfiltered: RouteSet, may_index: bool) -> None:
        self.unfiltered = self.whole = self.routes = unfiltered
        """The routes with no filter, with the filter but for its `via`, and with all of it."""
        self.query, self.listing = DEFAULT_QUERY, Listing(unfiltered, DEFAULT_QUERY)
        self._maze, self._meter, self._may_index = unfiltered.maze, unfiltered.meter, may_index

    def set_query(self, query: Query) -> None:
        """Keep whatever the new query has in common with the old."""
        filter = query.filter.without_via
        if filter != self.whole.filter:
            self.whole = RouteSet(self._maze, filter, self._meter, seed=0) if filter else self.unfiltered
        if query.filter != self.routes.filter:
            self.routes = self.whole.narrowed(query.filter.via)
        self.query, self.listing = query, Listing(self.routes, query)

    def forks(self, path: Path, levels: int, with_dead_ends: bool) -> Iterator[ForksAlong]:
        from mazescope.routes.tree.choice_tree import ChoiceTree

        return ChoiceTree(self.whole, self.unfiltered, self._tree()).forks_along(path, levels, with_dead_ends)

    def route_via(self, path: tuple[int, ...], later: int) -> RouteVia[SentRoute]:
        if later:
            return self._route_after(path, later)
        tree = self._tree()
        node = tree.find(path)
        if node is None:
            return RouteVia(path)
        if isinstance(tree, TreeIndex):
            route: Path | None = next(tree.paths(node.place or 0))
        elif self.whole.filter.cheapest:
            route = None
        else:
            with needs_index("finding a route"):
                route = next(search(self.whole.passages.narrowed(path), self._meter), None)
        if route is None:
            return RouteVia(path)
        place = node.place if node.place is not None else self._dfs_place(self.whole, route)
        number = self._number(route) if self.whole.filter or place is None else place + 1
        return RouteVia(path, self._sent(route), number, place)

    def used_cells(self, path: tuple[int, ...]) -> UsedCells:
        import numpy as np

        tree = self._tree()
        cells: NDArray[bool_] = np.zeros(len(self._maze.tiles), bool)
        if node := tree.find(path):
            for junction, run in self._meter.watch(tree.used_runs(node)):
                cells[junction] = True
                cells[np.asarray(run)] = True
            if cells.any() or node.end in tree.passages.goals:
                cells[list(node.path())] = True
        is_plain = not self.whole.filter.is_hard and not self._maze.grid.one_way
        return UsedCells(path, cells, isinstance(tree, TreeIndex) or is_plain)

    def located(self, route: Path) -> Located[None] | None:
        """None if there is nothing to say without the index."""
        number = self._number(route) if self.unfiltered.includes(route) else None
        if number is None and not self._may_index:
            return None
        is_listed, place = False, None
        with suppress(OverBudgetError):
            is_listed = self.routes.includes(route)
            if is_listed and number and self.query == DEFAULT_QUERY:
                place = number - 1
            elif is_listed:
                place = self.listing.place_of(route, SHORT_WALK, self._may_index)
        return Located(None, number, place, is_listed)

    def extremes(self) -> Extremes[SentRoute]:
        tree, filter = self.whole.tree(), self.whole.filter
        node = tree.find(self.query.filter.via or [tree.passages.start])
        if node is None:
            return Extremes()
        most = tree.most_moves(node) if isinstance(tree, TreeIndex) else None
        if filter.is_hard or filter.cheapest:
            shortest = tree.shortest(node) if isinstance(tree, TreeIndex) else None
        else:
            shortest = self.whole.uncounted_tree.shortest(node)  # a plain search is faster than the index
        return Extremes() if shortest is None else Extremes(self._sent(shortest), len(shortest) - 1, most)

    def heat(self) -> Heat:
        with needs_index("a heat map"):
            return self.routes.index().heat()

    def lengths(self) -> dict[int, int]:
        with needs_index("counting by length"):
            return self.routes.lengths()

    def _route_after(self, path: tuple[int, ...], later: int) -> RouteVia[SentRoute]:
        with needs_index("finding a route"):
            onward = search(self.whole.passages, self._meter, path, backwards=later < 0)
            routes = [path, *islice(onward, abs(later))]
        return RouteVia(path, self._sent(routes[-1]), later=later)

    def _tree(self) -> PrefixTree:
        return self.whole.tree() if self._may_index else self.whole.uncounted_tree

    def _number(self, route: Path) -> int | None:
        place = self._dfs_place(self.unfiltered, route)
        return None if place is None else place + 1

    def _dfs_place(self, routes: RouteSet, route: Path) -> int | None:
        return Listing(routes, DEFAULT_QUERY).place_of(route, SHORT_WALK, self._may_index)

    def _sent(self, path: Path) -> SentRoute:
        return SentRoute.of(Route(self._maze, path))
