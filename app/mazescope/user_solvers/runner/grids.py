"""Notice when a script reads or writes a cell of a grid: lists, strings, a NumPy array or a dictionary."""

from __future__ import annotations

import operator
import sys
from collections.abc import Callable, Iterator
from typing import Any

from mazescope.user_solvers.runner.cells import (
    are_copies,
    is_a_cell,
    opaque_class,
    symbol_of,
    telling_attribute,
)
from mazescope.user_solvers.runner.messages import Puzzle, SeenGrid
from mazescope.user_solvers.runner.step_log import (
    GRID_SHIFT,
    MOST_GRIDS,
    NEGATIVE_COLUMN,
    NEGATIVE_ROW,
    READ,
    WRITE,
    StepLog,
)
from mazescope.user_solvers.runner.values import is_numpy

_ROW_TYPES = (list, tuple, str, bytes, bytearray)
_MOST_COPIES = 64


class GridWatcher:
    """The `cell`, `index`, `store` and `each` hooks. A subclass says which grids to watch."""

    def __init__(self, filename: str, log: StepLog | None) -> None:
        self.filename, self.log = filename, log
        self.change: Callable[[Any], Any] = lambda container: container
        self.negative_index: tuple[int, int, int] | None = None
        self.reads = 0
        self.used = False
        # By id: a grid's or a row's wrapper, or the object itself if it is known to be of no interest.
        self.wrappers: dict[int, Any] = {}

    def recognise(self, value: Any) -> Any:
        """A wrapper for `value` if it is a grid to watch, or else `value`."""
        raise NotImplementedError

    def index(self, value: Any) -> Any:
        wrapper = self.wrappers.get(id(value))
        if wrapper is not None:
            return wrapper
        kind = type(value)
        if kind is list or kind is tuple:
            if value and type(value[0]) in _ROW_TYPES:
                return self.recognise(value)
        elif kind.__name__ == "ndarray" and value.ndim == 2:
            return self.recognise(value)
        return value

    def cell(self, base: Any, row: Any, column: Any, line: int) -> Any:
        """`base[row][column]`. This is the hot path, so it does the usual case itself."""
        grid: Any = self.wrappers.get(id(base))
        if grid is base:
            return base[row][column]
        is_usual = (
            type(grid) is _Grid and type(row) is type(column) is int and line and len(base) == grid.rows
        )
        if not (is_usual and row >= 0 and 0 <= column < grid.columns):
            return self.index(self.index(base)[row])[column]
        value = base[row][column]
        grid.reads += 1
        self.reads += 1
        if self.log:
            self.log.add(READ, line, row * grid.columns + column, grid.number << GRID_SHIFT)
        return value

    def store(self, value: Any) -> Any:
        wrapper = self.index(value)
        return self.change(value) if wrapper is value else wrapper

    def each(self, value: Any) -> Any:
        wrapper = self.index(value)
        return value if wrapper is value or isinstance(value, dict) else wrapper.items()

    def line(self) -> int:
        """The innermost line of the script that is running."""
        frame: Any = sys._getframe(1)
        while frame and frame.f_code.co_filename != self.filename:
            frame = frame.f_back
        return (frame and frame.f_lineno) or 1


class _Grid:
    def __init__(self, watcher: GridWatcher, grid: Any, rows: int, columns: int, number: int = 0) -> None:
        self.watcher, self.grid, self.rows, self.columns, self.number = watcher, grid, rows, columns, number
        self.reads = 0
        self.attribute = ""
        """The one that says what a cell is, if the cells are objects."""
        self.first_written: dict[int, Any] = {}
        self._row_wrappers: dict[int, _Row] = {}

    def __getitem__(self, key: Any) -> Any:
        value = self.grid[key]
        self.watcher.used = True
        if type(key) is int and type(value) is list:
            self._watch_row(value, key)
        elif type(key) is tuple:
            self._record_pair(READ, key)
        elif hasattr(key, "__index__") and hasattr(value, "__len__") and not hasattr(key, "__len__"):
            self._watch_row(value, operator.index(key))
        return value

    def __setitem__(self, key: Any, value: Any) -> None:
        self.watcher.change(self.grid)[key] = value
        if type(key) is tuple:
            self._record_pair(WRITE, key, value)

    def __delitem__(self, key: Any) -> None:
        del self.watcher.change(self.grid)[key]

    def items(self) -> Iterator[Any]:
        self.watcher.used = True
        for number, row in enumerate(self.grid):
            if hasattr(row, "__len__"):
                self._watch_row(row, number)
            yield row

    def _watch_row(self, row: Any, number: int) -> None:
        # Equal strings can be one object, so a row's number is the one that it was last fetched by.
        wrapper = self._row_wrappers.get(number)
        if wrapper is None or wrapper.row is not row:
            if wrapper is not None:
                self.watcher.wrappers.pop(id(wrapper.row), None)
            wrapper = self._row_wrappers[number] = _Row(self, row, number)
        self.watcher.wrappers[id(row)] = wrapper

    def _record_pair(self, kind: int, key: tuple[Any, ...], value: Any = None) -> None:
        if len(key) == 2 and all(hasattr(part, "__index__") and not hasattr(part, "__len__") for part in key):
            self.record(kind, operator.index(key[0]), operator.index(key[1]), self.columns, value)

    def record(self, kind: int, row: int, column: int, row_length: int, value: Any = None) -> None:
        watcher, detail = self.watcher, self.number << GRID_SHIFT
        if row < 0 or column < 0:
            watcher.negative_index = watcher.negative_index or (watcher.line(), row, column)
            if row < 0:
                row, detail = row + self.rows, detail | NEGATIVE_ROW
            if column < 0:
                column, detail = column + row_length, detail | NEGATIVE_COLUMN
        if not (0 <= row < self.rows and 0 <= column < self.columns):
            return
        cell = row * self.columns + column
        if kind == READ:
            self.reads += 1
            watcher.reads += 1
        elif cell not in self.first_written:
            self.first_written[cell] = symbol_of(value, self.attribute)
        if watcher.log:
            watcher.log.add(kind, watcher.line(), cell, detail)


