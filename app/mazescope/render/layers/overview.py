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


def overview_inks(scene: Scene, scale: Scale, ys: Indexes, xs: Indexes) -> Inks:
    """The inks in these rows and columns of pixels. Marks are sampled, so the cost is that of the view."""
    layers = _wall_layers(scene.maze)
    if scale not in layers:
        if len(layers) >= _MOST_SCALES_KEPT:
            layers.clear()
        layers[scale] = _wall_layer(scene.maze, scale)
    walls = layers[scale][ys][:, xs]
    sample = cell_inks(scene, np.ix_(_sampled(scale.down, ys), _sampled(scale.across, xs)))
    sample = np.maximum(sample[: len(ys)], sample[len(ys) :])
    marks = np.maximum(sample[:, : len(xs)], sample[:, len(xs) :])
    return np.where((marks == Ink.FOG) | (marks > Ink.UNUSED), marks, walls)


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
    levels = np.array([Ink.FLOOR, Ink.MIXED, Ink.WALL], np.uint8)
    inks: Inks = levels[np.digitize(shares, (_MOSTLY_FLOOR, _MOSTLY_WALL))]
    return inks
