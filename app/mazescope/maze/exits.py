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


def _mask(cells: bytes, test: Callable[[int], object]) -> int:
    return int.from_bytes(cells.translate(bytes(bool(test(value)) for value in range(256))), "little")


def _shifted(mask: int, direction: int, columns: int) -> int:
    """Give every cell the value that its neighbour in `direction` has in `mask`."""
    down, across = DELTAS[direction]
    bits = 8 * (down * columns + across)
    return mask >> bits if bits > 0 else mask << -bits


def _passages(maze: MazeFields) -> dict[int, int]:
    """For each direction, the cells that no wall stops from moving that way."""
    columns = maze.columns
    floor = _mask(maze.tiles, lambda tile: tile != WALL)
    inside = int.from_bytes((b"\1" * (columns - 1) + b"\0") * maze.rows, "little")
    right = floor & _shifted(floor, RIGHT, columns) & inside
    down = floor & _shifted(floor, DOWN, columns)
    if maze.walls is not None:
        right &= _mask(maze.walls, lambda sides: not sides & EAST_WALL)
        down &= _mask(maze.walls, lambda sides: not sides & SOUTH_WALL)
    ways = {UP: _shifted(down, UP, columns), DOWN: down, RIGHT: right, LEFT: _shifted(right, LEFT, columns)}
    if WATER in maze.tiles:
        water = _mask(maze.tiles, lambda tile: tile == WATER)
        for direction in ways:
            ways[direction] &= water | ~_shifted(water, direction, columns)
    if maze.diagonal:  # allowed where both ways round the corner are
        for direction, (vertical, sideways) in enumerate(product((UP, DOWN), (RIGHT, LEFT)), UP_RIGHT):
            ways[direction] = ways[vertical] & _shifted(ways[sideways], vertical, columns)
            ways[direction] &= ways[sideways] & _shifted(ways[vertical], sideways, columns)
    return ways


def exits_of(maze: MazeFields) -> bytes:
    """One byte a cell, with bit `direction` set where that move is allowed."""
    exits = sum(mask << direction for direction, mask in _passages(maze).items())
    if not maze.two_way and any(arrow in maze.tiles for arrow in ARROWS):
        allowed = bytes(1 << ARROWS[tile] if tile in ARROWS else 255 for tile in range(256))
        exits &= int.from_bytes(maze.tiles.translate(allowed), "little")
    return exits.to_bytes(len(maze.tiles), "little")


def entrances_of(exits: bytes, columns: int) -> bytes:
    """One byte a cell, with bit `direction` set where the neighbour on that side can move here."""
    moves, ones = int.from_bytes(exits, "little"), int.from_bytes(b"\1" * len(exits), "little")
    entrances = sum(_shifted(moves >> OPPOSITE[side] & ones, side, columns) << side for side in range(8))
    return entrances.to_bytes(len(exits), "little")
