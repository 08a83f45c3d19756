"""Test and toggle single walls, block or thin."""

from collections.abc import Iterable
from dataclasses import replace

from mazescope.maze import Maze
from mazescope.maze.tiles import EAST_WALL, FLOOR, SOUTH_WALL, WALL

Wall = tuple[int] | tuple[int, int]
"""The cell that a block fills, or the two rooms that a thin wall separates, in reading order."""


def _side(maze: Maze, room: int, beyond: int) -> int:
    return SOUTH_WALL if beyond - room == maze.columns else EAST_WALL


def has_wall(maze: Maze, wall: Wall) -> bool:
    if len(wall) == 1:
        return maze.tiles[wall[0]] == WALL
    return maze.walls is not None and bool(maze.walls[wall[0]] & _side(maze, *wall))


def toggled(maze: Maze, walls: Iterable[Wall]) -> Maze:
    """Remove each of `walls` that the maze has, and add each that it lacks."""
    tiles, sides = bytearray(maze.tiles), bytearray(maze.walls or b"")
    for wall in walls:
        if len(wall) == 1:
            tiles[wall[0]] = FLOOR if has_wall(maze, wall) else WALL
        else:
            sides[wall[0]] ^= _side(maze, *wall)
    return replace(maze, tiles=bytes(tiles), walls=bytes(sides) or None, symbols=None)
