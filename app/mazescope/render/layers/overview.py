"""Draw a maze with several cells to a pixel."""

import numpy as np

from mazescope.maze import Maze
from mazescope.maze.blocks import as_blocks
from mazescope.maze.tiles import WALL
from mazescope.render.caching import cached_by_identity
from mazescope.render.cell_styles import Ink
from mazescope.render.layers.cells import Inks, as_rows, cell_inks
from mazescope.render.scale import Axis, Indexes, Scale
from mazescope.render.scene import Scene

_MOSTLY_WALL, _MOSTLY_FLOOR = 0.7, 0.2
_MOST_SCALES_KEPT = 8
_WALL_LEVELS = np.array([Ink.FLOOR, Ink.MIXED, Ink.WALL], np.uint8)


def overview_inks(scene: Scene, scale: Scale, ys: Indexes, xs: Indexes) -> Inks:
    """The inks in these rows and columns of pixels. Marks are sampled, so the cost is that of the view."""
    sample = cell_inks(scene, np.ix_(_sampled(scale.down, ys), _sampled(scale.across, xs)))
    corners = sample.reshape(2, len(ys), 2, len(xs))
    marks = corners.max(0).max(1)
    if scene.changes_walls:
        walls = _WALL_LEVELS[np.digitize((corners == Ink.WALL).sum((0, 2)), (1, 4))]
    else:
        walls = _kept_wall_layer(scene.maze, scale)[ys][:, xs]
    inks: Inks = np.where((marks == Ink.FOG) | (marks > Ink.UNUSED), marks, walls)
    return inks


def _kept_wall_layer(maze: Maze, scale: Scale) -> Inks:
    layers = _wall_layers(maze)
    if scale not in layers:
        if len(layers) >= _MOST_SCALES_KEPT:
            layers.clear()
        layers[scale] = _wall_layer(maze, scale)
    return layers[scale]


def _sampled(axis: Axis, pixels: Indexes) -> Indexes:
    """Each pixel's first cell, then each one's second. Passages alternate with walls, so two include one."""
    first, last = axis.tracks_at(pixels)
    return axis.cells_of(np.concatenate((first, np.minimum(first + 1, last))))


@cached_by_identity
def _wall_layers(maze: Maze) -> dict[Scale, Inks]:
    return {}


def _wall_layer(maze: Maze, scale: Scale) -> Inks:
    """Each pixel as wall, floor or a mix, by the share of it that is wall."""
    blocks = as_blocks(maze)
    is_wall = as_rows(blocks.tiles, blocks) == WALL
    down, across = (axis.tracks_at(np.arange(axis.extent))[0] for axis in scale)
    bands = np.stack([band.sum(0, np.uint32) for band in np.split(is_wall, down[1:])])
    areas = np.outer(np.diff(down, append=blocks.rows), np.diff(across, append=blocks.columns))
    shares = np.add.reduceat(bands, across, 1) / areas
    inks: Inks = _WALL_LEVELS[np.digitize(shares, (_MOSTLY_FLOOR, _MOSTLY_WALL))]
    return inks
