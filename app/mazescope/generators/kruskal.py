from mazescope.generators.dice import Dice
from mazescope.generators.sets import Sets
from mazescope.generators.site import Site, Work


def kruskal(site: Site, dice: Dice) -> Work:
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
