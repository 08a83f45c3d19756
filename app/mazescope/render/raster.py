"""Draw a scene as pixels, in time proportional to the view, not the maze."""

import numpy as np
from numpy.typing import NDArray

from mazescope.maze.tiles import EAST_WALL, SOUTH_WALL
from mazescope.render.camera import Camera
from mazescope.render.cell_styles import RETURNING, UNDER, Ink
from mazescope.render.cells import Inks, as_rows, cell_inks
from mazescope.render.overview import overview_inks
from mazescope.render.scene import Indexes, Line, Scene


class Raster:
    """`cells` has an ink for each cell in the camera's window."""

    def __init__(self, scene: Scene, camera: Camera) -> None:
        self.scene, self.camera = scene, camera
        self.rows, self.columns = camera.window
        self.window = slice(self.rows.start, self.rows.stop), slice(self.columns.start, self.columns.stop)
        self.lines = [self._in_view(line) for line in scene.lines]
        if camera.is_overview:
            self.cells = overview_inks(scene, self.rows, self.columns, camera.shrink)
        else:
            self.cells = cell_inks(scene, self.window)
        for line in self.lines:
            self._tint(line)
        letters = np.nonzero(self.cells == Ink.LETTER)
        self._spots: list[tuple[Ink, tuple[Indexes, ...]]] = [(Ink.LETTER, letters)]
        self._spots += [(ink, self.in_window(cells)) for ink, cells in scene.all_spots()]
        for ink, at in self._spots:
            self.cells[at] = ink

    def pixels(self, ribbons: bool = True) -> Inks:
        """An ink for each pixel in view. Without `ribbons`, lines are left for the caller to draw."""
        camera, pixels = self.camera, self._enlarged()
        if ribbons and camera.pitch > 1:
            for line in self.lines:
                _fill_squares(pixels, *self._ribbon(line), line.ink)
            for ink, (down, across) in self._spots:
                corners = camera.corner(self.rows.start + down, self.columns.start + across)
                _fill_squares(pixels, *corners, camera.side, ink)
        return pixels

    def in_window(self, cells: Indexes) -> tuple[Indexes, Indexes]:
        """The indexes into `self.cells` of those `cells` that are in view."""
        return self._in_window(*np.divmod(cells, self.scene.maze.columns))

    def crossed(self) -> NDArray[np.bool_]:
        """Which of `cells` a line goes through."""
        crossed = np.zeros(self.cells.shape, bool)
        for line in self.lines:
            crossed[self._in_window(line.rows, line.columns)] = True
        return crossed

    def _in_view(self, line: Line) -> Line:
        rows, columns = line.rows[0], line.columns[0]
        near = (rows >= self.rows.start - 1) & (rows <= self.rows.stop)
        return line.only(near & (columns >= self.columns.start - 1) & (columns <= self.columns.stop))

    def _in_window(self, rows: Indexes, columns: Indexes) -> tuple[Indexes, Indexes]:
        down, across = rows - self.rows.start, columns - self.columns.start
        seen = (down >= 0) & (down < len(self.rows)) & (across >= 0) & (across < len(self.columns))
        return down[seen] // self.camera.shrink, across[seen] // self.camera.shrink

    def _tint(self, line: Line) -> None:
        at = self._in_window(line.rows, line.columns)
        inks = self.cells[at]
        if self.camera.pitch == 1:
            self.cells[at] = np.maximum(inks, line.ink)
            if line.ink in RETURNING and not self.camera.is_overview:
                self._set_returns_apart(line)
        elif line.ink in UNDER and self.camera.maze.walls is None:
            # The path keeps a solution's tint, which is then all that shows of the solution.
            bare = (inks == Ink.FLOOR) | ((inks == Ink.UNDER_PATH) & (line.ink is Ink.SOLUTION))
            self.cells[at] = np.where(bare, UNDER[line.ink], inks)

    def _set_returns_apart(self, line: Line) -> None:
        lined = np.pad(self.cells == line.ink, 1).view(np.uint8)
        crowded = lined[:-2, 1:-1] + lined[2:, 1:-1] + lined[1:-1, :-2] + lined[1:-1, 2:] > 2
        back = line.only((line.rows[1] < line.rows[0]) | (line.columns[1] < line.columns[0]))
        at = self._in_window(back.rows, back.columns)
        inks = self.cells[at]
        self.cells[at] = np.where(crowded[at] & (inks == line.ink), RETURNING[line.ink], inks)

    def _enlarged(self) -> Inks:
        camera = self.camera
        source = np.pad(self.lattice(), 1)

        def indexes(first: int, length: int, span: range, extent: int) -> Indexes:
            pixels = np.arange(first, first + length)
            cells, within = np.divmod(pixels - span.start // camera.shrink * camera.pitch, camera.pitch)
            index = 2 * cells + (within >= camera.border) if camera.border else cells
            return np.where((pixels < 0) | (pixels >= extent), 0, index + 1)

        down = indexes(camera.top, camera.height, self.rows, camera.extent[0])
        return source[down][:, indexes(camera.left, camera.width, self.columns, camera.extent[1])]

    def lattice(self) -> Inks:
        """`cells`, with a line of walls and openings round each if the walls are thin."""
        if not self.camera.border:
            return self.cells
        maze, rows, columns = self.scene.maze, self.rows, self.columns
        sides = as_rows(maze.walls or b"", maze)
        # Index -1 wraps round to the far border, which is closed just as the near one is.
        sides = sides[np.ix_(range(rows.start - 1, rows.stop), range(columns.start - 1, columns.stop))]
        rooms = np.pad(np.where(self.cells >= Ink.LETTER, np.uint8(Ink.FLOOR), self.cells), 1, "edge")
        lattice = np.empty((2 * len(rows) + 1, 2 * len(columns) + 1), np.uint8)
        lattice[1::2, 1::2] = self.cells
        east = np.where(sides[1:] & EAST_WALL, Ink.WALL, np.minimum(rooms[1:-1, :-1], rooms[1:-1, 1:]))
        south = np.where(sides[:, 1:] & SOUTH_WALL, Ink.WALL, np.minimum(rooms[:-1, 1:-1], rooms[1:, 1:-1]))
        lattice[1::2, ::2], lattice[::2, 1::2] = east, south
        east, south = np.pad(east, ((1, 1), (0, 0)), "edge"), np.pad(south, ((0, 0), (1, 1)), "edge")
        lattice[::2, ::2] = np.minimum.reduce([east[:-1], east[1:], south[:, :-1], south[:, 1:]])
        self._mark_changed_walls(lattice)
        return lattice

    def _mark_changed_walls(self, lattice: Inks) -> None:
        rooms = np.array(self.scene.changed_walls, np.intp).reshape(-1, 2)
        rows, columns = np.divmod(rooms, self.scene.maze.columns)
        down, across = rows.sum(1) + 1 - 2 * self.rows.start, columns.sum(1) + 1 - 2 * self.columns.start
        seen = (down >= 0) & (down < lattice.shape[0]) & (across >= 0) & (across < lattice.shape[1])
        lattice[down[seen], across[seen]] = Ink.CHANGE

    def _ribbon(self, line: Line) -> tuple[Indexes, Indexes, int]:
        """The line as squares: their tops, lefts and side."""
        pitch, side = self.camera.pitch, self.camera.side
        width = max(1, side // 3)
        width += (side - width) % 2
        tops, lefts = self.camera.corner(line.rows, line.columns)
        along = np.arange(pitch + 1)[:, None]
        inset = (side - width) // 2
        ys, xs = (ends[0] + inset + (ends[1] - ends[0]) // pitch * along for ends in (tops, lefts))
        return ys.ravel(), xs.ravel(), width


def _fill_squares(pixels: Inks, tops: Indexes, lefts: Indexes, side: int, ink: Ink) -> None:
    height, width = pixels.shape
    span = np.arange(side)
    ys, xs = np.broadcast_arrays((tops[:, None] + span)[:, :, None], (lefts[:, None] + span)[:, None, :])
    seen = (ys >= 0) & (ys < height) & (xs >= 0) & (xs < width)
    pixels[ys[seen], xs[seen]] = ink
