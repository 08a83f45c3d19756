"""The heat map: lines along the passages, brighter and thicker where more of the routes go."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import Maze
from mazescope.render.caching import cached_by_identity
from mazescope.render.cell_styles import HEAT, Ink
from mazescope.render.scene import Line
from mazescope.routes.index.heat import Traffic

_WIDEST = 0.6  # of a corridor, so that floor shows between a line and the walls
_IN_NARROW_CORRIDORS = {2: (1, 1, 1, 2, 2), 3: (1, 1, 1, 2, 3)}  # which can spare no such margin


class HeatLevel(NamedTuple):
    """The shares from `low` percent to just under `high`."""

    ink: Ink
    low: int
    high: int


HEAT_LEVELS = [HeatLevel(ink, 100 * n // len(HEAT), 100 * (n + 1) // len(HEAT)) for n, ink in enumerate(HEAT)]
_LEAST_SHARES = [np.nextafter(0, 1), *(level.low / 100 for level in HEAT_LEVELS[1:]), 1]
_INKS = np.array([Ink.UNUSED, *HEAT, Ink.NEEDED], np.uint8)


def heat_inks(shares: NDArray[np.float64]) -> NDArray[np.uint8]:
    return _INKS[np.searchsorted(_LEAST_SHARES, shares, "right")]


@cached_by_identity
def heat_lines(traffic: Traffic, maze: Maze) -> list[Line]:
    """A line for each level. The moves that every route makes go with the highest."""
    inks = np.minimum(heat_inks(traffic.shares), HEAT[-1])
    moves = Line(Ink.UNUSED, maze, traffic.sources, traffic.targets).without_portals()
    return [moves.only(inks == ink, ink) for ink in HEAT]


@cached_by_identity
def needed_cells(traffic: Traffic, maze: Maze) -> Line:
    """As a line, so that they show even where several cells share a pixel."""
    cells = np.flatnonzero(traffic.heat == 1)
    return Line(Ink.NEEDED, maze, cells, cells)


def heat_thickness(ink: Ink, corridor: int) -> int:
    """In pixels, in a corridor of so many."""
    level = HEAT.index(ink)
    if corridor in _IN_NARROW_CORRIDORS:
        return _IN_NARROW_CORRIDORS[corridor][level]
    return max(round(_WIDEST * corridor * (level + 1) / len(HEAT)), 1)
