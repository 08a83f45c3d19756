from mazescope.generators.dice import Dice
from mazescope.generators.site import Site, Work


def division(site: Site, dice: Dice) -> Work:
    """Splits chambers by walls with one door."""
    # A chamber's two sides are ranges of offsets:
    # one of each adds up to a cell.
    width = site.width
    down = range(width, site.size - width, width)
    chambers = [(down, range(1, width - 1))]
    while chambers:
        long, short = chambers.pop()
        if len(long) < len(short) + dice.flip():
            long, short = short, long
        if len(short) == 1:
            continue  # a corridor
        cut = 2 * dice.below(len(long) // 2) + 1
        door = dice.choice(short[::2])
        for offset in short:
            if offset != door:
                yield site.build(long[cut] + offset)
        chambers.append((long[cut + 1 :], short))
        chambers.append((long[:cut], short))
