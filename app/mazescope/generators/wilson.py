from functools import lru_cache

from mazescope.generators.room_grid import Events, RoomGrid, between
from mazescope.generators.seeded_random import Rng
from mazescope.maze import NOWHERE
from mazescope.maze.tiles import WALL
from mazescope.solvers.events import PROBE, RETRACT

_MOST_CACHED = 1 << 16  # rooms


def wilson(grid: RoomGrid, rng: Rng) -> Events:
    """Random walks: all mazes equally likely."""
    yield grid.carve(grid.middle)
    for room in grid.rooms():
        walk: dict[int, bool] = {}  # in order
        while grid.is_solid(room):
            while room in walk:  # erase the loop
                cell, _ = walk.popitem()
                yield RETRACT, cell, NOWHERE
            near = rng.choice(grid.beside(room))
            for cell in room, between(room, near):
                if cell not in walk:
                    walk[cell] = True
                    yield PROBE, cell, NOWHERE
            room = near
        for cell in walk:
            yield grid.carve(cell)


def wilson_unwatched(grid: RoomGrid, rng: Rng) -> Events:
    """The same maze, sooner. Keeping only the last way out of each room erases the loops."""
    beside, choice, tiles = lru_cache(_MOST_CACHED)(grid.beside), rng.choice, grid.tiles
    yield grid.carve(grid.middle)
    for first in grid.rooms():
        room, way_out = first, {}
        while tiles[room] == WALL:
            way_out[room] = near = choice(beside(room))
            yield PROBE, room, NOWHERE
            room = near
        room = first
        while tiles[room] == WALL:
            yield grid.carve(room)
            yield grid.carve(between(room, way_out[room]))
            room = way_out[room]
