from itertools import pairwise

from mazescope.generators.room_grid import Site, Work, between
from mazescope.generators.seeded_random import SeededRandom
from mazescope.generators.union_find import Sets


def eller(site: Site, dice: SeededRandom) -> Work:
    """Finishes one row before starting the next."""
    sets = Sets(site.size)
    for row in site.rows:
        last = row is site.rows[-1]
        for room in row:
            yield site.carve(room)
        for room, near in pairwise(row):
            wanted = last or dice.flip()
            if wanted and sets.merge(room, near):
                wall = between(room, near)
                yield site.carve(wall, room)
        if last:
            return
        for group in sets.grouped(row):
            sure = dice.choice(group)  # a way down
            for room in group:
                if room == sure or dice.flip():
                    near = site.below(room)
                    sets.merge(room, near)
                    wall = between(room, near)
                    yield site.carve(wall, room)
