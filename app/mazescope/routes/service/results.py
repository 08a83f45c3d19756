"""The answers that the explorer reads from RouteClient. Paths are flat cells."""

from array import array
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from mazescope.maze import Maze, Route
from mazescope.routes.graph.passages import Path

if TYPE_CHECKING:
    from numpy import bool_
    from numpy.typing import NDArray

AnyRoute = TypeVar("AnyRoute")
"""A Route, except on its way from a child, when it travels without its maze."""

_LONG = 2000


class NumberedRoute(NamedTuple):
    number: int
    """From 1, within the filter and order; in random order, the route's number in DFS order."""
    route: Route

    @property
    def turns(self) -> int:
        return self.route.turns if isinstance(self.route, PackedRoute) else _turns(self.route)


class RouteVia(NamedTuple, Generic[AnyRoute]):
    path: tuple[int, ...]
    route: AnyRoute | None = None
    """The first route in DFS order that passes the filter, but for its `via`, and begins with `path`."""
    number: int | None = None
    """Its DFS number in the whole maze, from 1."""
    place: int | None = None
    """Its place, from 0, in the DFS list of that filter."""
    later: int = 0
    """If not 0, `path` is a whole route, and `route` is the one so many after it, or the last there is."""


class UsedCells(NamedTuple):
    path: tuple[int, ...]
    cells: "NDArray[bool_]"
    """For each cell of the maze: does some route that begins with `path` use it?"""
    is_exact: bool
    """If not, some of the cells may be used by none."""


class Located(NamedTuple):
    number: int | None
    """Its DFS number in the whole maze, from 1."""
    place: int | None
    """Its place, from 0, in the list as it is filtered and ordered."""
    is_listed: bool


class Extremes(NamedTuple, Generic[AnyRoute]):
    shortest: AnyRoute | None = None
    fewest_moves: int | None = None
    most_moves: int | None = None


def parting_index(route: Route, other: Route) -> int:
    """The index of the first cell in which two different routes differ. Fast at any length."""
    import numpy as np

    length = min(len(route.path), len(other.path))
    return int((np.asarray(route.path[:length]) != np.asarray(other.path[:length])).argmax())


def shared_cells(route: Route, other: Route) -> int:
    import numpy as np

    return int(np.isin(np.asarray(route.path), np.asarray(other.path)).sum())


def _turns(route: Route) -> int:
    import numpy as np

    rows, columns = np.divmod(np.asarray(route.path), route.maze.columns)
    directions = 3 * np.diff(rows) + np.diff(columns)
    return int(np.count_nonzero(np.diff(directions)))


class SentRoute(NamedTuple):
    """A route without its maze, and with the figures that would take a pass over a long one."""

    path: Path
    cost: float
    turns: int | None

    @classmethod
    def of(cls, route: Route) -> "SentRoute":
        if len(route.path) <= _LONG:
            return cls(route.path, route.cost, None)
        packed = PackedRoute(route.maze, array("i", route.path))
        return cls(packed.path, route.cost, _turns(packed))

    def route(self, maze: Maze) -> Route:
        route = Route(maze, self.path) if self.turns is None else PackedRoute(maze, self.path, self.turns)
        vars(route)["cost"] = self.cost
        return route


@dataclass(frozen=True, repr=False, eq=False)
class PackedRoute(Route):
    """A route whose path stays an array: a tuple of it would take ten times the memory, and a whole frame."""

    turns: int = 0

    def __post_init__(self) -> None:
        pass

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Route):
            return NotImplemented
        if len(self.path) != len(other.path):
            return False
        path = other.path if isinstance(other, PackedRoute) else array("i", other.path)
        return self.path == path and self.maze == other.maze

    def __hash__(self) -> int:
        return hash((self.maze, tuple(self.path)))
