"""The settings that determine a generated maze."""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from mazescope.generators.registry import GENERATORS
from mazescope.generators.room_grid import Events, RoomGrid
from mazescope.generators.seeded_random import Rng
from mazescope.generators.shape import Shape
from mazescope.maze import Maze, MazeError
from mazescope.maze.blocks import block_position
from mazescope.maze.formatting import counted, grouped, shortened
from mazescope.maze.maze import MOST_CELLS
from mazescope.maze.tiles import FLOOR

_PROGRESS_INTERVAL = 1 << 17


@dataclass(frozen=True)
class Plan:
    """`rows` by `columns` rooms, as a block maze. A rectangle runs from its top left to its bottom right."""

    rows: int
    columns: int
    generator: str = "backtracker"
    loops: int = 0
    """How many walls to open once the maze is perfect."""
    seed: int = 0
    shape: Shape | None = None
    """Of these rows and columns. It has ends of its own."""

    def __post_init__(self) -> None:
        _check_size(self.rows, self.columns)
        if self.generator not in GENERATORS:
            raise MazeError(
                f"there is no generator called '{self.generator}'; choose from {', '.join(GENERATORS)}"
            )
        if self.shape and not GENERATORS[self.generator].fills_shapes:
            able = ", ".join(name for name, each in GENERATORS.items() if each.fills_shapes)
            raise MazeError(f"{self.generator} fills only rectangles; for a shape, choose from {able}")
        spare = (
            self.shape.inner_walls - self._rooms + 1 if self.shape else (self.rows - 1) * (self.columns - 1)
        )
        if not 0 <= self.loops <= spare:
            raise MazeError(
                f"a {self.rows}x{self.columns} maze has {counted(spare, 'wall')} left to open, "
                f"so --loops cannot be {shortened(self.loops)}"
            )

    @property
    def _rooms(self) -> int:
        return len(self.shape.rooms) if self.shape else self.rows * self.columns

    def blank(self) -> Maze:
        """The maze before the first event."""
        return self._maze_on(self._new_grid())

    def inner_walls(self) -> list[int]:
        """The cells that lie between two rooms."""
        return list(self._new_grid(may_be_empty=False).walls())

    def events(self) -> Events:
        """Each step from `blank()` to `maze()`. The two ends get carved although they start open."""
        return self._run(GENERATORS[self.generator].carve, self._new_grid())

    def maze(self, progress: Callable[[float], None] | None = None) -> Maze:
        """The finished maze. `progress` gets the share done, and may raise to cancel."""
        grid, generator = self._new_grid(), GENERATORS[self.generator]
        events = self._run(generator.carve_unwatched or generator.carve, grid)
        floor_before = grid.tiles.count(FLOOR)
        change = 2 * self._rooms - 1 - (floor_before if generator.starts_empty else 0)
        while deque(islice(events, _PROGRESS_INTERVAL), maxlen=1):
            if progress and change:
                progress(min((grid.tiles.count(FLOOR) - floor_before) / change, 1))
        return self._maze_on(grid)

    def _new_grid(self, may_be_empty: bool = True) -> RoomGrid:
        grid = RoomGrid(self.rows, self.columns, may_be_empty and GENERATORS[self.generator].starts_empty)
        if self.shape:
            grid.keep_to(self.shape)
        return grid

    def _run(self, carve: Callable[[RoomGrid, Rng], Events], grid: RoomGrid) -> Events:
        rng = Rng(self.seed)
        yield from carve(grid, rng)
        if self.loops:
            for wall in islice(rng.drain(grid.walls()), self.loops):
                yield grid.carve(wall)

    def _maze_on(self, grid: RoomGrid) -> Maze:
        rooms = self.shape.ends() if self.shape else ((0, 0), (self.rows - 1, self.columns - 1))
        for room in rooms:
            grid.tiles[grid.cell_of(room)] = FLOOR
        start, goal = map(block_position, rooms)
        return Maze(grid.height, grid.width, bytes(grid.tiles), start, (goal,))


def size_from(text: str) -> tuple[int, int]:
    """The rows and columns of rooms in `10x20`."""
    found = re.fullmatch(r"(\d{1,30})\s*[xX×]\s*(\d{1,30})", text.strip())
    if not found:
        raise MazeError(f"a size is ROWSxCOLS, such as 10x20, not '{text}'")
    rows, columns = int(found[1]), int(found[2])
    _check_size(rows, columns)
    return rows, columns


def _check_size(rows: int, columns: int) -> None:
    if rows < 1 or columns < 1:
        raise MazeError(f"a maze needs at least one row and one column, not {rows}x{columns}")
    cells = (2 * rows + 1) * (2 * columns + 1)
    if cells > MOST_CELLS:
        raise MazeError(
            f"{rows}x{columns} rooms make {shortened(cells)} cells; the limit is {grouped(MOST_CELLS)}"
        )
