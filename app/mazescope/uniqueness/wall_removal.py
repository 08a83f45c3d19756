"""Find the fewest walls to remove so that an unsolvable maze has a route."""

from array import array
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from mazescope.maze import NOWHERE, Maze
from mazescope.maze.grid import offset_table
from mazescope.maze.tiles import ARROWS, CLOCKWISE, FLOOR, WALL
from mazescope.solvers.events import path_to
from mazescope.solvers.flood import UNREACHED
from mazescope.uniqueness.walls import Wall, has_wall


def walls_to_remove(maze: Maze) -> list[Wall] | None:
    """None if arrows or water would bar the way even with no walls at all."""
    way = _way_through_fewest_walls(maze)
    if way is None:
        return None
    return sorted({wall for move in pairwise(way) for wall in _in_the_way(maze, *move)})


def _way_through_fewest_walls(maze: Maze) -> list[int] | None:
    """Flood the cells reached through no wall, then through one, and so on."""
    grid, offsets = maze.grid, offset_table(maze.columns, CLOCKWISE)
    exits, unwalled = grid.exits, _exits_without_walls(maze)
    parent = array("i", [UNREACHED]) * grid.size
    waiting = defaultdict(lambda: array("i"), {0: array("i", [grid.start, NOWHERE])})  # by walls passed
    while waiting:
        passed = min(waiting)
        arrivals, region = waiting.pop(passed), array("i")
        for cell, source in zip(arrivals[::2], arrivals[1::2], strict=True):
            if parent[cell] == UNREACHED:
                parent[cell] = source
                region.append(cell)
        for cell in region:
            if cell in grid.goals:
                return path_to(cell, parent)
            for offset in offsets[exits[cell]]:
                if parent[cell + offset] == UNREACHED:
                    parent[cell + offset] = cell
                    region.append(cell + offset)
        for cell in region:
            for offset in offsets[unwalled[cell] & ~exits[cell]]:
                if parent[near := cell + offset] == UNREACHED:
                    waiting[passed + len(_in_the_way(maze, cell, near))].extend((near, cell))
    return None


def _exits_without_walls(maze: Maze) -> bytes:
    # A diagonal needs every wall down that two straight moves would, so it helps only to get past arrows.
    diagonal = maze.diagonal and any(arrow in maze.tiles for arrow in ARROWS)
    tiles = maze.tiles.replace(bytes([WALL]), bytes([FLOOR]))
    return replace(maze, tiles=tiles, walls=None, costs=None, diagonal=diagonal).grid.exits


def _in_the_way(maze: Maze, cell: int, near: int) -> list[Wall]:
    """The walls that stop a move, other than one in `cell` itself."""
    if maze.diagonal and maze.grid.is_diagonal(cell, near):
        across = near % maze.columns - cell % maze.columns
        corners = cell + across, near - across
        places: list[Wall] = [(near,), *[(corner,) for corner in corners]]
        places += [(min(end, corner), max(end, corner)) for end in (cell, near) for corner in corners]
    elif maze.walls is None:
        return [(near,)] if maze.tiles[near] == WALL else []
    else:
        places = [(near,), (min(cell, near), max(cell, near))]
    return [wall for wall in places if has_wall(maze, wall)]
