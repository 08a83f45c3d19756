"""Hand a watched script's grid to `formats`, which reads it as it would a JSON file."""

import json
from contextlib import suppress
from itertools import product
from typing import Any

from mazescope.formats import parse_maze
from mazescope.maze import Maze, MazeError, Position
from mazescope.maze.tiles import EAST_WALL, FLOOR, SOUTH_WALL, WALL
from mazescope.user_solvers.runner.values import Instance
from mazescope.user_solvers.user_values import cell_in

_LARGEST_SIDE = 2000
_TRANSPOSED = 0, SOUTH_WALL, EAST_WALL, EAST_WALL | SOUTH_WALL


def read_by_formats(rows: list[list[Any]]) -> Maze | None:
    with suppress(MazeError):
        maze = parse_maze(json.dumps(rows), allow_doubts=True).maze
        return maze if maze.shape == (len(rows), len(rows[0])) else None
    return None


def thin_walls_in(value: object) -> Maze | None:
    """From a table or a dictionary of cells such as `{"N": 1, ...}`, or objects with `has_top_wall`.

    It is indexed as the script does it: perhaps by x first, or from 1. Its ends mean nothing.
    """
    rooms = _rooms(value)
    if len(rooms) < 4 or not all(0 <= index < _LARGEST_SIDE for cell in rooms for index in cell):
        return None
    firsts, seconds = (range(min(indexes), max(indexes) + 1) for indexes in zip(*rooms, strict=True))
    table = [[rooms.get((first, second), {}) for second in seconds] for first in firsts]
    for is_x_first in False, True:
        maze = read_by_formats([list(row) for row in zip(*table, strict=True)] if is_x_first else table)
        if maze and maze.walls is not None:
            return _as_indexed(maze, maze.walls, firsts, seconds, is_x_first)
    return None


def _as_indexed(maze: Maze, sides: bytes, firsts: range, seconds: range, is_x_first: bool) -> Maze:
    tiles, walls = bytearray([WALL]) * (firsts.stop * seconds.stop), bytearray(firsts.stop * seconds.stop)
    for first, second in product(firsts, seconds):
        room, cell = (first - firsts.start, second - seconds.start), first * seconds.stop + second
        side = sides[maze.cell(room[::-1] if is_x_first else room)]
        tiles[cell], walls[cell] = FLOOR, _TRANSPOSED[side] if is_x_first else side
    corner = firsts.start, seconds.start
    return Maze(firsts.stop, seconds.stop, bytes(tiles), corner, (corner,), walls=bytes(walls))


def _rooms(value: object) -> dict[Position, dict[str, Any]]:
    if isinstance(value, dict):
        cells = ((cell_in(key), item) for key, item in value.items())
    elif isinstance(value, list) and all(isinstance(row, list) for row in value):
        cells = (
            ((row, column), item) for row, items in enumerate(value) for column, item in enumerate(items)
        )
    else:
        return {}
    rooms = {}
    for cell, item in cells:
        if cell is None or len(flags := _flags(item)) < 4:
            return {}
        rooms[cell] = flags
    return rooms


def _flags(cell: Any) -> dict[str, Any]:
    """Its yes-or-no fields, or those of its `walls`."""
    fields = _fields(cell)
    fields = _fields(fields.get("walls")) or fields
    return {str(name).strip("_"): flag for name, flag in fields.items() if flag in (0, 1)}


def _fields(value: object) -> dict[Any, Any]:
    return value.attributes if isinstance(value, Instance) else value if isinstance(value, dict) else {}
