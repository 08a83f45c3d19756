"""The order `varied`: each next route shares the fewest cells with those before, and then costs least."""

from array import array
from collections.abc import Callable, Iterator
from copy import copy
from itertools import count
from typing import TYPE_CHECKING, Protocol

from mazescope.maze import MazeError
from mazescope.routes.budget import Meter
from mazescope.routes.graph.blocks import SINK, Edge
from mazescope.routes.graph.chain import MOST_WEIGHT
from mazescope.routes.graph.passages import Path
from mazescope.routes.index.cheapest import CheapestIndex
from mazescope.routes.index.route_index import TrivialIndex
from mazescope.routes.listing.unlisted_search import UnlistedSearch, Uses
from mazescope.routes.route_set import RouteSet

if TYPE_CHECKING:
    from mazescope.routes.index.full_index import FullIndex


class _Finder(Protocol):
    def take_least_used(self, uses: Uses) -> Path | None:
        """The next route, which it never gives again. If it raises, nothing has changed."""


class VariedRoutes:
    """Each route depends on all before it, so those found so far are kept."""

    def __init__(
        self, routes: RouteSet, take_least_used: Callable[[Uses], Path | None] | None = None
    ) -> None:
        self.found: list[Path] = []
        self._meter, self._take_least_used = (
            routes.meter,
            take_least_used or _finder_for(routes).take_least_used,
        )
        self._uses = array("i", [0]) * len(routes.maze.tiles)

    def path(self, place: int) -> Path | None:
        """None if the routes end before that place."""
        for _ in self._meter.pace(place + 1 - len(self.found)):
            if (path := self._take_least_used(self._uses)) is None:
                return None
            self.found.append(path)
            for cell in set(path):
                self._uses[cell] += 1
        return self.found[place]


def _finder_for(routes: RouteSet) -> _Finder:
    """A search serves, in a maze of any width, unless even one route of the filter is hard to find."""
    if not (routes.filter.is_hard or routes.filter.cheapest or routes.passages.starts_on_goal):
        return UnlistedSearch(routes.passages, routes.passages.onward, routes.meter)
    if routes.too_wide:
        raise copy(routes.too_wide)
    index = routes.for_ranking.tree_index()
    if isinstance(index, TrivialIndex):
        return _InTurn(index.paths(0))
    if isinstance(index, CheapestIndex):
        return UnlistedSearch(index.passages, index.choices, routes.meter)
    from mazescope.routes.index.full_index import FullIndex

    assert isinstance(index, FullIndex)
    return _DiagramSearch(index, routes.meter)


class _InTurn:
    """For at most one route."""

    def __init__(self, paths: Iterator[Path]) -> None:
        self._paths = paths

    def take_least_used(self, uses: Uses) -> Path | None:
        return next(self._paths, None)


class _DiagramSearch:
    """Ranks a diagram's routes afresh each time, and passes over those that are listed."""

    def __init__(self, index: "FullIndex", meter: Meter) -> None:
        self._index, self._meter = index, meter
        self._costs = index.chain.weights()
        self._listed: set[Path] = set()

    def take_least_used(self, uses: Uses) -> Path | None:
        from mazescope.routes.diagram.ranking import Ranking

        if len(self._listed) == self._index.count:
            return None
        ranking = Ranking(self._index.chain, self._index.diagram, self._weights(uses), self._meter)
        path = next(path for path in map(ranking.path, count()) if path not in self._listed)
        self._listed.add(path)
        return path

    def _weights(self, uses: Uses) -> list[int]:
        """One shared cell outweighs any difference in cost."""
        unit = sum(map(abs, self._costs)) + 1
        edges = zip(self._index.chain.edges, self._costs, strict=True)
        weights = [_twice_the_uses(edge, uses) * unit + cost for edge, cost in edges]
        if sum(map(abs, weights)) > MOST_WEIGHT:
            raise MazeError("the costs are too large to sort the routes by")
        return weights


def _twice_the_uses(edge: Edge, uses: Uses) -> int:
    """The edges on either side of a junction share its uses, so that an edge weighs the same both ways."""
    corridor = uses[edge.run[0]] * (len(edge.run) - 1)
    goal = uses[edge.run[-1]] if edge.head == SINK else 0  # which has no edge on its far side
    return uses[edge.tail] + 2 * corridor + uses[edge.run[-1]] + goal
