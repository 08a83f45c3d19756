"""What the catalogue and its two child processes say to each other."""

from array import array
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from mazescope.maze import Maze, Route
from mazescope.routes.graph.passages import Path
from mazescope.routes.index.heat import Heat
from mazescope.routes.query import DEFAULT_QUERY, Count, Filter, Query

_LONG = 2000


class Role(Enum):
    WALKER = auto()
    INDEXER = auto()


class Placed(NamedTuple):
    """A route, and its place in the list from 0."""

    place: int
    path: Path


class Wish(NamedTuple):
    """All that the catalogue lacks from one child. Each wish replaces the one before."""

    query: Query = DEFAULT_QUERY
    rows: tuple[int, ...] = ()
    """The most urgent first."""
    focus: int = 0
    anchor: Placed | None = None
    """A known row to walk from."""
    is_far: bool = False
    """No known row is within a short walk of the first of `rows`."""
    heat: bool = False
    lengths: bool = False
    edition: int = 0
    """Rises whenever the user asks for something else."""

    def is_part_of(self, earlier: "Wish") -> bool:
        """Is this only the earlier wish with some of it granted? Then the child need not be told."""
        return (
            self.edition == earlier.edition
            and set(self.rows) <= set(earlier.rows)
            # The other child may have found all the rows, or one to walk from.
            and (bool(self.rows), self.is_far) == (bool(earlier.rows), earlier.is_far)
        )


class Found(NamedTuple):
    query: Query
    place: int
    number: int
    path: Path
    cost: float


class Counted(NamedTuple):
    filter: Filter
    routes: Count


class Heated(NamedTuple):
    filter: Filter
    heat: Heat


class Measured(NamedTuple):
    filter: Filter
    lengths: dict[int, int]


class TooWide(NamedTuple):
    filter: Filter
    why: str


class Refused(NamedTuple):
    query: Query
    what: str
    """`row`, which has a place, or `heat` or `lengths`."""
    place: int
    why: str


class Progressed(NamedTuple):
    share: float | None


Reply = Found | Counted | Heated | Measured | TooWide | Refused | Progressed


def found(query: Query, place: int, number: int, route: Route) -> Found:
    return Found(query, place, number, array("i", route.path), route.cost)


def route_of(maze: Maze, row: Found) -> Route:
    """The route, with its cost already known, in a time that hardly depends on its length."""
    route = (PackedRoute if len(row.path) > _LONG else Route)(maze, row.path)
    vars(route)["cost"] = row.cost
    return route


@dataclass(frozen=True, repr=False, eq=False)
class PackedRoute(Route):
    """A route whose path stays an array: a tuple of it would take ten times the memory, and a whole frame."""

    def __post_init__(self) -> None:
        pass

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Route):
            return NotImplemented
        path = other.path if isinstance(other, PackedRoute) else array("i", other.path)
        return self.path == path and self.maze == other.maze

    def __hash__(self) -> int:
        return hash((self.maze, tuple(self.path)))
