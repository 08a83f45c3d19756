from mazescope.generators.room_grid import Events, RoomGrid
from mazescope.generators.seeded_random import Rng


def division(grid: RoomGrid, rng: Rng) -> Events:
    """Splits chambers by walls with one door."""
    # A chamber is its first room and two sides:
    # how many rooms, and the step along each.
    down = len(grid.rows), grid.width
    across = len(grid.rows[0]), 1
    chambers = [(grid.first, down, across)]
    while chambers:
        first, long, short = chambers.pop()
        tie_break = 1 if rng.flip() else 0
        if long[0] < short[0] + tie_break:
            long, short = short, long
        (length, on), (breadth, over) = long, short
        cut = 1 + rng.below(length - 1)
        door = 2 * rng.below(breadth)
        wall = first + (2 * cut - 1) * on
        for at in range(2 * breadth - 1):
            if at != door:
                yield grid.build(wall + at * over)
        if length - cut > 1:
            rest = length - cut, on
            chambers.append((wall + on, rest, short))
        if cut > 1:
            chambers.append((first, (cut, on), short))
