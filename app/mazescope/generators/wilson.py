from mazescope.generators.room_grid import Events, RoomGrid, between
from mazescope.generators.seeded_random import Rng
from mazescope.maze import NOWHERE
from mazescope.solvers.events import PROBE, RETRACT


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
