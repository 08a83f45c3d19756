from mazescope.generators.room_grid import Site, Work
from mazescope.generators.seeded_random import SeededRandom


def division(site: Site, dice: SeededRandom) -> Work:
    """Splits chambers by walls with one door."""
    # A chamber is its first room and two sides:
    # how many rooms, and the step along each.
    down = len(site.rows), site.width
    across = len(site.rows[0]), 1
    chambers = [(site.first, down, across)]
    while chambers:
        first, long, short = chambers.pop()
        if long[0] < short[0] + dice.flip():
            long, short = short, long
        (length, on), (breadth, over) = long, short
        cut = 1 + dice.below(length - 1)
        door = 2 * dice.below(breadth)
        wall = first + (2 * cut - 1) * on
        for at in range(2 * breadth - 1):
            if at != door:
                yield site.build(wall + at * over)
        if length - cut > 1:
            rest = length - cut, on
            chambers.append((wall + on, rest, short))
        if cut > 1:
            chambers.append((first, (cut, on), short))
