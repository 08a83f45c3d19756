"""Read the thin walls of a watched script whose cells each say which of their sides are closed."""

import re
from collections.abc import Mapping
from itertools import product
from typing import Any, NamedTuple

from mazescope.maze import Position
from mazescope.maze.tiles import DELTAS, DOWN, EAST_WALL, FLOOR, LEFT, OPPOSITE, RIGHT, SOUTH_WALL, UP, WALL
from mazescope.user_solvers.runner.values import Instance
from mazescope.user_solvers.user_values import cell_in

_SIDES = {
    **dict.fromkeys(("n", "north", "u", "up", "top"), UP),
    **dict.fromkeys(("s", "south", "d", "down", "bottom"), DOWN),
    **dict.fromkeys(("e", "east", "r", "right"), RIGHT),
    **dict.fromkeys(("w", "west", "l", "left"), LEFT),
}
_TRANSPOSED = {UP: LEFT, DOWN: RIGHT, RIGHT: DOWN, LEFT: UP}
_LARGEST_SIDE = 2000

Rooms = dict[Position, dict[int, bool]]
"""A flag for each side of each cell."""


class ThinWalls(NamedTuple):
    rows: int
    columns: int
    tiles: bytes
    """A cell that the script lacks is a wall, as are row 0 and column 0 if it counts from 1."""
    walls: bytes


def thin_walls_in(value: object) -> ThinWalls | None:
    """From a table or a dictionary of cells such as `{"N": 1, ...}`, or objects with `has_top_wall`."""
    rooms = _rooms(value)
    if len(rooms) < 4 or not all(0 <= index < _LARGEST_SIDE for cell in rooms for index in cell):
        return None
    # Neighbours agree about the wall between them, unless the first index is x.
    transposed = {
        cell: {_TRANSPOSED[side]: flag for side, flag in sides.items()} for cell, sides in rooms.items()
    }
    rooms = max(rooms, transposed, key=_agreements)
    border = [
        rooms[cell][side] for cell, side in product(rooms, _TRANSPOSED) if _near(cell, side) not in rooms
    ]
    closed = 2 * sum(border) > len(border)  # a flag may mean a wall or a way, but the border is mostly wall
    rows, columns = (max(indexes) + 1 for indexes in zip(*rooms, strict=True))
    tiles, walls = bytearray([WALL]) * (rows * columns), bytearray(rows * columns)
    for (row, column), sides in rooms.items():
        tiles[row * columns + column] = FLOOR
        for side, wall in (RIGHT, EAST_WALL), (DOWN, SOUTH_WALL):
            if sides[side] == closed:
                walls[row * columns + column] |= wall
    return ThinWalls(rows, columns, bytes(tiles), bytes(walls))


def _rooms(value: object) -> Rooms:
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
        if cell is None or not (sides := _sides(item)):
            return {}
        rooms[cell] = sides
    return rooms


def _sides(cell: Any) -> dict[int, bool]:
    if isinstance(cell, Instance):
        walls = cell.attributes.get("walls")
        cell = walls.attributes if isinstance(walls, Instance) else walls or cell.attributes
    if not isinstance(cell, Mapping):
        return {}
    flags = {re.sub("has|wall|_", "", str(name).lower()): flag for name, flag in cell.items()}
    sides = {_SIDES[name]: bool(flag) for name, flag in flags.items() if name in _SIDES and flag in (0, 1)}
    return sides if len(sides) == 4 else {}


def _near(cell: Position, side: int) -> Position:
    return cell[0] + DELTAS[side][0], cell[1] + DELTAS[side][1]


def _agreements(rooms: Rooms) -> int:
    return sum(
        rooms[cell][side] == rooms[_near(cell, side)][OPPOSITE[side]]
        for cell, side in product(rooms, (RIGHT, DOWN))
        if _near(cell, side) in rooms
    )
