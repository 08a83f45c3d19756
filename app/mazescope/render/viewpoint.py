"""One view's camera, and how it follows the current cell."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from time import monotonic

from mazescope.maze import NOWHERE, Maze
from mazescope.render.camera import Camera

_OPENS_AS_OVERVIEW = 250_000  # cells
_JUMP_INTERVAL = 0.4  # seconds, while playing: a frontier is in many places at once
_MOST_REMEMBERED = 10_000


class Viewpoint:
    def __init__(self, maze: Maze, needs_glyphs: bool, has_half_blocks: bool) -> None:
        self.camera = Camera(maze, 0, 0)
        self.following = True
        self._needs_glyphs, self._has_half_blocks = needs_glyphs, has_half_blocks
        self._zoom: Fraction | None = None
        self._focus, self._last_jump = NOWHERE, 0.0
        self._moment: Hashable = None
        self._remembered: dict[Hashable, Camera] = {}

    def fit(self, maze: Maze, width: int, height: int) -> None:
        """Keep the place and the zoom, unless the maze is of another shape."""
        old = self.camera
        if maze is old.maze and (width, height) == (old.width, old.height):
            return
        if old.width and maze.shape == old.maze.shape:
            camera = replace(old, maze=maze)
            self.stand(camera.reshaped(width, height, self._zoom or self._usual_zoom(maze, width, height)))
            if self._focus != NOWHERE and old.sees(self._focus):
                self.camera = self.camera.showing(self._focus)
        else:
            self._zoom, self._focus, self.following = None, NOWHERE, True
            camera = Camera(maze, width, height, self._usual_zoom(maze, width, height))
            self.stand(camera.centred_on(maze.cell(maze.start)))

    def _usual_zoom(self, maze: Maze, width: int, height: int) -> Fraction:
        """As large as fits. A maze that does not fit scrolls, unless it is huge."""
        fitting = Camera(maze, width, height).fitting_zoom()
        if fitting > 2 and not self._has_half_blocks:
            fitting -= fitting % 2
        least = (1 if maze.walls is None else 2) * (2 if self._needs_glyphs else 1)
        return fitting if len(maze.tiles) > _OPENS_AS_OVERVIEW else max(fitting, Fraction(least))

    def follow(self, focus: int, moment: Hashable) -> None:
        """Keep `focus` in view. `moment` names a paused step: coming back to it brings back its view."""
        if moment != self._moment and moment in self._remembered:
            self.camera = self._remembered[moment]
        elif self.following and focus not in (NOWHERE, self._focus) and not self.camera.sees(focus):
            if moment is None and monotonic() < self._last_jump + _JUMP_INTERVAL:
                return
            self.camera, self._last_jump = self.camera.centred_on(focus), monotonic()
        self._focus, self._moment = focus, moment
        if moment is not None:
            if len(self._remembered) > _MOST_REMEMBERED:
                self._remembered.clear()
            self._remembered[moment] = self.camera

    def set_following(self, following: bool) -> None:
        self.following, self._focus = following, NOWHERE
        self._remembered.clear()

    def pan(self, down: int, across: int) -> None:
        self.look_by_hand(self.camera.moved(down, across))

    def look_by_hand(self, camera: Camera) -> None:
        """During play this stops the following, which would only pull the view away again."""
        self.following &= self._moment is not None
        self.stand(camera)

    def stand(self, camera: Camera) -> None:
        self.camera = camera
        self._remembered.clear()

    def zoom(self, zoom: Fraction, about: int = NOWHERE) -> None:
        self._zoom, old = zoom, self.camera
        camera = old.reshaped(old.width, old.height, zoom)
        self.stand(camera if about == NOWHERE else camera.centred_on(about))
