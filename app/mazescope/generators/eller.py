from itertools import pairwise

from mazescope.generators.room_grid import Events, RoomGrid, between
from mazescope.generators.seeded_random import Rng
from mazescope.generators.union_find import UnionFind


def eller(grid: RoomGrid, rng: Rng) -> Events:
    """Finishes one row before starting the next."""
    sets = UnionFind(grid.size)
    for row in grid.rows:
        last = row is grid.rows[-1]
        for room in row:
            yield grid.carve(room)
        for room, near in pairwise(row):
            wanted = last or rng.flip()
            if wanted and sets.merge(room, near):
                wall = between(room, near)
                yield grid.carve(wall, room)
        if last:
            return
        for group in sets.grouped(row):
            way_down = rng.choice(group)
            for room in group:
                if room == way_down or rng.flip():
                    near = grid.below(room)
                    sets.merge(room, near)
                    wall = between(room, near)
                    yield grid.carve(wall, room)
