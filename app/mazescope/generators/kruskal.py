from mazescope.generators.room_grid import Events, RoomGrid
from mazescope.generators.seeded_random import Rng
from mazescope.generators.union_find import UnionFind


def kruskal(grid: RoomGrid, rng: Rng) -> Events:
    """Joins patches at random until one is left."""
    sets = UnionFind(grid.size)
    for wall in rng.drain(grid.walls()):
        room, near = grid.rooms_beside(wall)
        if sets.merge(room, near):
            if grid.is_solid(room):
                yield grid.carve(room)
            yield grid.carve(wall, room)
            if grid.is_solid(near):
                yield grid.carve(near, wall)
