from mazescope.generators.room_grid import Site, Work, between
from mazescope.generators.seeded_random import SeededRandom


def backtracker(site: Site, dice: SeededRandom) -> Work:
    """Digs until stuck, then backs up: winding."""
    stack = [site.first]
    yield site.carve(site.first)
    while stack:
        room = stack.pop()
        beside = site.beside(room)
        fresh = list(filter(site.is_solid, beside))
        if fresh:
            near = dice.choice(fresh)
            wall = between(room, near)
            yield site.carve(wall, room)
            yield site.carve(near, wall)
            stack += room, near
