from mazescope.generators.room_grid import Events, RoomGrid, between
from mazescope.generators.seeded_random import Rng


def backtracker(grid: RoomGrid, rng: Rng) -> Events:
    """Digs until stuck, then backs up: winding."""
    stack = [grid.first]
    yield grid.carve(grid.first)
    while stack:
        room = stack.pop()
        beside = grid.beside(room)
        fresh = list(filter(grid.is_solid, beside))
        if fresh:
            near = rng.choice(fresh)
            wall = between(room, near)
            yield grid.carve(wall, room)
            yield grid.carve(near, wall)
            stack += room, near
