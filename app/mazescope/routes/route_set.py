"""The routes that one filter allows. Each question is answered in the cheapest way that works."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from copy import copy
from dataclasses import replace
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING, Any, TypeVar

from mazescope.maze import Maze
from mazescope.routes.budget import Meter, OverBudgetError, TooLargeError
from mazescope.routes.estimate.lower_bounds import filtered_count, lower_bounds
from mazescope.routes.graph.chain import Chain
from mazescope.routes.graph.edge_order import FASTEST, FIXED
from mazescope.routes.graph.passages import Passages, Path, check_filter
from mazescope.routes.index.cheapest import CheapestIndex
from mazescope.routes.index.prefix_tree import PrefixTree
from mazescope.routes.index.route_index import Index, TreeIndex, TrivialIndex, ViaIndex
from mazescope.routes.index.uncounted_tree import UncountedPassages, UncountedTree
from mazescope.routes.listing.filtered_search import search
from mazescope.routes.query import UNKNOWN, Count, Estimate, Filter

if TYPE_CHECKING:
    from mazescope.routes.diagram.decision_diagram import Diagram
    from mazescope.routes.estimate.estimator import Estimator

Result = TypeVar("Result")

_EXACT_SHARE, _BOUNDS_SHARE = 0.8, 0.2
_WORK_PER_SECOND = 1e8
_MOST_FIRST_ROUNDS = 14
_FEW_JUNCTIONS, _NARROW = 16, 10


class RouteSet:
    """Results are cached, and so are failures, so that nothing is tried twice on the same budget.

    Get one from `methods.routes_of`, since some rules need the subclass that works over states.
    """

    def __init__(
        self,
        maze: Maze,
        filter: Filter,
        meter: Meter,
        whole: "RouteSet | None" = None,
        seed: int | None = None,
    ) -> None:
        """`whole` has the same filter without `via`, and its index is used if it can be built.

        With a `seed`, a count that is out of reach can be estimated.
        """
        check_filter(maze, filter)
        self.maze, self.filter, self.meter = maze, filter, meter
        if filter.via and filter.cheapest and not whole:
            whole = type(self)(maze, filter.without_via, meter)  # `via` picks from the cheapest of all
        self._whole, self.seed = whole, seed
        self.known = UNKNOWN
        """The exact count, or the best lower bound so far."""
        self._ordering, self._is_building = FASTEST, False
        self._results: dict[str, Any] = {}

    @cached_property
    def passages(self) -> Passages:
        if self._whole:
            return self._whole.passages.narrowed(self.filter.via)
        with self.meter.uncharged():
            return Passages(self.maze, self.filter, self.meter)

    def narrowed(self, via: Path) -> "RouteSet":
        """Those of these routes that begin with `via`."""
        filter = replace(self.filter, via=tuple(via))
        return type(self)(self.maze, filter, self.meter, self, self.seed) if filter.via else self

    @cached_property
    def for_ranking(self) -> "RouteSet":
        """The same routes, with a diagram in the edge order that settles ties between equal costs."""
        routes = RouteSet(self.maze, self.filter, self.meter, self._whole and self._whole.for_ranking)
        routes.passages, routes._ordering = self.passages, FIXED
        return routes

    @property
    def building(self) -> bool:
        """Is a count or an index being worked out just now?"""
        return self._is_building or ("for_ranking" in vars(self) and self.for_ranking.building)

    @property
    def is_reduced(self) -> bool:
        return "passages" in vars(self)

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
        """Better and better lower bounds. They leave most of the time for an estimate, if one is wanted."""
        with suppress(OverBudgetError), self.meter.at_most(_BOUNDS_SHARE if self.can_estimate else 1):
            for count in self._lower_bounds():
                before = self.known
                self.learn(count)
                if self.known != before:
                    yield self.known

    def _lower_bounds(self) -> Iterator[Count]:
        return lower_bounds(self.passages, self.meter)

    def search(self, meter: Meter, after: Path | None = None, backwards: bool = False) -> Iterator[Path]:
        """In DFS order, at any cost, with no index: all, or those that follow (or precede) a route."""
        return search(self.passages, meter, after, backwards)

    def count(self) -> Count:
        """The exact count if the budget allows, and otherwise a lower bound."""
        with suppress(OverBudgetError):
            self.exact_count()
        if not self.known.exact:
            with self.meter.reporting_time():
                list(self.bounds())
        return self.known

    @property
    def can_estimate(self) -> bool:
        """Is an estimate wanted and possible? A sampled search cannot follow lengths or costs."""
        is_planned = isinstance(self._results.get("chain"), Chain)
        is_by_cells = not self.filter.limits_moves and not self.filter.cheapest
        return self.seed is not None and is_planned and is_by_cells and not self.known.exact

    @property
    def estimate(self) -> Estimate | None:
        """The latest, if the count is not exact and the estimate can be trusted."""
        estimate = self.estimator.estimate if self.can_estimate and "estimator" in vars(self) else None
        if estimate is None or estimate.high < self.known.value:
            return None
        return Estimate(*(max(figure, self.known.value) for figure in estimate))

    @cached_property
    def estimator(self) -> "Estimator":
        from mazescope.routes.estimate.estimator import Estimator

        return Estimator(self._chain().plans, self.seed or 0, self.meter)

    def estimates(self) -> Iterator[Estimate | None]:
        """The estimate after each further run, until it is tight or the budget is spent."""
        with suppress(OverBudgetError):
            while self.can_estimate and not self.estimator.is_finished:
                self.estimator.refine()
                yield self.estimate

    def first_estimate(self) -> Estimate | None:
        """Sample only until there is an estimate, or it is clear that none will come soon."""
        if self.estimate is None:
            for estimate in self.estimates():
                if estimate or self.estimator.rounds >= _MOST_FIRST_ROUNDS:
                    break
        return self.estimate

    def seconds_to_count(self) -> float:
        """Very roughly how long the exact count will take. Finding out plans it, which an estimate needs."""
        try:
            if self.known.exact or self._counts_by_index():
                return 0
            return sum(plan.work for plan in set(self._chain().plans)) / _WORK_PER_SECOND
        except OverBudgetError:
            return inf

    def index(self) -> Index:
        if self.too_wide:
            raise copy(self.too_wide)
        index = self._cached("index", self._index)
        self.learn(Count(index.count, exact=True))
        return index

    def tree_index(self) -> TreeIndex:
        """An index of just these routes, where `index` may give a part of another."""
        index = self.index()
        if isinstance(index, ViaIndex):
            return index.restricted
        assert isinstance(index, TreeIndex)
        return index

    @cached_property
    def uncounted_tree(self) -> UncountedTree:
        return UncountedPassages(self.passages, self.meter)

    def tree(self) -> PrefixTree:
        """The index if the budget allows moving about in one, and otherwise a tree without counts."""
        try:
            index = self.tree_index()
        except OverBudgetError:
            return self.uncounted_tree
        return index if self._has_room_to_browse else self.uncounted_tree

    @cached_property
    def _has_room_to_browse(self) -> bool:
        return self.tree_index().bytes_to_browse <= self.meter.budget.megabytes * 2**20

    def includes(self, path: Path) -> bool:
        """Is this path one of the routes? Only `cheapest` needs an index to tell."""
        return self._is_route(path) and (not self.filter.cheapest or self.index().place_of(path) is not None)

    def _is_route(self, path: Path) -> bool:
        passages = self.passages
        if not path or path[-1] not in passages.goals or len(set(path)) < len(path):
            return False
        return passages.runs_along(path)[1] == len(path) and passages.allows(path)

    def lengths(self) -> dict[int, int]:
        if self.is_indexed or self._counts_by_index():
            return self.index().lengths()
        # Limits on moves are far cheaper to apply afterwards than to build into a diagram.
        from mazescope.routes.diagram.lengths import lengths_of

        if self.too_wide and not self.known.exact:
            raise copy(self.too_wide)
        lengths = lengths_of(self._diagram(), self._chain().moves(), self.meter)
        return {moves: count for moves, count in lengths.items() if self.filter.allows_moves(moves)}

    @cached_property
    def cheapest(self) -> Index:
        """The least-cost routes among these, if the filter is not hard."""
        return CheapestIndex(self.passages, self.meter)

    def _counts_by_index(self) -> bool:
        return self.filter.cheapest or self._whole_index() is not None or self.passages.starts_on_goal

    def _whole_index(self) -> TreeIndex | None:
        if self._whole is None:
            return None
        tree = self._whole.tree_index() if self.filter.cheapest else self._whole.tree()
        return tree if isinstance(tree, TreeIndex) else None

    def _count(self) -> int:
        if self._counts_by_index():
            return self.index().count
        # A maze with few junctions or none takes one pass over its corridors, however long they are.
        is_simple = self.passages.junctions.count(1) <= _FEW_JUNCTIONS
        with self.meter.uncharged() if is_simple else nullcontext():
            return filtered_count(self._chain(), self.meter)

    def _chain(self) -> Chain:
        return self._cached(
            "chain", lambda: Chain(self.passages, self.meter, ordering=self._ordering), share=1
        )

    def _diagram(self) -> "Diagram":
        from mazescope.routes.diagram.decision_diagram import diagram_of

        return self._cached("diagram", lambda: diagram_of(self._chain(), self.meter), share=1)

    def _index(self) -> Index:
        if whole := self._whole_index():
            node = whole.find(self.filter.via)
            return ViaIndex(whole, node) if node else self._empty_index()
        return self._own_index()

    def _empty_index(self) -> Index:
        return TrivialIndex(self.passages, self.meter)

    def _own_index(self) -> Index:
        if self.passages.starts_on_goal:
            return TrivialIndex(self.passages, self.meter)
        if self.filter.cheapest and not self.filter.is_hard:
            return CheapestIndex(self.passages, self.meter)
        from mazescope.routes.index.full_index import FullIndex, filtered

        diagram = filtered(self._diagram(), self._chain(), self.meter)
        return (
            FullIndex(self._chain(), diagram, self.meter)
            if diagram
            else TrivialIndex(self.passages, self.meter)
        )

    def _error_class(self, error: OverBudgetError) -> type[OverBudgetError]:
        return TooLargeError if self._is_narrow() else type(error)

    def _is_narrow(self) -> bool:
        chain = self._results.get("chain")
        if isinstance(chain, Chain):
            return all(plan.slots <= _NARROW for plan in chain.plans)
        if min(self.maze.rows, self.maze.columns) <= _NARROW:
            return True
        return self.is_reduced and self.passages.loops() <= _NARROW

    def _cached(self, name: str, work: Callable[[], Result], share: float = _EXACT_SHARE) -> Result:
        if name not in self._results:
            was_building, self._is_building = self._is_building, True
            try:
                with self.meter.at_most(share):
                    self._results[name] = work()
            except OverBudgetError as error:
                # A new error, since the old one's traceback would keep all the work in memory.
                self._results[name] = self._error_class(error)(error.cause)
            finally:
                self._is_building = was_building
        result: Result = self._results[name]
        if isinstance(result, OverBudgetError):
            raise copy(result)
        return result
