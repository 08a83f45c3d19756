"""Draw a scene's cells and walls as pixels, in time proportional to the view, not the maze."""

import numpy as np
from numpy.typing import NDArray

from mazescope.maze.tiles import EAST_WALL, SOUTH_WALL
from mazescope.render.camera import Camera
from mazescope.render.cell_styles import Ink
from mazescope.render.heat import heat_lines, heat_thickness, needed_cells
from mazescope.render.layers.bands import bands
from mazescope.render.layers.cells import Inks, as_rows, cell_inks
from mazescope.render.layers.letters import are_pieces
from mazescope.render.layers.overview import overview_inks
from mazescope.render.scale import Axis, Indexes, within
from mazescope.render.scene import Scene
from mazescope.routes.index.heat import Traffic


class Raster:
    """`cells` has an ink for each of `rows` and `columns`: those in view, and one more on each side."""

    def __init__(self, scene: Scene, camera: Camera) -> None:
        self.scene, self.camera, self.spots = scene, camera, scene.all_spots()
        self.rows, self.columns = (
            range(max(span.start - 1, 0), min(span.stop + 1, count))
            for span, count in zip(camera.window, scene.maze.shape, strict=True)
        )
        self.window = slice(self.rows.start, self.rows.stop), slice(self.columns.start, self.columns.stop)
        self.cells: Inks = np.zeros((0, 0), np.uint8)  # an overview is sampled instead
        if not camera.is_overview:
            self.cells = cell_inks(scene, self.window, shades_heat=camera.display.needs_glyphs)
            self._bare_cells = self.cells.copy()
            for ink, cells in self.spots:
                self.cells[self.in_window(cells)] = ink

    def in_window(self, cells: Indexes) -> tuple[Indexes, Indexes]:
        """The indexes into `self.cells` of those `cells` that it holds."""
        rows, columns = np.divmod(cells, self.scene.maze.columns)
        down, across = rows - self.rows.start, columns - self.columns.start
        held = within((len(self.rows), len(self.columns)), down, across)
        return down[held], across[held]

    def pixels(self) -> Inks:
        """An ink for each pixel in view, with the heat but without the other lines."""
        camera, (down, across) = self.camera, self.camera.zoom
        ys, xs = _on_maze(down, camera.top, camera.height), _on_maze(across, camera.left, camera.width)
        if camera.is_overview:
            inks = overview_inks(self.scene, camera.zoom, ys, xs)
        else:
            stride = 1 if self.scene.maze.walls is None else 2
            rows = down.tracks_at(ys)[0] - stride * self.rows.start
            inks = self.tracks()[rows][:, across.tracks_at(xs)[0] - stride * self.columns.start]
        pixels = np.zeros((camera.height, camera.width), np.uint8)
        top, left = max(-camera.top, 0), max(-camera.left, 0)
        pixels[top : top + len(ys), left : left + len(xs)] = inks
        if self.scene.heat is not None and (camera.is_overview or not camera.display.needs_glyphs):
            self._add_heat(pixels, self.scene.heat)
        if camera.is_overview:
            self._add_spots(pixels)
        return pixels

    def _add_heat(self, pixels: Inks, heat: Traffic) -> None:
        camera, maze = self.camera, self.scene.maze
        for line in heat_lines(heat, maze):
            np.maximum(pixels, bands([line], camera, heat_thickness(line.ink, camera.side)), out=pixels)
        if camera.is_overview:
            np.maximum(pixels, bands([needed_cells(heat, maze)], camera, 1), out=pixels)

    def _add_spots(self, pixels: Inks) -> None:
        camera = self.camera
        for ink, cells in self.spots:
            rows, columns = np.divmod(cells, self.scene.maze.columns)
            ys, xs = (
                camera.zoom.down.starts[rows] - camera.top,
                camera.zoom.across.starts[columns] - camera.left,
            )
            in_view = within(pixels.shape, ys, xs)
            pixels[ys[in_view], xs[in_view]] = ink

    def tracks(self) -> Inks:
        """`cells`, with a line of walls and openings round each if the walls are thin."""
        maze, rows, columns = self.scene.maze, self.rows, self.columns
        if maze.walls is None:
            return self.cells
        # Index -1 wraps round to the far border, which is closed just as the near one is.
        sides = as_rows(maze.walls, maze)[np.arange(rows.start - 1, rows.stop)]
        sides = sides[:, np.arange(columns.start - 1, columns.stop)]
        rooms = _with_edge(np.where(are_pieces(self._bare_cells), np.uint8(Ink.FLOOR), self._bare_cells))
        east = _between(rooms[1:-1, :-1], rooms[1:-1, 1:], sides[1:] & EAST_WALL != 0)
        south = _between(rooms[:-1, 1:-1], rooms[1:, 1:-1], sides[:, 1:] & SOUTH_WALL != 0)
        tracks = np.empty((2 * len(rows) + 1, 2 * len(columns) + 1), np.uint8)
        tracks[1::2, 1::2], tracks[1::2, ::2], tracks[::2, 1::2] = self.cells, east, south
        # A post is a wall if any wall meets it, since WALL is the least ink of a maze.
        east, south = _with_edge(east)[:, 1:-1], _with_edge(south)[1:-1]
        tracks[::2, ::2] = np.minimum(
            np.minimum(east[:-1], east[1:]), np.minimum(south[:, :-1], south[:, 1:])
        )
        self._mark_changed_walls(tracks)
        return tracks

    def _mark_changed_walls(self, tracks: Inks) -> None:
        rooms = np.array(self.scene.changed_walls, np.intp).reshape(-1, 2)
        rows, columns = np.divmod(rooms, self.scene.maze.columns)
        down, across = rows.sum(1) + 1 - 2 * self.rows.start, columns.sum(1) + 1 - 2 * self.columns.start
        held = within(tracks.shape, down, across)
        tracks[down[held], across[held]] = Ink.FIX


def _on_maze(axis: Axis, first: int, length: int) -> Indexes:
    """Those pixels of a view that the maze covers."""
    return np.arange(max(first, 0), min(first + length, axis.extent))


def _with_edge(inks: Inks) -> Inks:
    """Repeat the outer rows and columns. It is several times quicker than `np.pad`."""
    inks = np.concatenate((inks[:1], inks, inks[-1:]))
    return np.concatenate((inks[:, :1], inks, inks[:, -1:]), axis=1)


def _between(rooms: Inks, others: Inks, walled: NDArray[np.bool_]) -> Inks:
    """The wall or opening between neighbouring rooms. A wall shows unless both are under fog."""
    shows = walled & ((rooms != Ink.FOG) | (others != Ink.FOG))
    return np.where(shows, np.uint8(Ink.WALL), np.minimum(rooms, others))
