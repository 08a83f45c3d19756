"""Derive which of the eight directions lead out of each cell.

A *plane* is one huge integer with a byte for every cell, 1 where something holds. Shifting it looks at
every cell's neighbour at once, which is as fast as NumPy here and spares a plain `solve` the import.
"""

from collections.abc import Callable

from mazescope.maze.fields import MazeFields
from mazescope.maze.tiles import (
    ARROWS,
    DELTAS,
    DIAGONALS,
    DOWN,
    EAST_WALL,
    LEFT,
    OPPOSITE,
    RIGHT,
    SOUTH_WALL,
    UP,
    WALL,
    WATER,
)


def _plane(cells: bytes, holds: Callable[[int], object]) -> int:
    return int.from_bytes(cells.translate(bytes(bool(holds(value)) for value in range(256))), "little")


def _beyond(plane: int, direction: int, columns: int) -> int:
    """For every cell, what `plane` says of its neighbour in `direction`."""
    down, across = DELTAS[direction]
    bits = 8 * (down * columns + across)
    return plane >> bits if bits > 0 else plane << -bits


def _passages(maze: MazeFields) -> dict[int, int]:
    """For each direction, the cells that no wall stops from moving that way."""
    columns = maze.columns
    floor = _plane(maze.tiles, lambda tile: tile != WALL)
    inside = int.from_bytes((b"\1" * (columns - 1) + b"\0") * maze.rows, "little")
    right = floor & _beyond(floor, RIGHT, columns) & inside
    down = floor & _beyond(floor, DOWN, columns)
    if maze.walls is not None:
        right &= _plane(maze.walls, lambda sides: not sides & EAST_WALL)
        down &= _plane(maze.walls, lambda sides: not sides & SOUTH_WALL)
    ways = {UP: _beyond(down, UP, columns), DOWN: down, RIGHT: right, LEFT: _beyond(right, LEFT, columns)}
    if WATER in maze.tiles:
        water = _plane(maze.tiles, lambda tile: tile == WATER)
        for direction in ways:
            ways[direction] &= water | ~_beyond(water, direction, columns)
    for direction in DIAGONALS if maze.diagonal else ():
        vertical = DOWN if DELTAS[direction][0] > 0 else UP
        sideways = RIGHT if DELTAS[direction][1] > 0 else LEFT
        one_way_round = ways[vertical] & _beyond(ways[sideways], vertical, columns)
        other_way_round = ways[sideways] & _beyond(ways[vertical], sideways, columns)
        ways[direction] = one_way_round & other_way_round
    return ways


def exits_of(maze: MazeFields) -> bytes:
    """One byte a cell, with bit `direction` set where that move is allowed."""
    exits = sum(plane << direction for direction, plane in _passages(maze).items())
    if not maze.two_way and any(arrow in maze.tiles for arrow in ARROWS):
        allowed = bytes(1 << ARROWS[tile] if tile in ARROWS else 255 for tile in range(256))
        exits &= int.from_bytes(maze.tiles.translate(allowed), "little")
    return exits.to_bytes(len(maze.tiles), "little")


def entrances_of(exits: bytes, columns: int) -> bytes:
    """One byte a cell, with bit `direction` set where the neighbour on that side can move here."""
    moves, ones = int.from_bytes(exits, "little"), int.from_bytes(b"\1" * len(exits), "little")
    entrances = sum(_beyond(moves >> OPPOSITE[side] & ones, side, columns) << side for side in range(8))
    return entrances.to_bytes(len(exits), "little")
