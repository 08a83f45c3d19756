"""What the explorer can ask about the routes. Each question is one class, which also works out its answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from mazescope.maze import Maze, Route
from mazescope.maze.formatting import shortened
from mazescope.routes.budget import OverBudgetError
from mazescope.routes.errors import needs_index, no_such_route
from mazescope.routes.graph.passages import Path
from mazescope.routes.index.heat import Traffic
from mazescope.routes.index.route_index import TreeIndex
from mazescope.routes.listing.dfs_routes import SHORT_WALK
from mazescope.routes.query import DEFAULT_QUERY, EVERY_ROUTE, Query
from mazescope.routes.service.results import Extremes, Located, RouteVia, SentRoute, UsedCells
from mazescope.routes.tree.forks import ForksAlong

if TYPE_CHECKING:  # only the children need it, and the first frame should not wait for it
    from mazescope.routes.service.queried_routes import QueriedRoutes

Value = TypeVar("Value")

_SUMMARY_SHARE = 0.25  # of the time for one question


class Urgency(Enum):
    """What a question is for. Each worker fits these in among its rows and counts."""

    TREE = auto()
    CHOICE = auto()
    DETAIL = auto()
    BACKGROUND = auto()


class Question(ABC, Generic[Value]):
    """The client keeps one question of each class open. A path in one begins at the start."""

    URGENCY: ClassVar[Urgency]
    NEEDS_INDEX: ClassVar[bool] = True
    """If not, the DFS worker answers too, for as long as the index is not ready."""
    KEEPS_OLD_ANSWER: ClassVar[bool] = True
    """Does the answer to an earlier question of the class stay until the next arrives?"""

    def __eq__(self, other: object) -> bool:
        """Written once here, since generating it for each class would hold up the first frame."""
        return type(other) is type(self) and vars(other) == vars(self)

    @staticmethod
    def depends_on(query: Query) -> object:
        """The part of the query that the answer holds for."""
        return query.filter

    @abstractmethod
    def answer(self, queried: "QueriedRoutes") -> object:
        """Runs in a child. None means that it has nothing to say, and a MazeError is a refusal."""

    @staticmethod
    def received(answer: Any, maze: Maze) -> Value:
        """Runs in the explorer, on what `answer` returned. A route travels without its maze."""
        value: Value = answer
        return value


@dataclass(eq=False, repr=False)
class PathQuestion(Question[Value]):
    """A question about the routes that begin with `path`, whatever branch the list is narrowed to."""

    path: tuple[int, ...]

    @staticmethod
    def depends_on(query: Query) -> object:
        return query.filter.without_via


@dataclass(eq=False, repr=False)
class ForksQuestion(PathQuestion[ForksAlong]):
    """The last forks along the path, and the ways on from its end."""

    URGENCY = Urgency.TREE
    NEEDS_INDEX = False

    levels: int = 0
    with_dead_ends: bool = False

    def answer(self, queried: "QueriedRoutes") -> ForksAlong | None:
        with needs_index("the tree of choices"):
            return next(self.better_answers(queried), None)

    def better_answers(self, queried: "QueriedRoutes") -> Iterator[ForksAlong]:
        """The first answer, and then one more for each branch that is counted or estimated."""
        from mazescope.routes.tree.choice_tree import ChoiceTree

        tree = ChoiceTree(queried.whole, queried.unfiltered, queried.tree())
        return tree.forks_along(self.path, self.levels, self.with_dead_ends)


@dataclass(eq=False, repr=False)
class RouteViaQuestion(PathQuestion[RouteVia[Route]]):
    """The first route that begins with the path, or the one so many `later` than a whole route."""

    URGENCY = Urgency.CHOICE
    NEEDS_INDEX = False

    later: int = 0

    def answer(self, queried: "QueriedRoutes") -> RouteVia[SentRoute]:
        with needs_index("finding a route"):
            return self._later_route(queried) if self.later else self._first_route(queried)

    def _first_route(self, queried: "QueriedRoutes") -> RouteVia[SentRoute]:
        tree, whole = queried.tree(), queried.whole
        node = tree.find(self.path)
        if node is None:
            return RouteVia(self.path)
        if isinstance(tree, TreeIndex):
            route: Path | None = next(tree.paths(node.place or 0))
        elif whole.filter.cheapest:
            route = None
        else:
            route = next(whole.narrowed(self.path).search(queried.meter), None)
        if route is None:
            return RouteVia(self.path)
        place = node.place if node.place is not None else queried.dfs_place(whole, route)
        number = queried.number_of(route) if whole.filter or place is None else place + 1
        return RouteVia(self.path, queried.sent(route), number, place)

    def _later_route(self, queried: "QueriedRoutes") -> RouteVia[SentRoute]:
        onward = queried.whole.search(queried.meter, self.path, backwards=self.later < 0)
        routes = [self.path, *islice(onward, abs(self.later))]
        return RouteVia(self.path, queried.sent(routes[-1]), later=self.later)

    @staticmethod
    def received(answer: Any, maze: Maze) -> RouteVia[Route]:
        path, route, *numbers = answer
        return RouteVia(path, route and route.route(maze), *numbers)


class UsedCellsQuestion(PathQuestion[UsedCells]):
    """The cells that the routes which begin with the path use."""

    URGENCY = Urgency.BACKGROUND

    def answer(self, queried: "QueriedRoutes") -> UsedCells:
        import numpy as np

        tree = queried.tree()
        cells = np.zeros(len(queried.maze.tiles), bool)
        if node := tree.find(self.path):
            for junction, run in queried.meter.watch(tree.used_runs(node)):
                cells[junction] = True
                cells[np.asarray(run)] = True
            if cells.any() or tree.is_route(node):
                cells[list(node.path())] = True
        is_plain = not (queried.whole.filter.is_hard or queried.maze.grid.one_way or queried.maze.rules)
        return UsedCells(self.path, cells, isinstance(tree, TreeIndex) or is_plain)


@dataclass(eq=False, repr=False)
class LocationQuestion(Question[Located]):
    """A route's number, and its place in the list."""

    URGENCY = Urgency.DETAIL
    NEEDS_INDEX = KEEPS_OLD_ANSWER = False

    route: Path

    @staticmethod
    def depends_on(query: Query) -> object:
        return query

    def answer(self, queried: "QueriedRoutes") -> Located | None:
        number = queried.number_of(self.route) if queried.unfiltered.includes(self.route) else None
        if number is None and not queried.may_index:
            return None
        is_listed, place = False, None
        with suppress(OverBudgetError):
            is_listed = queried.routes.includes(self.route)
            if is_listed and number and queried.query == DEFAULT_QUERY:
                place = number - 1
            elif is_listed:
                place = queried.listing.place_of(self.route, SHORT_WALK, queried.may_index)
        return Located(number, place, is_listed)


