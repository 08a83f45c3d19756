"""One measure of how hard a maze is to solve by hand."""

from itertools import pairwise
from math import log2

from mazescope.maze import NOWHERE, Route


def difficulty(route: Route) -> float:
    """The bits of choice along the route: at each cell, log2 of its ways on. The way back is not one."""
    grid = route.maze.grid
    moves = pairwise([NOWHERE, *route.path[:-1]])
    ways = (sum(near != before for near in grid.neighbours(cell)) for before, cell in moves)
    return round(sum(log2(count) for count in ways if count), 1)
