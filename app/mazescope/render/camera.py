"""Which part of a maze is in view, and at what scale. Positions are in pixels unless they say otherwise."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil

import numpy as np

from mazescope.maze import NOWHERE, Maze
from mazescope.maze.tiles import WALL
from mazescope.render.scale import Axis, Display, Indexes, Outline, Scale, fitted, zoom_levels


@dataclass(frozen=True, eq=False)
class Camera:
    maze: Maze
    width: int
    height: int
    zoom: Scale
    top: int = 0
    left: int = 0
    display: Display = field(default_factory=Display)

    @classmethod
    def on_whole(cls, maze: Maze, zoom: Scale) -> "Camera":
        """A view exactly as large as the maze."""
        return cls(maze, zoom.across.extent, zoom.down.extent, zoom)

    @property
    def view(self) -> Hashable:
        """Equal for two cameras that show the same pixels of a maze."""
        return self.zoom, self.top, self.left, self.height, self.width

    @property
    def outline(self) -> Outline:
        return Outline(self.zoom.down.tracks, self.zoom.across.tracks, self.zoom.down.walls)

    @property
    def side(self) -> int:
        """Pixels across the narrowest corridor, or 1 in an overview."""
        return max(int(min(self.zoom.down.room, self.zoom.across.room)), 1)

    @property
    def shrink(self) -> int:
        """Cells along the side of one pixel, or 1 if a cell has a pixel of its own."""
        return ceil(self.maze.rows / self.zoom.down.extent)

    @property
    def is_overview(self) -> bool:
        return self.zoom.is_overview

    @property
    def extent(self) -> tuple[int, int]:
        """The height and width of the whole maze."""
        return self.zoom.down.extent, self.zoom.across.extent

    @property
    def shows_all(self) -> bool:
        return self.extent[0] <= self.height and self.extent[1] <= self.width

    @cached_property
    def window(self) -> tuple[range, range]:
        """The rows and columns of which any part is in view."""

        def in_view(axis: Axis, first: int, length: int) -> range:
            low, high = axis.tracks_at(np.array([max(first, 0), min(first + length, axis.extent) - 1]))
            return range(axis.cells_of(low)[0], axis.cells_of(high)[1] + 1)

        return in_view(self.zoom.down, self.top, self.height), in_view(
            self.zoom.across, self.left, self.width
        )

    def corner(self, row: int, column: int) -> tuple[int, int]:
        """The pixel in view at the top left of a cell."""
        return int(self.zoom.down.starts[row]) - self.top, int(self.zoom.across.starts[column]) - self.left

    def size(self, row: int, column: int) -> tuple[int, int]:
        """The height and width of a cell."""
        return int(self.zoom.down.sizes[row]), int(self.zoom.across.sizes[column])

    def characters_of(self, rows: Indexes, columns: Indexes) -> tuple[Indexes, Indexes]:
        """The text row and column nearest the middle of each cell."""
        down, across = self.zoom
        ys = down.starts[rows] - self.top + (down.sizes[rows] - 1) // 2
        return ys // 2, across.starts[columns] - self.left + (across.sizes[columns] - 1) // 2

    def character_of(self, cell: int) -> tuple[int, int]:
        rows, columns = self.characters_of(*np.divmod([cell], self.maze.columns))
        return int(rows[0]), int(columns[0])

    def cell_at(self, y: int, x: int) -> int:
        """The cell at a pixel in view, or NOWHERE."""
        position = []
        for axis, pixel in zip(self.zoom, (y + self.top, x + self.left), strict=True):
            if not 0 <= pixel < axis.extent:
                return NOWHERE
            position.append(int(axis.cells_of(axis.tracks_at(np.array([pixel]))[0])[0]))
        return self.maze.cell((position[0], position[1]))

    def cell_under(self, row: int, column: int) -> int:
        """The cell at a character in view. If that covers two cells, an open one is preferred."""
        upper, lower = self.cell_at(2 * row, column), self.cell_at(2 * row + 1, column)
        if upper == NOWHERE or (lower != NOWHERE and self.maze.tiles[upper] == WALL):
            return lower
        return upper

    def moved(self, down: int, across: int) -> "Camera":
        """Pan, but not off the maze. An axis that fits is centred."""

        def clamped(first: int, length: int, extent: int) -> int:
            return min(max(first, 0), extent - length) if extent > length else -((length - extent) // 2)

        top = clamped(self.top + down, self.height, self.extent[0])
        if top % 2 != self.zoom.down.phase:  # keep the cells in step with the rows of text
            top += 1 if top else -1
        return replace(self, top=top, left=clamped(self.left + across, self.width, self.extent[1]))

    def centred_on(self, cell: int) -> "Camera":
        position = self.maze.position(cell)
        (y, x), (height, width) = self.corner(*position), self.size(*position)
        return self.moved(y + (height - self.height) // 2, x + (width - self.width) // 2)

    def sees(self, cell: int) -> bool:
        """Is the cell in view, and clear of the edges?"""
        position, margin = self.maze.position(cell), min(self.height, self.width) // 10
        (y, x), (height, width) = self.corner(*position), self.size(*position)
        return margin <= y <= self.height - height - margin and margin <= x <= self.width - width - margin

    def showing(self, cell: int) -> "Camera":
        return self if self.sees(cell) else self.centred_on(cell)

    def showing_all(self, cells: Indexes) -> "Camera":
        """All the cells if they fit, and otherwise the first."""
        rows, columns = np.divmod(cells, self.maze.columns)
        top, bottom, left, right = int(rows.min()), int(rows.max()), int(columns.min()), int(columns.max())
        middle = self.maze.cell(((top + bottom) // 2, (left + right) // 2))
        for camera in self, self.centred_on(middle):
            shown_rows, shown_columns = camera.window
            if {top, bottom} <= set(shown_rows) and {left, right} <= set(shown_columns):
                return camera
        return self.centred_on(int(cells[0]))

    def reshaped(self, width: int, height: int, zoom: Scale) -> "Camera":
        """Change the size or zoom, keeping the same centre."""
        top = round((self.top + self.height / 2) * zoom.down.extent / self.extent[0] - height / 2)
        left = round((self.left + self.width / 2) * zoom.across.extent / self.extent[1] - width / 2)
        return replace(self, width=width, height=height, zoom=zoom, top=top, left=left).moved(0, 0)

    def fitting_zoom(self) -> Scale:
        """The scale at which the whole maze fills the view."""
        return fitted(self.outline, self.width, self.height, self.display)

    def next_zoom(self, closer: bool) -> Scale:
        levels = zoom_levels(self.outline, self.fitting_zoom(), self.display)
        if closer:
            return next((level for level in levels if level.area > self.zoom.area), self.zoom)
        return next((level for level in reversed(levels) if level.area < self.zoom.area), self.zoom)
