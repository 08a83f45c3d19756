"""What the tree of choices says about a path. Cells are flat indexes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from mazescope.routes.query import NO_ROUTE, Count, Estimate


@dataclass(frozen=True)
class Branch:
    """The routes that go one way at a fork."""

    cells: tuple[int, ...]
    """The cells that it adds, up to its next fork, a goal or a dead end."""
    count: Count = NO_ROUTE
    """If not exact, a value of 1 or more means "some, not counted", and 0 that even this is not known."""
    first: int | None = None
    """The DFS number, from 1, of its first route in the whole maze. None if unknown or there is none."""
    place: int | None = None
    """That route's place, from 0, in the filtered DFS list."""
    fewest: int | None = None
    """The fewest moves of its routes, from the start."""
    estimate: Estimate | None = None
    is_route: bool = field(default=False, compare=False)
    """Does its one route end with its cells?"""


class Fork(NamedTuple):
    length: int
    """How many cells precede the choice."""
    branches: tuple[Branch, ...]
    """In DFS order."""


class ForksAlong(NamedTuple):
    path: tuple[int, ...]
    hidden: int
    """How many earlier forks were left out."""
    forks: tuple[Fork, ...]
    """The last few along the path, then the next one at or beyond its end, if there is one."""
    ways: tuple[Branch, ...]
    """One for each open neighbour of the path's last cell that is not on the path."""
    ahead: tuple[int, ...] = ()
    """The forced moves from the path's end to the next fork, goal or dead end."""
    with_dead_ends: bool = False
