from mazescope.generators.room_grid import Site, Work, between
from mazescope.generators.seeded_random import SeededRandom
from mazescope.maze import NOWHERE
from mazescope.solvers.events import PROBE


def prim(site: Site, dice: SeededRandom) -> Work:
    """Grows at a random edge: short dead ends."""
    frontier = [site.middle]
    seen = bytearray(site.size)
    seen[site.middle] = True
    for room in dice.deal(frontier):
        yield site.carve(room)
        inside = []
        for near in site.beside(room):
            if not site.is_solid(near):
                inside.append(near)
            elif not seen[near]:
                seen[near] = True
                frontier.append(near)
                yield PROBE, near, NOWHERE
        if inside:
            near = dice.choice(inside)
            wall = between(room, near)
            yield site.carve(wall, room)
