"""The whole maze in a corner of the view, with a frame round the part that is in view."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from mazescope.maze import NOWHERE
from mazescope.render.camera import Camera
from mazescope.render.cell_styles import Ink
from mazescope.render.layers.bands import bands
from mazescope.render.layers.cells import Inks
from mazescope.render.layers.raster import Raster
from mazescope.render.scale import Scale
from mazescope.render.scene import Scene

_SHARE_OF_VIEW = 4
_SMALLEST, _ROOMY = 8, 56  # pixels


class Minimap(NamedTuple):
    view: Camera
    whole: Camera
    left: int
    """Of its own top left pixel, which is in the top row of the view. A rim lies round it."""

    @staticmethod
    def is_worth_its_room(view: Camera) -> bool:
        rows, columns = view.window
        is_roomy = min(view.width, view.height) >= _ROOMY
        return len(rows) * len(columns) < (0.6 if is_roomy else 0.05) * len(view.maze.tiles)

    @classmethod
    def for_view(cls, view: Camera, focus: int) -> "Minimap | None":
        """None if it would not fit. It keeps out of the way of the `focus` cell."""
        width, height, outline = view.width // _SHARE_OF_VIEW, view.height // _SHARE_OF_VIEW, view.outline
        if min(width, height) < _SMALLEST:
            return None
        size = min(Fraction(height, outline.rows), Fraction(width, outline.columns), Fraction(1))
        whole = Camera.on_whole(view.maze, Scale.of(outline, size, size))
        y, x = view.corner(*view.maze.position(max(focus, 0)))
        right = view.width - whole.width - 2
        return cls(view, whole, 0 if 0 <= y < whole.height + 4 and right - 4 <= x < view.width else right)

    def pixels(self, scene: Scene) -> Inks:
        """With its rim, and an even number of rows."""
        pixels = np.maximum(Raster(scene, self.whole).pixels(), bands(scene.lines, self.whole, 1))
        pixels = np.pad(pixels, ((0, self.whole.height % 2), (0, 0)))
        pixels = np.pad(pixels, 1, constant_values=Ink.WALL_READ)
        rows, columns = self.view.window
        top, left = self.whole.corner(rows.start, columns.start)
        bottom, right = (edge + 2 for edge in self.whole.corner(rows.stop - 1, columns.stop - 1))
        pixels[top : bottom + 1, [left, right]] = pixels[[top, bottom], left : right + 1] = Ink.CURSOR
        return pixels

    def cell_at(self, y: int, x: int) -> int:
        return self.whole.cell_at(y - 1, x - self.left - 1) if y > 0 and x > self.left else NOWHERE
