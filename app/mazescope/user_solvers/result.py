"""The result of running a user's solver."""

from array import array
from dataclasses import dataclass
from enum import StrEnum

from mazescope.maze import Maze, Route


class Outcome(StrEnum):
    SHORTEST = "shortest"
    LONGER = "longer"  # a valid route, but not a shortest one
    INVALID = "invalid"  # what it returned is not a route
    MISSED = "missed"  # it returned None although a route exists
    NONE = "none"  # it rightly returned None
    CRASHED = "crashed"
    TIMEOUT = "timeout"


@dataclass(frozen=True, kw_only=True)
class Judgement:
    outcome: Outcome
    sentence: str
    path: tuple[int, ...] = ()
    """The cells that it returned, up to the first that is outside the maze."""
    route: Route | None = None
    """The same, if they are a valid route."""
    fault: int | None = None
    """The cell where the path first goes wrong."""
    line: int | None = None
    """The source line of a crash or a time-out."""

    @property
    def wrong(self) -> bool:
        """A longer route is not wrong: depth-first search promises no better."""
        return self.outcome not in (Outcome.SHORTEST, Outcome.LONGER, Outcome.NONE)


@dataclass(frozen=True, kw_only=True)
class Accesses:
    """Step `n` is `kinds[n]` (READ or WRITE) of `cells[n]`, from source line `lines[n]`."""

    kinds: "array[int]"
    cells: "array[int]"
    lines: "array[int]"
    truncated: bool
    """There were more steps than could be kept."""
    expanded: int
    """How many different open cells it read, also past the last step kept."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Trace(Accesses, Judgement):
    source: str
    maze: Maze
    """The block maze that the solver got, whose only goal is `end`."""
    output: str
    """The end of its output, without control characters."""

    def __repr__(self) -> str:
        return f"<Trace of {len(self.kinds)} steps: {self.sentence}>"
