"""Cameras and scenes for the renderer's tests, and ways to read what was drawn."""

import numpy as np

from mazescope.render.camera import Camera
from mazescope.render.scale import Outline, Scale
from mazescope.render.scene import Scene
from mazescope.render.viewpoint import Viewpoint
from tests.playback.moments import timeline_of

PANES = [(46, 15), (76, 27), (150, 41)]
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def opened(maze, columns, rows, colour=True, half_blocks=True):
    """The camera with which a pane of that size opens."""
    viewpoint = Viewpoint(maze, not colour, half_blocks)
    viewpoint.fit(maze, columns, 2 * rows)
    return viewpoint.camera


def whole(maze, room):
    """All of a maze, with square corridors of `room` pixels, in a whole number of text rows."""
    wall = 1 if maze.walls is not None and room >= 1 else 0
    zoom = Scale.of(Outline.of(maze, even_cells=True), room, room, wall)
    return Camera(maze, zoom.across.extent, zoom.down.extent + zoom.down.extent % 2, zoom)


def midway(maze, **settings):
    timeline = timeline_of("bidirectional", maze)
    timeline.advance(timeline.last * 2 // 3)
    return Scene(maze, **settings).with_search(timeline)


def text_of(characters):
    return ["".join(map(chr, row)) for row in characters.codes.tolist()]


def inks_shown(characters):
    """The ink in each quarter of each character. A glyph counts as its background."""
    bits = np.array([[max(QUADRANTS.find(glyph), 0) for glyph in row] for row in text_of(characters)])
    inks = np.zeros((2 * bits.shape[0], 2 * bits.shape[1]), np.uint8)
    for quarter in range(4):
        in_front = bits >> quarter & 1
        inks[quarter // 2 :: 2, quarter % 2 :: 2] = np.where(in_front, characters.fronts, characters.backs)
    return inks
