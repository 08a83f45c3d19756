"""A set of routes in one of the orders."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from hashlib import blake2b
from itertools import count
from math import inf
from random import Random
from typing import TYPE_CHECKING

from mazescope.maze.formatting import digits, shortened
from mazescope.routes.budget import UNLIMITED, Meter, OverBudgetError
from mazescope.routes.errors import needs_index
from mazescope.routes.graph.passages import Path
from mazescope.routes.listing.dfs_routes import SHORT_WALK
from mazescope.routes.listing.varied import VariedRoutes
from mazescope.routes.query import Count, Order, Query
from mazescope.routes.route_set import RouteSet

if TYPE_CHECKING:
    from mazescope.routes.diagram.ranking import Ranking

Numbered = Iterator[tuple[int, Path]]

ROUTES_WALKED_PER_SECOND = 200_000
_ROUNDS = 64


class Listing:
    def __init__(self, routes: RouteSet, query: Query) -> None:
        self._routes, self._order, self._seed, self._meter = routes, query.order, query.seed, routes.meter

    def numbered(self, first: int) -> Numbered:
        """The routes from place `first` (from 0), each with its number (from 1). Raises MazeError."""
        if self._order == Order.RANDOM:
            return self._shuffled(first)
        if self._order == Order.VARIED:
            return enumerate(self._by_variety(first), first + 1)
        # Routes of equal cost are already sorted by cost in DFS order.
        is_dfs = self._order == Order.DFS or self._routes.filter.cheapest
        return enumerate(self._in_dfs_order(first) if is_dfs else self._by_cost(first), first + 1)

    def place_of(self, route: Path, most_walked: float = inf, may_index: bool = True) -> int | None:
        """The place of one of the routes. Where there is no way but to walk, None after `most_walked`."""
        routes = self._routes
        if self._order == Order.VARIED:
            return self._varied_place(tuple(route), may_walk=most_walked == inf)
        if self._order == Order.DFS or (routes.filter.cheapest and self._order != Order.RANDOM):
            return self._dfs_place(route, most_walked, may_index)
        if not may_index:
            return None
        if self._order == Order.RANDOM:
            index = routes.index()
            place = index.place_of(route)
            return None if place is None else Shuffle(index.count, self._seed).place_of(place)
        if self._starts_with_cheapest and (place := routes.cheapest.place_of(route)) is not None:
            return place
        first = routes.cheapest.count if self._starts_with_cheapest else 0
        for place, path in enumerate(self._meter.watch(self._by_cost(first), 1), first):
            if path == tuple(route):
                return place
            if place - first >= most_walked:
                break
        return None

    def _varied_place(self, route: Path, may_walk: bool) -> int | None:
        """Each further route takes a search of the whole maze, so no walk is a short one."""
        found = self._varied.found if "_varied" in vars(self) else []
        paths = self._by_variety(0) if may_walk else found
        return next((place for place, path in enumerate(paths) if path == route), None)

    def _dfs_place(self, route: Path, most_walked: float, may_index: bool) -> int | None:
        routes = self._routes
        is_easy = not routes.filter.is_hard and not routes.filter.cheapest
        if is_easy and not routes.is_indexed and (place := self._walked_back(route, SHORT_WALK)) is not None:
            return place
        if not may_index:
            return None
        try:
            return routes.index().place_of(route)
        except OverBudgetError:
            if routes.filter.cheapest:
                raise
        return self._walked_back(route, most_walked) if most_walked > SHORT_WALK else None

    def _walked_back(self, route: Path, most: float) -> int | None:
        """How many routes precede this one, unless there are more than `most`."""
        earlier = 0
        for _ in self._meter.watch(self._routes.search(self._meter, route, backwards=True), 1):
            earlier += 1
            if earlier > most:
                return None
        return earlier

    def _in_dfs_order(self, first: int) -> Iterator[Path]:
        routes = self._routes
        if routes.known.exact and first >= routes.known.value:
            return
        if routes.filter.cheapest:
            with needs_index("finding the cheapest routes"):
                yield from routes.index().paths(first)
            return
        if first <= SHORT_WALK and not routes.filter.is_hard:
            with needs_index("finding a route"):
                yield from self._searched(first, Meter(UNLIMITED))  # the wait for each route is never long
            return
        with needs_index(f"going to route {shortened(first + 1)}" if first else "finding a route"):
            try:
                index = routes.index()
            except OverBudgetError:
                if first > ROUTES_WALKED_PER_SECOND * self._meter.budget.seconds:
                    raise
                index = None
            paths = index.paths(first) if index else self._searched(first, self._meter)
            path = next(paths, None)
        if path is None:
            return
        yield path
        with needs_index("finding the next route"):
            # Walking needs no budget, and is quicker than asking the index.
            yield from paths if routes.filter.is_hard else routes.search(Meter(UNLIMITED), path)

    def _searched(self, first: int, meter: Meter) -> Iterator[Path]:
        paths = self._routes.search(meter)
        for passed in meter.pace(first):
            if next(paths, None) is None:
                self._routes.learn(Count(passed, exact=True))
                return
        yield from paths

    def _shuffled(self, first: int) -> Numbered:
        with needs_index("random order"):
            index = self._routes.index()
            if first < index.count:
                shuffle = Shuffle(index.count, self._seed)
                for place in range(first, index.count):
                    chosen = shuffle[place]
                    yield chosen + 1, next(index.paths(chosen))

    def _by_cost(self, first: int) -> Iterator[Path]:
        with needs_index(f"{self._order} order"):
            ties = 0
            if self._starts_with_cheapest:
                cheapest = self._routes.cheapest
                yield from cheapest.paths(first)
                ties = cheapest.count
                if not ties:
                    self._routes.learn(Count(0, exact=True))
                    return
            if self._routes.too_wide:
                raise copy(self._routes.too_wide)
            index = self._routes.for_ranking.index()
            self._routes.learn(Count(index.count, exact=True))
            if index.count == 1:
                yield from index.paths(max(first, ties))
                return
        for place in range(max(first, ties), index.count):
            with self._walking_to(place, advice="; a limit on moves would bring it nearer"):
                path = self._ranking.path(place - ties)
            yield path

    def _by_variety(self, first: int) -> Iterator[Path]:
        if self._routes.known.exact and first >= self._routes.known.value:
            return
        with needs_index("varied order"):
            varied = self._varied
        for place in count(first):
            with self._walking_to(place):
                path = varied.path(place)
            if path is None:
                self._routes.learn(Count(len(varied.found), exact=True))
                return
            yield path

    @contextmanager
    def _walking_to(self, place: int, advice: str = "") -> Iterator[None]:
        try:
            yield
        except OverBudgetError as error:
            raise OverBudgetError(
                f"{self._order} order cannot jump, and walking to route {shortened(place + 1)} "
                f"{error.cause}{advice}"
            ) from None

    @cached_property
    def _varied(self) -> VariedRoutes:
        return VariedRoutes(self._routes)

    @property
    def _starts_with_cheapest(self) -> bool:
        """The cheapest routes need no diagram, so they come at once and in any maze."""
        return self._order == Order.SHORTEST and not self._routes.filter.is_hard

    @cached_property
    def _ranking(self) -> "Ranking":
        from mazescope.routes.diagram.decision_diagram import within
        from mazescope.routes.diagram.ranking import Ranking
        from mazescope.routes.index.full_index import FullIndex

        index = self._routes.for_ranking.tree_index()
        assert isinstance(index, FullIndex)
        diagram, weights = index.diagram, index.chain.weights()
        if self._starts_with_cheapest:
            diagram = within(diagram, weights, 1, None, self._meter)
        if self._order == Order.LONGEST:
            weights = [-weight for weight in weights]
        return Ranking(index.chain, diagram, weights, self._meter)


class Shuffle:
    """A seeded swap-or-not permutation: each round pairs up all the places, and swaps half of the pairs."""

    def __init__(self, count: int, seed: int) -> None:
        random = Random(digits(seed))
        self._count, self._size = count, count.bit_length() // 8 + 1
        self._rounds = [(random.randrange(count), random.randbytes(16)) for _ in range(_ROUNDS)]

    def __getitem__(self, place: int) -> int:
        return self._swapped(place, self._rounds)

    def place_of(self, element: int) -> int:
        """The inverse of `[]`. Each round is its own inverse."""
        return self._swapped(element, self._rounds[::-1])

    def _swapped(self, place: int, rounds: list[tuple[int, bytes]]) -> int:
        for pair_sum, key in rounds:
            partner = (pair_sum - place) % self._count
            pair = max(place, partner).to_bytes(self._size, "little")
            if blake2b(pair, digest_size=1, key=key).digest()[0] & 1:
                place = partner
        return place
