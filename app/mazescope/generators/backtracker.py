from mazescope.generators.dice import Dice
from mazescope.generators.site import Site, Work, between


def backtracker(site: Site, dice: Dice) -> Work:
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
