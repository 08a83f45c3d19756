"""Derive which of the eight directions lead out of each cell.

A *mask* is one huge integer with a byte, 0 or 1, for each cell. Shifting it looks at every cell's
neighbour at once, which is as fast as NumPy here and spares a plain `solve` the import.
"""

from collections.abc import Callable
from itertools import product

from mazescope.maze.fields import MazeFields
from mazescope.maze.tiles import (
    ARROWS,
    DELTAS,
    DOWN,
    EAST_WALL,
    LEFT,
    OPPOSITE,
    RIGHT,
    SOUTH_WALL,
    UP,
    UP_RIGHT,
    WALL,
    WATER,
)

_HEIGHTS = bytes(max(letter - ord("a"), 0) for letter in range(256))


def _mask(cells: bytes, test: Callable[[int], object]) -> int:
    return int.from_bytes(cells.translate(bytes(bool(test(value)) for value in range(256))), "little")


def _shifted(mask: int, direction: int, columns: int) -> int:
    """Give every cell the value that its neighbour in `direction` has in `mask`."""
    down, across = DELTAS[direction]
    bits = 8 * (down * columns + across)
    return mask >> bits if bits > 0 else mask << -bits


def _passages(maze: MazeFields) -> dict[int, int]:
    """For each direction, the cells that no wall stops from moving that way."""
    columns, rules = maze.columns, maze.rules
    floor = _mask(maze.tiles, lambda tile: tile != WALL)
    ground = _mask(maze.tiles, lambda tile: True) if rules.breaks else floor
    inside = int.from_bytes((b"\1" * (columns - 1) + b"\0") * maze.rows, "little")
    right = ground & _shifted(ground, RIGHT, columns) & inside
    down = ground & _shifted(ground, DOWN, columns)
    if maze.walls is not None:
        right &= _mask(maze.walls, lambda sides: not sides & EAST_WALL)
        down &= _mask(maze.walls, lambda sides: not sides & SOUTH_WALL)
    ways = {UP: _shifted(down, UP, columns), DOWN: down, RIGHT: right, LEFT: _shifted(right, LEFT, columns)}
    corners = dict(enumerate(product((UP, DOWN), (RIGHT, LEFT)), UP_RIGHT)) if maze.diagonal else {}
    if rules.cut_corners:
        for direction, (_, sideways) in corners.items():
            has_column_beside = inside if sideways == RIGHT else _shifted(inside, LEFT, columns)
            ways[direction] = ground & _shifted(ground, direction, columns) & has_column_beside
    if WATER in maze.tiles:
        water = _mask(maze.tiles, lambda tile: tile == WATER)
        for direction in ways:
            ways[direction] &= water | ~_shifted(water, direction, columns)
    for direction in corners.keys() - ways.keys():
        ways[direction] = _round_corner(ways, *corners[direction], floor, columns)
    return ways


def _round_corner(ways: dict[int, int], vertical: int, sideways: int, floor: int, columns: int) -> int:
    """A diagonal is allowed where both ways round the corner are, with no wall to break on either."""
    one = ways[vertical] & _shifted(ways[sideways] & floor, vertical, columns)
    return one & ways[sideways] & _shifted(ways[vertical] & floor, sideways, columns)


def _climbable(maze: MazeFields, direction: int, rise: int) -> int:
    """The cells whose neighbour that way is at most `rise` higher. A cell with no letter is at `a`."""
    ones = _mask(maze.tiles, lambda tile: True)
    heights = int.from_bytes((maze.letters or b"").translate(_HEIGHTS), "little")
    beside = _shifted(heights, direction, maze.columns) & 255 * ones
    # Each byte starts from 128, so that it keeps its top bit unless the rise is too great.
    return (heights + (128 + min(rise, 26)) * ones - beside) >> 7 & ones


def exits_of(maze: MazeFields) -> bytes:
    """One byte a cell, with bit `direction` set where that move is allowed."""
    ways, rules = _passages(maze), maze.rules
    if rules.ways:
        ways = {direction: ways[direction] for direction in rules.ways}
    if rules.climb is not None:
        ways = {way: mask & _climbable(maze, way, rules.climb) for way, mask in ways.items()}
    exits = sum(mask << direction for direction, mask in ways.items())
    if not maze.two_way and any(arrow in maze.tiles for arrow in ARROWS):
        allowed = bytes(1 << ARROWS[tile] if tile in ARROWS else 255 for tile in range(256))
        exits &= int.from_bytes(maze.tiles.translate(allowed), "little")
    return exits.to_bytes(len(maze.tiles), "little")


def entrances_of(exits: bytes, columns: int) -> bytes:
    """One byte a cell, with bit `direction` set where the neighbour on that side can move here."""
    moves, ones = int.from_bytes(exits, "little"), int.from_bytes(b"\1" * len(exits), "little")
    entrances = sum(_shifted(moves >> OPPOSITE[side] & ones, side, columns) << side for side in range(8))
    return entrances.to_bytes(len(exits), "little")