class _Row:
    def __init__(self, grid: _Grid, row: Any, number: int) -> None:
        self._grid, self.row, self._number = grid, row, number

    def __getitem__(self, key: Any) -> Any:
        value = self.row[key]
        if type(key) is int:
            self._grid.record(READ, self._number, key, len(self.row))
        elif hasattr(key, "__index__") and not hasattr(key, "__len__"):
            self._grid.record(READ, self._number, operator.index(key), len(self.row))
        return value

    def __setitem__(self, key: Any, value: Any) -> None:
        self._grid.watcher.change(self.row)[key] = value
        if type(key) is slice:
            for column in range(len(self.row))[key]:
                self._grid.record(WRITE, self._number, column, len(self.row), self.row[column])
        elif hasattr(key, "__index__") and not hasattr(key, "__len__"):
            self._grid.record(WRITE, self._number, operator.index(key), len(self.row), value)

    def __delitem__(self, key: Any) -> None:
        del self._grid.watcher.change(self.row)[key]

    def items(self) -> Iterator[Any]:
        for column, value in enumerate(self.row):
            self._grid.record(READ, self._number, column, len(self.row))
            yield value


class MazeWatcher(GridWatcher):
    """Watches the maze that a solver was given, and its copies: many solvers mark a copy."""

    def __init__(self, filename: str, log: StepLog | None, puzzle: Puzzle, wall: object) -> None:
        super().__init__(filename, log)
        self._puzzle, self._wall = puzzle, wall
        self._given: dict[int, Any] = {}
        self._others = 0

    def watch(self, maze: Any) -> None:
        if isinstance(maze, (list, dict)) or is_numpy(maze):
            self._given[id(maze)] = _Grid(self, maze, self._puzzle.rows, self._puzzle.columns)
            self.wrappers.update(self._given)
        else:
            self.used = True  # as far as can be told

    def recognise(self, value: Any) -> Any:
        rows, columns = self._puzzle.rows, self._puzzle.columns
        if len(value) != rows or len(value[0]) != columns:
            return value
        self._others += 1
        if self._others % _MOST_COPIES == 0:  # a solver may make a copy at every step, so let old ones go
            self.wrappers = dict(self._given)
        wrapper = _Grid(self, value, rows, columns) if self._is_copy(value) else value
        self.wrappers[id(value)] = wrapper
        return wrapper

    def _is_copy(self, grid: Any) -> bool:
        """Has it the maze's walls? A `visited` table of the same shape has not."""
        try:
            walls = [bool(symbol == self._wall) for row in grid for symbol in row]
        except (TypeError, ValueError):
            return False
        wanted = self._puzzle.walls
        return any(wanted) and not all(walls) and all(map(operator.ge, walls, wanted))


class ScriptWatcher(GridWatcher):
    """Watches every grid. Which of them is the maze is decided afterwards."""

    def __init__(self, filename: str, log: StepLog) -> None:
        super().__init__(filename, log)
        self._log = log
        self._grids: list[tuple[list[_Grid], SeenGrid]] = []
        """Each with its copies."""
        self._cells_kept = 0

    def index(self, value: Any) -> Any:
        wrapper = super().index(value)
        if type(wrapper) is _Grid and len(value) != wrapper.rows:  # it is still being built
            return self.recognise(value, wrapper.number)
        return wrapper

    def recognise(self, value: Any, number: int | None = None) -> Any:
        self.wrappers.pop(id(value), None)
        if not _looks_like_a_grid(value) or len(self._grids) == MOST_GRIDS or self._cells_kept > 20_000_000:
            return value
        attribute = telling_attribute(value)
        rows = [[symbol_of(cell, attribute) for cell in row] for row in value]
        original = self._original_of(rows) if number is None else None
        if number is None:
            number = len(self._grids) if original is None else original
        grid = self.wrappers[id(value)] = _Grid(self, value, len(rows), max(map(len, rows)), number)
        grid.attribute = attribute
        self._cells_kept += grid.rows * grid.columns
        if original is None:
            seen = SeenGrid(rows, grid.first_written, self._log.count, 0, opaque_class(value, attribute))
            self._grids[number : number + 1] = [([grid], seen)]
        else:
            self._grids[number][0].append(grid)
        return grid

    def _original_of(self, rows: list[list[Any]]) -> int | None:
        """In functional style each step makes a new grid, and those are all one maze."""
        recent = range(len(self._grids))[-_MOST_COPIES:]
        return next((number for number in recent if are_copies(self._grids[number][1].rows, rows)), None)

    def seen(self) -> list[SeenGrid]:
        return [seen._replace(reads=sum(grid.reads for grid in copies)) for copies, seen in self._grids]


def _looks_like_a_grid(value: Any) -> bool:
    """Lists of cells, queue entries and paths are lists of sequences too."""
    if len(value) < 2 or is_numpy(value):
        return len(value) >= 2
    first, last = value[0], value[-1]
    if type(first) not in _ROW_TYPES or type(last) is not type(first) or len(first) < 2:
        return False
    if type(first) is tuple and len(first) < 4 and type(value) is list:
        return False
    if not all(map(is_a_cell, first[:4])):
        return False
    return all(type(row) in _ROW_TYPES for row in value) and (len(last) > 0 or type(last) is str)
