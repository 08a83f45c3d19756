from copy import copy

from mazescope.maze import NOWHERE, Grid
from mazescope.solvers.bfs import bfs
from mazescope.solvers.events import FILL, Search


def deadend(grid: Grid) -> Search:
    """Fills in dead ends, then walks what is left."""
    ends = {grid.start, *grid.goals}
    filled = set[int]()
    for first in range(grid.size):
        corridor = [first] if is_open(grid, first) else []
        while corridor:
            cell = corridor.pop()
            if cell in ends or cell in filled:
                continue
            ways = touching(grid, cell) - filled
            if len(ways) <= 1:
                filled.add(cell)
                yield FILL, cell, NOWHERE
                corridor += ways
    # Loops survive filling, so search the rest.
    return (yield from bfs(without(grid, filled)))


def is_open(grid: Grid, cell: int) -> bool:
    return bool(grid.exits[cell] or grid.entrances[cell])


def touching(grid: Grid, cell: int) -> set[int]:
    """The cells joined to `cell` by a move in either direction."""
    return {*grid.neighbours(cell), *grid.predecessors(cell)}


def without(grid: Grid, filled: set[int]) -> Grid:
    """The grid with no way into the `filled` cells."""
    exits = bytearray(grid.exits)
    for cell in filled:
        for near in grid.predecessors(cell):
            exits[near] &= ~(1 << grid.direction(near, cell))
    rest = copy(grid)
    rest.exits = bytes(exits)
    return rest
