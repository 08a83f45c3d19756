from mazescope.generators.room_grid import Site, Work
from mazescope.generators.seeded_random import SeededRandom
from mazescope.generators.union_find import Sets


def kruskal(site: Site, dice: SeededRandom) -> Work:
    """Joins patches at random until one is left."""
    sets = Sets(site.size)
    for wall in dice.deal(site.walls()):
        room, near = site.parted_by(wall)
        if sets.merge(room, near):
            if site.is_solid(room):
                yield site.carve(room)
            yield site.carve(wall, room)
            if site.is_solid(near):
                yield site.carve(near, wall)