class ExtremesQuestion(Question[Extremes[Route]]):
    """The fewest and the most moves of the listed routes."""

    URGENCY = Urgency.BACKGROUND

    def answer(self, queried: "QueriedRoutes") -> Extremes[SentRoute]:
        tree, filter = queried.whole.tree(), queried.whole.filter
        node = tree.find(queried.query.filter.via or [tree.root.end])
        if node is None:
            return Extremes()
        most = tree.most_moves(node) if isinstance(tree, TreeIndex) else None
        if (
            filter.is_hard
            or filter.cheapest
            or (isinstance(tree, TreeIndex) and queried.maze.rules.changing_the_routes)
        ):
            shortest = tree.shortest(node) if isinstance(tree, TreeIndex) else None
        else:
            shortest = queried.whole.uncounted_tree.shortest(node)  # a plain search is faster than the index
        return Extremes() if shortest is None else Extremes(queried.sent(shortest), len(shortest) - 1, most)

    @staticmethod
    def received(answer: Any, maze: Maze) -> Extremes[Route]:
        shortest, *moves = answer
        return Extremes(shortest and shortest.route(maze), *moves)


class HeatQuestion(Question[Traffic]):
    """The share of the listed routes that pass each cell and make each move."""

    URGENCY = Urgency.DETAIL

    def answer(self, queried: "QueriedRoutes") -> Traffic:
        with needs_index("a heat map"):
            return queried.routes.index().traffic()


class LengthsQuestion(Question[dict[int, int]]):
    """How many of the listed routes have each number of moves."""

    URGENCY = Urgency.DETAIL

    def answer(self, queried: "QueriedRoutes") -> dict[int, int]:
        with needs_index("counting by length"):
            return queried.routes.lengths()


class SpreadQuestion(Question[dict[int, int]]):
    """The lengths, for the summary. Nobody has asked for it, so where it is out of reach it is just empty."""

    URGENCY = Urgency.BACKGROUND

    def answer(self, queried: "QueriedRoutes") -> dict[int, int]:
        if queried.is_quick_to_sum_up():
            with suppress(OverBudgetError), queried.meter.at_most(_SUMMARY_SHARE):
                return queried.routes.lengths()
        return {}


class CommonCellsQuestion(Question[int]):
    """How many cells are on every listed route, for the summary. 0 where that is out of reach."""

    URGENCY = Urgency.BACKGROUND

    def answer(self, queried: "QueriedRoutes") -> int:
        if queried.is_quick_to_sum_up():
            with suppress(OverBudgetError), queried.meter.at_most(_SUMMARY_SHARE):
                return int((queried.routes.index().heat() == 1).sum())
        return 0


class NumberingQuestion(Question[Value]):
    """A question about the DFS order of the whole maze, whatever the list shows."""

    KEEPS_OLD_ANSWER = False

    @staticmethod
    def depends_on(query: Query) -> object:
        return None


@dataclass(eq=False, repr=False)
class NumberQuestion(NumberingQuestion[int]):
    """A route's number, or 0 if that is out of reach."""

    URGENCY = Urgency.DETAIL

    route: Path

    def answer(self, queried: "QueriedRoutes") -> int:
        with suppress(OverBudgetError):
            return queried.number_of(self.route) or 0
        return 0


@dataclass(eq=False, repr=False)
class NumberedRouteQuestion(NumberingQuestion[Route]):
    """The route of that number."""

    URGENCY = Urgency.CHOICE

    number: int

    def answer(self, queried: "QueriedRoutes") -> SentRoute:
        if path := queried.route_numbered(self.number):
            return queried.sent(path)
        raise no_such_route(
            f"solution {shortened(self.number, 27)}", queried.unfiltered.known.value, EVERY_ROUTE
        )

    @staticmethod
    def received(answer: Any, maze: Maze) -> Route:
        route: Route = answer.route(maze)
        return route
