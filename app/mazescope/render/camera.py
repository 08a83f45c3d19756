"""Which part of a maze is in view, and how large. A pixel is square: one column by half a row of text."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor
from typing import TypeVar

from mazescope.maze import NOWHERE, Maze
from mazescope.render.scene import Indexes

Coordinate = TypeVar("Coordinate", int, Indexes)

_STEPS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 128, 256, 512, 1024, 4096)
_LARGEST = 16


@dataclass(frozen=True, eq=False)
class Camera:
    maze: Maze
    width: int
    height: int
    zoom: Fraction = Fraction(1)
    """Pixels a cell: a whole number, or one over a whole number."""
    top: int = 0
    left: int = 0
    wall_width: int = 1
    """Of a thin wall, in pixels."""

    @property
    def pitch(self) -> int:
        """Pixels from one cell to the next, or 1 in an overview."""
        return self.zoom.numerator

    @property
    def shrink(self) -> int:
        """Cells along the side of one pixel."""
        return self.zoom.denominator

    @property
    def border(self) -> int:
        return self.wall_width if self.maze.walls is not None and self.pitch > 1 else 0

    @property
    def side(self) -> int:
        """Pixels across the inside of a cell."""
        return self.pitch - self.border

    @property
    def is_overview(self) -> bool:
        """Is it too small for walls to be drawn one by one?"""
        return self.zoom < (1 if self.maze.walls is None else 2)

    @property
    def extent(self) -> tuple[int, int]:
        """The height and width of the whole maze in pixels."""
        rows, columns = self.maze.rows, self.maze.columns
        return ceil(rows * self.zoom) + self.border, ceil(columns * self.zoom) + self.border

    @property
    def shows_all(self) -> bool:
        return self.extent[0] <= self.height and self.extent[1] <= self.width

    @property
    def window(self) -> tuple[range, range]:
        """The rows and columns of which any part is in view."""

        def between(first: int, length: int, count: int) -> range:
            low = (first - self.border) // self.pitch * self.shrink
            return range(max(low, 0), min(ceil((first + length) / self.zoom), count))

        rows = between(self.top, self.height, self.maze.rows)
        return rows, between(self.left, self.width, self.maze.columns)

    def corner(self, rows: Coordinate, columns: Coordinate) -> tuple[Coordinate, Coordinate]:
        """The pixel in view at the top left of the inside of each cell."""
        return (
            rows * self.pitch // self.shrink + self.border - self.top,
            columns * self.pitch // self.shrink + self.border - self.left,
        )

    def cell_at(self, y: int, x: int) -> int:
        position = floor((y + self.top) / self.zoom), floor((x + self.left) / self.zoom)
        return self.maze.cell(position) if self.maze.holds(position) else NOWHERE

    def moved(self, down: int, across: int) -> "Camera":
        """Pan, but not off the maze. An axis that fits is centred."""

        def clamped(first: int, length: int, extent: int) -> int:
            return min(max(first, 0), extent - length) if extent > length else -((length - extent) // 2)

        top = clamped(self.top + down, self.height, self.extent[0])
        # An even top keeps cells in step with rows of text.
        return replace(self, top=top + top % 2, left=clamped(self.left + across, self.width, self.extent[1]))

    def centred_on(self, cell: int) -> "Camera":
        y, x = self.corner(*self.maze.position(cell))
        return self.moved(y + (self.side - self.height) // 2, x + (self.side - self.width) // 2)

    def sees(self, cell: int) -> bool:
        """Is the cell in view, and clear of the edges?"""
        y, x = self.corner(*self.maze.position(cell))
        margin = min(self.height, self.width) // 10
        far = self.side + margin
        return margin <= y <= self.height - far and margin <= x <= self.width - far

    def showing(self, cell: int) -> "Camera":
        return self if self.sees(cell) else self.centred_on(cell)

    def reshaped(self, width: int, height: int, zoom: Fraction) -> "Camera":
        """Change the size or zoom, keeping the same centre."""
        top = round((self.top + Fraction(self.height, 2)) * zoom / self.zoom - Fraction(height, 2))
        left = round((self.left + Fraction(self.width, 2)) * zoom / self.zoom - Fraction(width, 2))
        return replace(self, width=width, height=height, zoom=zoom, top=top, left=left).moved(0, 0)

    def fitting_zoom(self) -> Fraction:
        """The largest zoom at which the whole maze is in view."""
        rows, columns, border = self.maze.rows, self.maze.columns, self.maze.walls is not None
        if (pitch := min((self.height - border) // rows, (self.width - border) // columns)) > 0:
            return Fraction(pitch)
        return Fraction(1, max(ceil(rows / self.height), ceil(columns / self.width)))

    def next_zoom(self, closer: bool) -> Fraction:
        fitting = self.fitting_zoom()
        levels = {fitting, *(Fraction(1, n) for n in _STEPS if Fraction(1, n) > fitting)}
        levels |= {Fraction(n) for n in _STEPS if n <= _LARGEST}
        if closer:
            return min((level for level in levels if level > self.zoom), default=self.zoom)
        return max((level for level in levels if level < self.zoom), default=self.zoom)
