"""The immutable, validated maze."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property

from mazescope.maze.errors import MazeError
from mazescope.maze.fields import MazeFields, Position
from mazescope.maze.formatting import place
from mazescope.maze.grid import Grid
from mazescope.maze.rules.fitting import check_rules, lettered
from mazescope.maze.state_space import StateSpace
from mazescope.maze.text import drawn
from mazescope.maze.tiles import EAST_WALL, SOUTH_WALL, TILES, WALL

MOST_CELLS = 30_000_000
_UNLESS_WALL = bytes(0 if tile == WALL else 255 for tile in range(256))


@dataclass(frozen=True, repr=False)
class Maze(MazeFields):
    """An immutable grid of cells with a start and one or more goals. `str(maze)` draws it.

    Two mazes are equal when they mean the same, however their files spelled them.
    """

    def __post_init__(self) -> None:
        size = self.rows * self.columns
        layers = (self.tiles, self.costs, self.walls, self.symbols, self.letters)
        if size < 1 or any(layer is not None and len(layer) != size for layer in layers):
            raise MazeError(f"the cells do not fill {self.rows} rows of {self.columns}")
        if self.tiles.translate(None, TILES):
            raise MazeError(f"a cell must be one of {TILES.decode()}")
        # Normalise the fields, so that equal mazes compare and hash alike.
        tiles, letters = lettered(self)
        vars(self).update(
            tiles=tiles,
            letters=letters,
            start=self._open_cell("start", self.start),
            goals=tuple(sorted({self._open_cell("goal", goal) for goal in self.goals})),
            costs=_normal_costs(self.costs, self.tiles),
            walls=_closed_border(self.walls, self.columns),
        )
        if not self.goals and not (self.rules.keys and letters and letters != letters.upper()):
            raise MazeError("a maze needs a goal, or a key" if self.rules.keys else "a maze needs a goal")
        if self.rules:
            check_rules(self)

    def _open_cell(self, role: str, position: Position) -> Position:
        if not self.holds(position):
            raise MazeError(
                f"the {role} {place(position)} is outside the maze, "
                f"whose cells run from 0,0 to {self.rows - 1},{self.columns - 1}"
            )
        if self.tiles[self.cell(position)] == WALL:
            raise MazeError(f"the {role} {place(position)} is a wall")
        return int(position[0]), int(position[1])

    @cached_property
    def grid(self) -> Grid:
        return Grid(self)

    def with_ends(self, start: Position, goals: tuple[Position, ...]) -> "Maze":
        """Quicker than `replace` on a large maze, since the exits need not be derived again."""
        moved = replace(self, start=start, goals=goals, symbols=None)
        if not self.rules:  # a rule may give the ends heights
            vars(moved)["grid"] = Grid(moved, self.grid.exits)
        return moved

    @cached_property
    def space(self) -> StateSpace:
        """Right under any rules or none, but slower than the grid."""
        return StateSpace(self, self.grid)

    @cached_property
    def problem(self) -> Grid | StateSpace:
        """What a search goes over: the grid, unless a rule needs states."""
        return self.space if self.rules.beyond_the_grid else self.grid

    def __getstate__(self) -> dict[str, object]:
        # The grid is quicker to derive again than to send to a child process.
        return {item.name: getattr(self, item.name) for item in fields(self)}

    def __str__(self) -> str:
        return drawn(self)

    def __repr__(self) -> str:
        goals = ", ".join(map(str, self.goals)) or "the last key"
        rules = f" under {self.rules}" if self.rules else ""
        return f"<Maze {self.rows}x{self.columns} from {self.start} to {goals}{rules}>"


def _normal_costs(costs: Sequence[int] | None, tiles: bytes) -> Sequence[int] | None:
    """Bytes where the costs fit in them, with 1 for every wall; None if that leaves nothing but 1s."""
    if costs is None:
        return None
    if isinstance(costs, bytes):  # whole-layer arithmetic, so that editing a huge maze stays quick
        if WALL in tiles:
            floors, ones = int.from_bytes(tiles.translate(_UNLESS_WALL)), int.from_bytes(b"\1" * len(costs))
            costs = (int.from_bytes(costs) & floors | ones & ~floors).to_bytes(len(costs))
        if 0 not in costs:
            return costs if costs.strip(b"\1") else None
    costs = [1 if tile == WALL else int(cost) for cost, tile in zip(costs, tiles, strict=True)]
    if min(costs) < 1:
        raise MazeError("a cell must cost at least 1")
    if (highest := max(costs)) == 1:
        return None
    return bytes(costs) if highest < 256 else tuple(costs)


def _closed_border(walls: bytes | None, columns: int) -> bytes | None:
    if walls is None:
        return None
    closed = bytearray(walls)
    closed[columns - 1 :: columns] = bytes(sides | EAST_WALL for sides in closed[columns - 1 :: columns])
    closed[-columns:] = bytes(sides | SOUTH_WALL for sides in closed[-columns:])
    return bytes(closed)
