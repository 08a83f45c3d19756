from mazescope.generators.room_grid import Events, RoomGrid, between
from mazescope.generators.seeded_random import Rng
from mazescope.maze import NOWHERE
from mazescope.solvers.events import PROBE


def prim(grid: RoomGrid, rng: Rng) -> Events:
    """Grows at a random edge: short dead ends."""
    frontier = [grid.middle]
    seen = bytearray(grid.size)
    seen[grid.middle] = True
    for room in rng.drain(frontier):
        yield grid.carve(room)
        inside = []
        for near in grid.beside(room):
            if not grid.is_solid(near):
                inside.append(near)
            elif not seen[near]:
                seen[near] = True
                frontier.append(near)
                yield PROBE, near, NOWHERE
        if inside:
            near = rng.choice(inside)
            wall = between(room, near)
            yield grid.carve(wall, room)
