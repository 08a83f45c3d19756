"""What a maze stores. `Maze` adds the checks, the grid and the text, each of which reads these fields."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from mazescope.maze.rules.statement import NO_RULES, Rules

Position = tuple[int, int]
"""A cell as users name it: row and column, from 0 at the top left."""


@dataclass(frozen=True, repr=False)
class MazeFields:
    rows: int
    columns: int
    tiles: bytes
    """One byte a cell in reading order, from `tiles.TILES`."""
    start: Position
    goals: tuple[Position, ...]
    """There may be none under `keys`, and then a route ends on taking the last key."""
    costs: Sequence[int] | None = None
    """The cost of entering each cell, from 1. None when all cost 1."""
    walls: bytes | None = None
    """In a thin-wall maze, each room's EAST_WALL and SOUTH_WALL bits. None in a block maze."""
    diagonal: bool = False
    two_way: bool = False
    """Ignore the one-way arrows."""
    symbols: str | None = field(default=None, compare=False)
    """The file's own character for each cell, where it had one a cell."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """What was assumed in reading it from a file."""
    rules: Rules = NO_RULES
    letters: bytes | None = None
    """Each cell's key, door, portal or height, or 0. They mean something only under such a rule."""

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, self.columns

    @property
    def has_costs(self) -> bool:
        """May a route with more moves cost less?"""
        return bool(self.costs or self.diagonal or self.rules.turn)

    def holds(self, position: Position) -> bool:
        return 0 <= position[0] < self.rows and 0 <= position[1] < self.columns

    def cell(self, position: Position) -> int:
        return position[0] * self.columns + position[1]

    def position(self, cell: int) -> Position:
        return divmod(cell, self.columns)
