"""A colour of its own for each ink, among the 256 of a terminal such as the one in macOS."""

from functools import cache, partial
from math import dist

from rich.color import Color, ColorSystem

from mazescope.render.cell_styles import CELL_STYLES, Ink

# The 256 have few dark or pale tints, so the nearest to these would look like another ink.
_CHOSEN = {
    Ink.OUTSIDE: (232, 255),
    Ink.WALL: (60, 238),
    Ink.FLOOR: (234, 231),
    Ink.FILLED: (53, 182),
    Ink.BACKTRACKED: (52, 224),
    Ink.FRONTIER: (45, 38),
    Ink.VISITED: (24, 153),
    Ink.VISITED_BACK: (54, 183),
    Ink.WATER: (17, 189),
    Ink.TERRAIN_1: (237, 230),
    Ink.TERRAIN_2: (58, 229),
    Ink.TERRAIN_3: (94, 222),
    Ink.TERRAIN_4: (130, 179),
    Ink.VISITED_1: (23, 152),
    Ink.VISITED_2: (30, 116),
    Ink.VISITED_3: (29, 115),
    Ink.VISITED_4: (65, 108),
}


@cache
def indexed_colours(dark: bool) -> dict[Ink, str]:
    """Each of the other inks, the most marked first, takes the nearest colour that is still free."""
    colours = {ink: _hex(numbers[not dark]) for ink, numbers in _CHOSEN.items()}
    free = [colour for number in range(16, 256) if _is_shown_as(colour := _hex(number), number)]
    free = [colour for colour in free if colour not in colours.values()]
    for ink in sorted(set(Ink) - set(colours), reverse=True):
        wanted = CELL_STYLES[ink].dark if dark else CELL_STYLES[ink].light
        colours[ink] = min(free, key=partial(_distance, wanted))
        free.remove(colours[ink])
    return colours


def _hex(number: int) -> str:
    return Color.from_ansi(number).get_truecolor().hex


def _distance(one: str, other: str) -> float:
    return dist(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]))


def _is_shown_as(colour: str, number: int) -> bool:
    """Rich turns a true colour into a number, and does not turn every one of the 256 back into its own."""
    return Color.parse(colour).downgrade(ColorSystem.EIGHT_BIT).number == number
