from mazescope.generators.room_grid import Site, Work, between
from mazescope.generators.seeded_random import SeededRandom
from mazescope.maze import NOWHERE
from mazescope.solvers.events import PROBE, RETRACT


def wilson(site: Site, dice: SeededRandom) -> Work:
    """Random walks: all mazes equally likely."""
    yield site.carve(site.middle)
    for room in site.rooms():
        walk: dict[int, bool] = {}  # in order
        while site.is_solid(room):
            while room in walk:  # erase the loop
                cell, _ = walk.popitem()
                yield RETRACT, cell, NOWHERE
            near = dice.choice(site.beside(room))
            for cell in room, between(room, near):
                if cell not in walk:
                    walk[cell] = True
                    yield PROBE, cell, NOWHERE
            room = near
        for cell in walk:
            yield site.carve(cell)
