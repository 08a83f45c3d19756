"""One view's camera, and how it follows the current cell."""

from collections.abc import Hashable
from dataclasses import replace
from time import monotonic

from mazescope.maze import NOWHERE, Maze
from mazescope.render.camera import Camera
from mazescope.render.scale import Display, Indexes, Outline, Scale, fitted, narrowest_width, smallest_legible

_OPENS_AS_OVERVIEW = 250_000  # cells
_JUMP_INTERVAL = 0.4  # seconds, while playing: a frontier is in many places at once
_MOST_REMEMBERED = 10_000


def _usual_zoom(maze: Maze, width: int, height: int, display: Display) -> Scale:
    """As large as fits. A maze that would then be illegible scrolls instead, unless it is huge."""
    outline = Outline.of(maze, display.even_cells)
    fitting = fitted(outline, width, height, display)
    is_legible = fitting.has_room_for_glyphs if display.needs_glyphs else not fitting.is_overview
    return (
        fitting if is_legible or len(maze.tiles) > _OPENS_AS_OVERVIEW else smallest_legible(outline, display)
    )


def opens_whole(maze: Maze, columns: int, rows: int, display: Display) -> bool:
    """Would all of the maze be in view in a pane of that size?"""

    def fits(zoom: Scale) -> bool:
        return zoom.across.extent <= columns and zoom.down.extent <= 2 * rows

    smallest = smallest_legible(Outline.of(maze, display.even_cells), display)  # far quicker to find
    return fits(smallest) or fits(_usual_zoom(maze, columns, 2 * rows, display))


def columns_wanted(
    maze: Maze, columns: int, rows: int, needs_glyphs: bool = False, has_half_blocks: bool = True
) -> int:
    """How many of a pane's `columns` the maze needs, at the scale at which it would open there."""
    display, outline = Display(needs_glyphs, has_half_blocks), Outline.of(maze)
    zoom = _usual_zoom(maze, columns, 2 * rows, display)
    if zoom == fitted(outline, columns, 2 * rows, display):
        return narrowest_width(outline, columns, 2 * rows, display)
    return min(zoom.across.extent, columns)


class Viewpoint:
    def __init__(self, maze: Maze, needs_glyphs: bool, has_half_blocks: bool) -> None:
        display = Display(needs_glyphs, has_half_blocks)
        self.camera = Camera(maze, 0, 0, _usual_zoom(maze, 0, 0, display), display=display)
        self.following = True
        self._zoom: Scale | None = None
        self._stays_fitted = False
        self._focus, self._last_jump = NOWHERE, 0.0
        self._is_playing = False
        self._change_shown: Indexes | None = None
        self._paused_at: Hashable = None
        self._remembered: dict[Hashable, Camera] = {}

    def fit(self, maze: Maze, width: int, height: int, even_cells: bool = False) -> None:
        """Keep the place and the zoom, unless the maze is of another shape.

        With `even_cells`, a block maze's walls are as thick as its corridors, so no edit changes the scale.
        """
        old, display = self.camera, self.camera.display._replace(even_cells=even_cells)
        if maze is old.maze and (width, height, display) == (old.width, old.height, old.display):
            return
        zoom = _usual_zoom(maze, width, height, display)
        camera = Camera(maze, width, height, zoom, display=display)
        if old.width and camera.outline == old.outline:
            zoom = camera.fitting_zoom() if self._stays_fitted else self._zoom or zoom
            self.set_camera(replace(old, maze=maze, display=display).reshaped(width, height, zoom))
            if self._focus != NOWHERE and old.sees(self._focus):
                self.camera = self.camera.showing(self._focus)
        else:
            self._zoom, self._stays_fitted, self._focus, self.following = None, False, NOWHERE, True
            middle = (
                old.cell_at(old.height // 2, old.width // 2) if old.width and maze is old.maze else NOWHERE
            )
            self.set_camera(camera.centred_on(maze.cell(maze.start) if middle == NOWHERE else middle))

    def follow(self, focus: int) -> None:
        """Keep `focus` in view."""
        if self.following and focus not in (NOWHERE, self._focus) and not self.camera.sees(focus):
            self.camera, self._last_jump = self.camera.centred_on(focus), monotonic()
        self.stay(focus)

    def stay(self, focus: int) -> None:
        """Take note of `focus`, but do not go to it."""
        self._focus, self._paused_at, self._is_playing = focus, None, False

    def follow_in_play(self, focus: int) -> None:
        if monotonic() >= self._last_jump + _JUMP_INTERVAL:
            self.follow(focus)
        self._paused_at, self._is_playing = None, True

    def follow_paused(self, focus: int, step: Hashable) -> None:
        """Coming back to a step brings back its view, so stepping back undoes the scrolling."""
        if step != self._paused_at and step in self._remembered:
            self.camera, self._focus = self._remembered[step], focus
        self.follow(focus)
        if len(self._remembered) > _MOST_REMEMBERED:
            self._remembered.clear()
        self._paused_at, self._remembered[step] = step, self.camera

    def show_change(self, cells: Indexes, focus: int) -> None:
        """Bring these cells into view, or else the first of them, once. `focus` is not followed meanwhile."""
        if self.following and cells is not self._change_shown and len(cells):
            self.camera = self.camera.showing_all(cells)
        self._change_shown, self._focus, self._paused_at, self._is_playing = cells, focus, None, False

    def set_following(self, following: bool) -> None:
        self.following, self._focus = following, NOWHERE
        self._remembered.clear()

    def pan(self, down: int, across: int) -> None:
        self.look_by_hand(self.camera.moved(down, across))

    def look_by_hand(self, camera: Camera) -> None:
        """During play this stops the following, which would only pull the view away again."""
        self.following &= not self._is_playing
        self.set_camera(camera)

    def set_camera(self, camera: Camera) -> None:
        self.camera = camera
        self._remembered.clear()

    def zoom(self, zoom: Scale, about: int = NOWHERE) -> None:
        old = self.camera
        self._zoom, self._stays_fitted = zoom, zoom == old.fitting_zoom()
        camera = old.reshaped(old.width, old.height, zoom)
        self.set_camera(camera if about == NOWHERE else camera.centred_on(about))
