"""The whole maze in a corner of the view, with a frame round the part that is in view."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mazescope.maze import NOWHERE
from mazescope.render.camera import Camera
from mazescope.render.cell_styles import Ink
from mazescope.render.layers.bands import bands
from mazescope.render.layers.cells import Inks
from mazescope.render.layers.raster import Raster
from mazescope.render.scale import Outline, Scale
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
        width, height = view.width // _SHARE_OF_VIEW, view.height // _SHARE_OF_VIEW
        if min(width, height) < _SMALLEST:
            return None
        whole = Camera.on_whole(view.maze, _scale_within(view.outline, width, height))
        y, x = view.corner(*view.maze.position(max(focus, 0)))
        right = view.width - whole.width - 2
        return cls(view, whole, 0 if 0 <= y < whole.height + 4 and right - 4 <= x < view.width else right)

    def pixels(self, scene: Scene) -> Inks:
        """With its rim, and an even number of rows."""
        whole = self.whole
        pixels = np.full((whole.height + whole.height % 2 + 2, whole.width + 2), Ink.WALL_READ, np.uint8)
        pixels[1:-1, 1:-1] = 0
        inside = pixels[1 : whole.height + 1, 1:-1]
        np.maximum(Raster(scene, whole).pixels(), bands(scene.lines, whole, 1), out=inside)
        rows, columns = self.view.window
        top, left = self.whole.corner(rows.start, columns.start)
        bottom, right = (edge + 2 for edge in self.whole.corner(rows.stop - 1, columns.stop - 1))
        pixels[top : bottom + 1, [left, right]] = pixels[[top, bottom], left : right + 1] = Ink.CURSOR
        return pixels

    def cell_at(self, y: int, x: int) -> int:
        return self.whole.cell_at(y - 1, x - self.left - 1) if y > 0 and x > self.left else NOWHERE


@lru_cache(4)
def _scale_within(outline: Outline, width: int, height: int) -> Scale:
    """The same object in each frame, since it keeps what it has worked out."""
    size = min(Fraction(height, outline.rows), Fraction(width, outline.columns), Fraction(1))
    return Scale.of(outline, size, size)
