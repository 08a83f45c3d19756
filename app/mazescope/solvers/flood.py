"""Breadth-first search without events, for when only the answer matters."""

from array import array
from collections.abc import Container
from dataclasses import dataclass

from mazescope.maze import NOWHERE, Grid
from mazescope.maze.grid import offset_table
from mazescope.maze.tiles import CLOCKWISE

UNREACHED = -2


@dataclass(frozen=True)
class Flood:
    parent: "array[int]"
    """For each cell, the cell it was reached from: NOWHERE for the start, or UNREACHED."""
    goal: int
    """The goal at which the flood stopped, or NOWHERE."""
    expanded: int
    peak_frontier: int

    def path(self) -> list[int] | None:
        """A route of the fewest moves: the same one that `bfs` finds."""
        path, cell = [], self.goal
        while cell != NOWHERE:
            path.append(cell)
            cell = self.parent[cell]
        return path[::-1] or None


def flood(grid: Grid, goals: Container[int] | None = None) -> Flood:
    """Search from the start until one of `goals` (by default the grid's) is expanded."""
    goals = grid.goals if goals is None else goals
    exits, offsets = grid.exits, offset_table(grid.columns, CLOCKWISE)
    parent = array("i", [UNREACHED]) * grid.size
    parent[grid.start] = NOWHERE
    queue, waiting, peak = array("i", [grid.start]), 1, 1
    for cell in queue:
        waiting -= 1
        if cell in goals:
            return Flood(parent, cell, len(queue) - waiting, peak)
        for offset in offsets[exits[cell]]:
            near = cell + offset
            if parent[near] == UNREACHED:
                parent[near] = cell
                queue.append(near)
                waiting += 1
        if waiting > peak:
            peak = waiting
    return Flood(parent, NOWHERE, len(queue), peak)
