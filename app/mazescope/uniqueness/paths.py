"""A shortest route, and whether there is any other. Neither needs a count."""

from array import array
from collections.abc import Sequence

from mazescope.maze import NOWHERE, Grid
from mazescope.maze.grid import offset_table
from mazescope.maze.tiles import CLOCKWISE
from mazescope.solvers.dijkstra import dijkstra
from mazescope.solvers.events import outcome_of, path_to
from mazescope.solvers.flood import UNREACHED, Flood

OFF_PATH = -1


def cheapest_path(grid: Grid, reach: Flood) -> list[int] | None:
    """A least-cost route. `reach` is the grid's BFS, which is enough if all moves cost the same."""
    if reach.goal == NOWHERE or not (grid.costs or grid.diagonal):
        return reach.path()
    return outcome_of(dijkstra(grid))


def ranks_along(grid: Grid, path: Sequence[int]) -> "array[int]":
    """Each cell's place on `path`, or OFF_PATH. Every goal counts as its end."""
    rank = array("i", [OFF_PATH]) * grid.size
    for place, cell in enumerate(path):
        rank[cell] = place
    for goal in grid.goals:
        rank[goal] = len(path) - 1
    return rank


def another_path(grid: Grid, path: list[int]) -> list[int] | None:
    """A route other than `path`, if there is one, in linear time.

    Any other route leaves `path` somewhere, and next meets it further on or at another goal. So flood the
    branches from each cell in turn. What an earlier flood covered leads nowhere further on, and is skipped.
    """
    rank, exits, offsets = ranks_along(grid, path), grid.exits, offset_table(grid.columns, CLOCKWISE)
    parent = array("i", [UNREACHED]) * grid.size
    for place, fork in enumerate(path[:-1]):
        parent[fork] = NOWHERE
        branch = [fork]
        for cell in branch:
            for offset in offsets[exits[cell]]:
                near = cell + offset
                if rank[near] > place and (cell != fork or near != path[place + 1]):
                    return [*path[:place], *path_to(cell, parent), near, *path[rank[near] + 1 :]]
                if rank[near] == OFF_PATH and parent[near] == UNREACHED:
                    parent[near] = cell
                    branch.append(near)
    return None
