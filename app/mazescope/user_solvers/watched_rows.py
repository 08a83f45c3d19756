"""The list of lists that a user's solver gets: real lists, which report each cell read or written."""

from collections.abc import Iterable, Iterator
from typing import Any

from mazescope.maze import Maze
from mazescope.maze.tiles import WALL
from mazescope.user_solvers.access_log import READ, WRITE, Recorder


class WatchedRow(list[Any]):
    """Copies and slices are watched too, since many solvers mark a copy."""

    __slots__ = ("_cells", "_record")

    def __init__(self, values: Iterable[Any], cells: range, record: Recorder) -> None:
        super().__init__(values)
        self._cells, self._record = cells, record

    def __getitem__(self, index: Any) -> Any:
        value = list.__getitem__(self, index)
        if len(self) != len(self._cells):
            return value  # padded or cut, so its indexes no longer match the maze's
        if type(index) is slice:
            return WatchedRow(value, self._cells[index], self._record)
        self._record(READ, self._cells[index])
        return value

    def __setitem__(self, index: Any, value: Any) -> None:
        list.__setitem__(self, index, value)
        if len(self) == len(self._cells):
            cells = self._cells[index] if type(index) is slice else [self._cells[index]]
            for cell in cells:
                self._record(WRITE, cell)

    def __iter__(self) -> Iterator[Any]:
        for index, value in enumerate(list.__iter__(self)):
            if len(self) == len(self._cells):
                self._record(READ, self._cells[index])
            yield value

    def __reversed__(self) -> Iterator[Any]:
        yield from self[::-1]

    def copy(self) -> Any:
        return self[:]

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Any:
        return self[:]

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return list, (list.copy(self),)


def watched_rows(maze: Maze, record: Recorder) -> list[WatchedRow]:
    """1 for a wall and 0 for any other cell."""
    values = maze.tiles.translate(bytes(tile == WALL for tile in range(256)))
    spans = (range(first, first + maze.columns) for first in range(0, len(values), maze.columns))
    return [WatchedRow(values[cells.start : cells.stop], cells, record) for cells in spans]
