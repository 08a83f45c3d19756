"""The messages between RouteClient and its two child processes."""

from array import array
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from mazescope.maze import Maze, Route
from mazescope.routes.graph.passages import Path
from mazescope.routes.query import DEFAULT_QUERY, Count, Filter, Query

_LONG = 2000


class Role(Enum):
    DFS = auto()
    INDEX = auto()


class PlacedPath(NamedTuple):
    """A route, and its place in the list from 0."""

    place: int
    path: Path


class Request(NamedTuple):
    """All that the client lacks from one child. Each request replaces the one before."""

    query: Query = DEFAULT_QUERY
    rows: tuple[int, ...] = ()
    """The most urgent first."""
    focus: int = 0
    anchor: PlacedPath | None = None
    """A known row to walk from."""
    is_far: bool = False
    """No known row is within a short walk of the first of `rows`."""
    summaries: tuple[str, ...] = ()
    """Which of `heat` and `lengths` to compute."""
    revision: int = 0
    """Rises whenever the user asks for something else."""

    def is_part_of(self, earlier: "Request") -> bool:
        """Is this only the earlier request less some answered parts? Then the child need not be told."""
        return (
            self.revision == earlier.revision
            and set(self.rows) <= set(earlier.rows)
            # The other child may have found all the rows, or one to walk from.
            and (bool(self.rows), self.is_far) == (bool(earlier.rows), earlier.is_far)
        )


class RowReply(NamedTuple):
    query: Query
    place: int
    number: int
    path: Path
    cost: float


class CountReply(NamedTuple):
    filter: Filter
    routes: Count


class SummaryReply(NamedTuple):
    filter: Filter
    name: str
    value: Any


class TooWideReply(NamedTuple):
    filter: Filter
    why: str


class Refusal(NamedTuple):
    query: Query
    what: str
    """`row`, which has a place, or `heat` or `lengths`."""
    place: int
    why: str


class ProgressReply(NamedTuple):
    share: float | None


Reply = RowReply | CountReply | SummaryReply | TooWideReply | Refusal | ProgressReply


def row_reply(query: Query, place: int, number: int, route: Route) -> RowReply:
    return RowReply(query, place, number, array("i", route.path), route.cost)


def route_of(maze: Maze, row: RowReply) -> Route:
    """Unpack a row's route without a pass over its cells."""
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
