"""A maze yet to be made: everything that decides how it comes out."""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from mazescope.generators.registry import GENERATORS
from mazescope.generators.room_grid import Site, Work
from mazescope.generators.seeded_random import SeededRandom
from mazescope.maze import Maze, MazeError
from mazescope.maze.formatting import counted, grouped, shortened
from mazescope.maze.maze import MOST_CELLS
from mazescope.maze.tiles import FLOOR

_EVENTS_A_REPORT = 1 << 17


@dataclass(frozen=True)
class Plan:
    """`rows` by `columns` rooms, from the top left one to the bottom right one, as a block maze."""

    rows: int
    columns: int
    generator: str = "backtracker"
    loops: int = 0
    """How many walls to open once the maze is perfect."""
    seed: int = 0

    def __post_init__(self) -> None:
        _check_size(self.rows, self.columns)
        if self.generator not in GENERATORS:
            raise MazeError(
                f"there is no generator called '{self.generator}'; choose from {', '.join(GENERATORS)}"
            )
        spare = (self.rows - 1) * (self.columns - 1)
        if not 0 <= self.loops <= spare:
            raise MazeError(
                f"a {self.rows}x{self.columns} maze has {counted(spare, 'wall')} left to open, "
                f"so --loops cannot be {shortened(self.loops)}"
            )

    def blank(self) -> Maze:
        """The maze before the first event."""
        return _maze_on(self._site())

    def events(self) -> Work:
        """Each step from `blank()` to `maze()`. The two ends get carved although they start open."""
        return self._work_on(self._site())

    def maze(self, progress: Callable[[float], None] | None = None) -> Maze:
        """The finished maze. `progress` is told the share that is done, and may raise to cancel."""
        site = self._site()
        work, blank, perfect = self._work_on(site), site.tiles.count(FLOOR), 2 * self.rows * self.columns - 1
        while deque(islice(work, _EVENTS_A_REPORT), maxlen=1):
            if progress and perfect != blank:
                progress(min((site.tiles.count(FLOOR) - blank) / (perfect - blank), 1))
        return _maze_on(site)

    def _site(self) -> Site:
        return Site(self.rows, self.columns, GENERATORS[self.generator].starts_empty)

    def _work_on(self, site: Site) -> Work:
        dice = SeededRandom(self.seed)
        yield from GENERATORS[self.generator].carve(site, dice)
        if self.loops:
            for wall in islice(dice.deal(site.walls()), self.loops):
                yield site.carve(wall)


def _maze_on(site: Site) -> Maze:
    ends = site.first, site.rows[-1][-1]
    for end in ends:
        site.tiles[end] = FLOOR
    start, goal = (divmod(end, site.width) for end in ends)
    return Maze(site.height, site.width, bytes(site.tiles), start, (goal,))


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
