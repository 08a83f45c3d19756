"""The messages between RouteClient and its two child processes."""

from enum import Enum, auto
from typing import Any, NamedTuple

from mazescope.routes.budget import OverBudgetError
from mazescope.routes.graph.passages import Path
from mazescope.routes.query import DEFAULT_QUERY, Count, Estimate, Filter, Query
from mazescope.routes.service.questions import Question
from mazescope.routes.service.results import SentRoute


class Role(Enum):
    DFS = auto()
    INDEX = auto()


class PlacedPath(NamedTuple):
    """A route, and its place in the list from 0."""

    place: int
    path: Path


class Asked(NamedTuple):
    """The serial number rises with each new question of the same class."""

    question: Question[Any]
    serial: int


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
    questions: tuple[Asked, ...] = ()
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
    route: SentRoute


class RowRefusal(NamedTuple):
    query: Query
    place: int
    why: str


class CountReply(NamedTuple):
    filter: Filter
    routes: Count
    estimate: Estimate | None = None


class IndexReply(NamedTuple):
    filter: Filter
    too_wide: OverBudgetError | None
    """Why there will be no index, or None now that there is one."""


class Answer(NamedTuple):
    kind: type[Question[Any]]
    serial: int
    value: Any = None
    is_last: bool = True
    refusal: str | None = None


class ProgressReply(NamedTuple):
    share: float | None


Reply = RowReply | RowRefusal | CountReply | IndexReply | Answer | ProgressReply
