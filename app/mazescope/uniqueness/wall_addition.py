"""Choose a few walls to add so that one route is left.

The fewest is a multiway cut, which is NP-hard. So close every branch, then reopen all that can be.
"""

from copy import copy
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from mazescope.maze import Grid, Maze
from mazescope.maze.blocks import as_blocks, block_position
from mazescope.maze.tiles import FLOOR, WATER
from mazescope.solvers.flood import flood
from mazescope.uniqueness.cuts import branch_starts, choke_points, needed_walls
from mazescope.uniqueness.paths import another_path, cheapest_path
from mazescope.uniqueness.walls import Wall, toggled

_MOST_CELLS_TO_TUNE = 1_000_000


class WallFix(NamedTuple):
    path: list[int]
    """The route that is left."""
    walls: list[Wall]
    maze: Maze


def single_route_fix(maze: Maze, shortest: list[int]) -> WallFix | None:
    """Keep `shortest` if walls can isolate it, or else the shortest route that they can."""
    # The two cells beside a diagonal are open, so there is always another way round it.
    straight = replace(maze, diagonal=False) if maze.diagonal else maze
    grid = straight.grid
    if maze.walls is None and len(maze.goals) > 1:
        grid = _without_choice_of_goal(grid)
    path = shortest if grid is maze.grid else cheapest_path(grid, flood(grid))
    if path is None:
        return None
    if maze.diagonal:
        straight = replace(straight, two_way=True)  # a diagonal can slip past an arrow
    walls = _block_walls(straight, path) if maze.walls is None else _thin_walls(straight, path)
    fix = toggled(maze, walls)
    return None if maze.diagonal and another_path(fix.grid, path) else WallFix(path, walls, fix)


def _without_choice_of_goal(grid: Grid) -> Grid:
    """Make a cell beside one goal lead only there, and one beside two nowhere: no block fits between."""
    exits = bytearray(grid.exits)
    for cell in {near for goal in grid.goals for near in grid.predecessors(goal)}:
        goal, *others = grid.goals.intersection(grid.neighbours(cell))
        exits[cell] = 0 if others else 1 << grid.direction(cell, goal)
    narrowed = copy(grid)
    narrowed.exits = bytes(exits)
    return narrowed


def _block_walls(maze: Maze, path: list[int]) -> list[Wall]:
    grid = maze.grid
    closed = choke_points(grid, path) if grid.size <= _MOST_CELLS_TO_TUNE else branch_starts(grid, path)
    return [(cell,) for cell in needed_walls(grid, path, closed)]


def _thin_walls(maze: Maze, path: list[int]) -> list[Wall]:
    """Solve it on the block grid, where every branch starts at a doorway cell."""
    dry = maze.tiles.replace(bytes([WATER]), bytes([FLOOR]))  # a doorway is land, and would split a lake
    blocks = as_blocks(replace(maze, tiles=dry, costs=None))
    rooms = [blocks.cell(block_position(maze.position(room))) for room in path]
    way = rooms[:1] + [cell for room, near in pairwise(rooms) for cell in ((room + near) // 2, near)]
    doorways = map(blocks.position, needed_walls(blocks.grid, way, branch_starts(blocks.grid, way)))
    return [
        (maze.cell(((row - 1) // 2, (column - 1) // 2)), maze.cell((row // 2, column // 2)))
        for row, column in doorways
    ]
