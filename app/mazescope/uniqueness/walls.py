"""Single walls, block or thin, and putting them up or taking them down."""

from collections.abc import Iterable
from dataclasses import replace

from mazescope.maze import Maze
from mazescope.maze.tiles import EAST_WALL, FLOOR, SOUTH_WALL, WALL

Wall = tuple[int] | tuple[int, int]
"""The cell that a block fills, or the two rooms that a thin wall parts, in reading order."""


def _side(maze: Maze, room: int, beyond: int) -> int:
    return SOUTH_WALL if beyond - room == maze.columns else EAST_WALL


def stands(maze: Maze, wall: Wall) -> bool:
    if len(wall) == 1:
        return maze.tiles[wall[0]] == WALL
    return maze.walls is not None and bool(maze.walls[wall[0]] & _side(maze, *wall))


def toggled(maze: Maze, walls: Iterable[Wall]) -> Maze:
    """The maze without those of `walls` that stand, and with those that do not."""
    tiles, sides = bytearray(maze.tiles), bytearray(maze.walls or b"")
    for wall in walls:
        if len(wall) == 1:
            tiles[wall[0]] = FLOOR if stands(maze, wall) else WALL
        else:
            sides[wall[0]] ^= _side(maze, *wall)
    return replace(maze, tiles=bytes(tiles), walls=bytes(sides) or None, symbols=None)
