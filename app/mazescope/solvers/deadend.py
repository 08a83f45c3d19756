import re
from collections.abc import Iterator

from mazescope.maze import NOWHERE, Grid
from mazescope.maze.problem import altered
from mazescope.solvers.bfs import bfs
from mazescope.solvers.events import FILL, Search


def deadend(grid: Grid) -> Search:
    """Fills in dead ends, then searches the rest."""
    ends = {grid.start, *grid.goals}
    filled = set[int]()
    for tip in dead_ends(grid):
        corridor = [tip]
        while corridor:
            cell = corridor.pop()
            if cell in ends or cell in filled:
                continue
            ways = touching(grid, cell) - filled
            if len(ways) <= 1:
                filled.add(cell)
                yield FILL, cell, NOWHERE
                corridor += ways

    def unfilled(cell: int) -> list[int]:
        return [near for near in grid.neighbours(cell) if near not in filled]

    # Loops survive filling, so search the rest.
    return (yield from bfs(altered(grid, neighbours=unfilled)))


def touching(grid: Grid, cell: int) -> set[int]:
    """The cells joined to `cell` by a move in either direction."""
    return {*grid.neighbours(cell), *grid.predecessors(cell)}


def dead_ends(grid: Grid) -> Iterator[int]:
    """The cells joined to exactly one other. A Python loop over millions of cells is too slow."""
    sides = (int.from_bytes(grid.exits) | int.from_bytes(grid.entrances)).to_bytes(grid.size)
    one_side = b"[%b]" % re.escape(bytes(1 << side for side in range(8)))
    return (found.start() for found in re.finditer(one_side, sides))
