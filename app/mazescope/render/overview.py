"""Draw a maze with several cells to a pixel."""

from itertools import product
from weakref import WeakKeyDictionary

import numpy as np

from mazescope.maze import Maze
from mazescope.maze.tiles import WALL
from mazescope.render.cell_styles import Ink
from mazescope.render.cells import Inks, as_rows, cell_inks
from mazescope.render.scene import Scene

_MOSTLY_WALL, _MOSTLY_FLOOR = 0.6, 0.2
_wall_layers: WeakKeyDictionary[Maze, dict[int, Inks]] = WeakKeyDictionary()


def overview_inks(scene: Scene, rows: range, columns: range, shrink: int) -> Inks:
    """One ink for each `shrink` by `shrink` cells. Marks are sampled, so the cost is that of the view."""
    known = _wall_layers.setdefault(scene.maze, {})
    if shrink not in known:
        known[shrink] = _wall_layer(scene.maze, shrink)
    pixels = [slice(span.start // shrink, -(-span.stop // shrink)) for span in (rows, columns)]
    inks = known[shrink][pixels[0], pixels[1]].copy()
    # Passages alternate with walls, so a sample of two by two cells holds one.
    for down, across in product(range(min(shrink, 2)), repeat=2):
        window = (
            slice(rows.start + down, rows.stop, shrink),
            slice(columns.start + across, columns.stop, shrink),
        )
        if rows[down:] and columns[across:]:
            sample = cell_inks(scene, window)
            covered = inks[: sample.shape[0], : sample.shape[1]]
            np.maximum(covered, sample, out=covered, where=(sample > Ink.FLOOR) & (sample != Ink.UNUSED))
    return inks


def _wall_layer(maze: Maze, shrink: int) -> Inks:
    """Each pixel as wall, floor or a mix, by the share of it that is wall."""
    quarters = (as_rows(maze.tiles, maze) == WALL).view(np.uint8) * np.uint8(4)
    if maze.walls is not None:
        sides = np.bitwise_count(as_rows(maze.walls, maze))
        quarters = np.maximum(quarters, sides + (sides > 0))
    down, across = np.arange(0, maze.rows, shrink), np.arange(0, maze.columns, shrink)
    bands = np.stack([quarters[first : first + shrink].sum(0, np.uint32) for first in down])
    areas = np.outer(np.diff(down, append=maze.rows), np.diff(across, append=maze.columns))
    shares = np.add.reduceat(bands, across, 1) / (4 * areas)
    levels = np.array([Ink.FLOOR, Ink.MIXED, Ink.WALL], np.uint8)
    inks: Inks = levels[np.digitize(shares, (_MOSTLY_FLOOR, _MOSTLY_WALL))]
    return inks
