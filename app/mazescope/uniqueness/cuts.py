"""Find cells to turn into walls so that a route has no detours."""

from array import array
from collections.abc import Iterable

from mazescope.maze import Grid
from mazescope.maze.grid import offset_table
from mazescope.maze.tiles import CLOCKWISE
from mazescope.uniqueness.paths import OFF_PATH, ranks_along

_SETTLED = -2


def links_of(grid: Grid) -> bytes:
    """One byte a cell: the directions in which it is joined to a neighbour, whichever way round."""
    return (int.from_bytes(grid.exits) | int.from_bytes(grid.entrances)).to_bytes(grid.size)


def branch_starts(grid: Grid, path: list[int]) -> list[int]:
    """The first cell of every branch off `path`."""
    beside = {near for cell in path[:-1] for near in grid.neighbours(cell)}
    return sorted(beside.difference(path, grid.goals))


def choke_points(grid: Grid, path: list[int]) -> list[int]:
    """Like `branch_starts`, but moved along the corridors, so that branches that meet share one wall.

    A cell with at most one way on is no better a place for a wall than the next. It is assigned to the place
    on the route that it branches from, and a cell that would have two such owners becomes a wall.
    """
    owner, links, offsets = ranks_along(grid, path), links_of(grid), offset_table(grid.columns, CLOCKWISE)
    dead_ends = [cell for cell, ways in enumerate(links) if ways in (1, 2, 4, 8)]
    pending = [cell + offset for cell in (*path, *grid.goals) for offset in offsets[links[cell]]] + dead_ends
    stuck: list[int] = []
    walls = []
    while pending or stuck:
        forced = not pending
        cell = (pending or stuck).pop()
        if owner[cell] != OFF_PATH:
            continue
        around = [cell + offset for offset in offsets[links[cell]]]
        onward = [near for near in around if owner[near] == OFF_PATH]
        owners = {owner[near] for near in around if owner[near] >= 0}
        if forced or len(owners) > 1:
            walls.append(cell)
            owner[cell] = _SETTLED
            pending += onward
        elif len(onward) <= 1:
            owner[cell] = owners.pop() if owners else _SETTLED
            pending += onward
        elif owners:
            stuck.append(cell)
    return walls


def needed_walls(grid: Grid, path: list[int], closed: list[int]) -> list[int]:
    """Reopen each cell of `closed` that brings back no detour, and return the rest."""
    rank, last = ranks_along(grid, path), len(path) - 1
    barred = bytearray(grid.size)
    for cell in (*path, *grid.goals, *closed):
        barred[cell] = True
    # A detour is a cell that is reached from earlier on the route than it leads back to.
    earliest = _MinimumFlood(grid, grid.exits, barred)
    latest = _MinimumFlood(grid, grid.entrances, barred)  # counted back from the goal
    for cell in path[:-1]:
        earliest.spread(cell, rank[cell])
    for cell in (*grid.goals, *reversed(path)):
        latest.spread(cell, last - rank[cell])
    walls = []
    for cell in closed:
        since_start = earliest.lowest(grid.predecessors(cell))
        before_goal = latest.lowest(grid.neighbours(cell))
        if since_start + before_goal < last:
            walls.append(cell)
        else:
            barred[cell] = False
            earliest.spread(cell, since_start)
            latest.spread(cell, before_goal)
    return sorted(walls)


class _MinimumFlood:
    """Flood fills along `moves` that avoid barred cells. Each cell keeps the lowest mark to reach it."""

    def __init__(self, grid: Grid, moves: bytes, barred: bytearray) -> None:
        self._moves, self._barred, self._offsets = moves, barred, offset_table(grid.columns, CLOCKWISE)
        self._unmarked = grid.size
        self._marks = array("i", [self._unmarked]) * grid.size

    def lowest(self, cells: Iterable[int]) -> int:
        return min((self._marks[cell] for cell in cells), default=self._unmarked)

    def spread(self, source: int, mark: int) -> None:
        marks, moves, barred, offsets = self._marks, self._moves, self._barred, self._offsets
        marks[source] = mark
        stack = [source]
        while stack:
            cell = stack.pop()
            for offset in offsets[moves[cell]]:
                near = cell + offset
                if marks[near] > mark and not barred[near]:
                    marks[near] = mark
                    stack.append(near)
