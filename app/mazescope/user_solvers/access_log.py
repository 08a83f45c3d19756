"""A solver's reads and writes, in a memory-mapped file so that they survive a crash."""

import mmap
import sys
from array import array
from collections.abc import Callable
from itertools import count
from pathlib import Path
from types import FrameType

from mazescope.maze import Maze
from mazescope.maze.tiles import WALL
from mazescope.solvers.events import Kind
from mazescope.user_solvers.result import Accesses

MOST_STEPS = 3_000_000
READ, WRITE = int(Kind.READ), int(Kind.WRITE)

Recorder = Callable[[int, int], None]
"""Takes READ or WRITE, and a cell."""

# The file holds four columns: cells, lines, kinds (0 until used), and a flag for each cell that was read.
_SLOTS = MOST_STEPS + 1  # the last is used only to show that steps were lost
_LINES, _KINDS, _SEEN = 4 * _SLOTS, 8 * _SLOTS, 9 * _SLOTS


class AccessLog:
    def __init__(self, file: Path) -> None:
        with file.open("r+b") as opened:
            self._memory = mmap.mmap(opened.fileno(), 0)
        view = memoryview(self._memory)
        self._cells, self._lines = view[:_LINES].cast("i"), view[_LINES:_KINDS].cast("i")
        self._kinds, self._seen = view[_KINDS:_SEEN], view[_SEEN:]

    @classmethod
    def blank(cls, file: Path, maze: Maze) -> "AccessLog":
        # Written out in full, so that a full disk shows now and not as a crash of the solver.
        file.write_bytes(bytes(_SEEN + len(maze.tiles)))
        return cls(file)

    def recorder(self, filename: str) -> Recorder:
        """A function that records a step at the innermost line of `filename` that is running."""
        cells, lines, kinds, seen, steps = self._cells, self._lines, self._kinds, self._seen, count()

        def record(kind: int, cell: int) -> None:
            if kind == READ:
                seen[cell] = True
            if (step := next(steps)) < _SLOTS:
                frame: FrameType | None = sys._getframe(2)
                while frame and frame.f_code.co_filename != filename:
                    frame = frame.f_back
                cells[step] = cell
                lines[step] = frame.f_lineno if frame else 1
                kinds[step] = kind  # last, so that a step is either whole or absent

        return record

    def steps(self, maze: Maze) -> Accesses:
        unused = self._memory.find(b"\0", _KINDS, _SEEN)
        kept = MOST_STEPS if unused < 0 else unused - _KINDS
        floor = maze.tiles.translate(bytes(tile != WALL for tile in range(256)))
        return Accesses(
            kinds=array("B", self._kinds[:kept].tobytes()),
            cells=array("i", self._cells[:kept].tobytes()),
            lines=array("i", self._lines[:kept].tobytes()),
            truncated=unused < 0,
            expanded=(int.from_bytes(floor) & int.from_bytes(self._seen)).bit_count(),
        )
