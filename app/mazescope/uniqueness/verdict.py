"""What `check` finds."""

from dataclasses import dataclass, field
from enum import StrEnum

from mazescope.maze import Maze, Route
from mazescope.routes import Count
from mazescope.uniqueness.walls import Wall


class Finding(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    UNSOLVABLE = "unsolvable"


@dataclass(frozen=True)
class Verdict:
    kind: Finding
    headline: str
    details: tuple[str, ...]
    routes: tuple[Route, ...]
    """None, the only one, or a shortest one and another."""
    count: Count
    reachable: bytes = field(default=b"", repr=False)
    """When unsolvable, 1 for each cell that the start reaches."""
    walls: tuple[Wall, ...] = ()
    """What the fix adds (when there are several routes) or removes (when there is none)."""
    fix: Maze | None = None
    """The maze after that, or None if walls cannot do it. A unique maze is its own fix."""
    dead_ends: int | None = None
    """When unique, the cells with one way out, other than the start and the goals."""
    junctions: int | None = None
    """When unique, the cells with three ways out or four."""

    @property
    def changes(self) -> tuple[int, ...]:
        """The cells that the fix walls up or opens, or the rooms beside each thin wall that it changes."""
        return tuple(sorted({cell for wall in self.walls for cell in wall}))
