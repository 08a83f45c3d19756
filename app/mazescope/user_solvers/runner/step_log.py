"""A run's steps, in a memory-mapped file so that they survive a crash."""

from __future__ import annotations

import mmap
from array import array
from pathlib import Path
from typing import NamedTuple

MOST_STEPS = 3_000_000
READ, WRITE, LINE, RETURN = 1, 2, 3, 4

# The `detail` of a read or a write: which indexes were negative, and in a watched script, which grid.
NEGATIVE_ROW, NEGATIVE_COLUMN, GRID_SHIFT = 1, 2, 2
MOST_GRIDS = 1 << (16 - GRID_SHIFT)

# The file holds two totals, four columns, and a flag for each cell that was read.
_CELLS = 16
_LINES, _DETAILS, _KINDS, _SEEN = (_CELLS + width * MOST_STEPS for width in (4, 8, 10, 11))
_STEP_TOTAL, _READ_TOTAL = 0, 1


class LoggedSteps(NamedTuple):
    """Step `n` is `kinds[n]`, on source line `lines[n]`. A read or a write is of `cells[n]`."""

    kinds: array[int]
    cells: array[int]
    lines: array[int]
    details: array[int]
    truncated: bool = False
    """There were more steps than could be kept."""
    reads: int = 0
    seen: bytes = b""
    """1 for each cell that was read. Like `reads`, it goes on past the last step kept."""


class StepLog:
    def __init__(self, file: Path) -> None:
        with file.open("r+b") as opened:
            view = memoryview(mmap.mmap(opened.fileno(), 0))
        self._totals = view[:_CELLS].cast("q")
        self._cells, self._lines = view[_CELLS:_LINES].cast("i"), view[_LINES:_DETAILS].cast("i")
        self._details = view[_DETAILS:_KINDS].cast("H")
        self._kinds, self._seen = view[_KINDS:_SEEN], view[_SEEN:]
        self.count = self._totals[_STEP_TOTAL]

    @classmethod
    def blank(cls, file: Path, cells: int) -> StepLog:
        # Written out in full, so that a full disk shows now and not as a crash of the solver.
        file.write_bytes(bytes(_SEEN + cells))
        return cls(file)

    def add(self, kind: int, line: int, cell: int = 0, detail: int = 0) -> None:
        step = self.count
        if step < MOST_STEPS:
            self._kinds[step] = kind
            self._lines[step] = line
            self._cells[step] = cell
            self._details[step] = detail
        if kind == READ and self._seen:
            self._seen[cell] = 1
            self._totals[_READ_TOTAL] += 1
        self._totals[_STEP_TOTAL] = self.count = step + 1  # last, so that a step is whole or absent

    def steps(self) -> LoggedSteps:
        kept = min(self.count, MOST_STEPS)
        columns = self._kinds, self._cells, self._lines, self._details
        kinds, cells, lines, details = (array(each.format, each[:kept].tobytes()) for each in columns)
        reads = self._totals[_READ_TOTAL]
        return LoggedSteps(kinds, cells, lines, details, self.count > kept, reads, bytes(self._seen))
