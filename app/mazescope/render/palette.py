"""The colour of each ink, and of text written on it, for each kind of screen."""

from typing import NamedTuple

from mazescope.render.cell_styles import CELL_STYLES, FAINT, STRONG, TERRAIN, Ink

Rgb = tuple[int, int, int]

_BLACK, _WHITE = (12, 14, 20), (255, 255, 255)
# The values that come out as exactly these colours on a terminal that has only sixteen.
_NAMES = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_VALUES = "000 a00 0a0 a50 00a a0a 0aa aaa 555 f55 5f5 ff5 55f f5f 5ff fff".split()  # noqa: SIM905
SIXTEEN = {
    name: "#" + "".join(2 * digit for digit in value)
    for name, value in zip((*_NAMES, *(f"bright_{name}" for name in _NAMES)), _VALUES, strict=True)
}
_GREYS_ON_BLACK, _GREYS_ON_WHITE = ("#111111", "#6c6c6c", "#f0f0f0"), ("#f4f4f4", "#8c8c8c", "#111111")
_ON_PAPER = {
    "black": "bright_white",
    "bright_white": "black",
    "bright_yellow": "yellow",
    "bright_green": "green",
}


class Palette(NamedTuple):
    dark: bool = True
    colour: bool = True
    sixteen: bool = False
    indexed: bool = False
    """The terminal has 256 colours."""

    def of(self, ink: Ink) -> str:
        look = CELL_STYLES[ink]
        if self.sixteen:
            return SIXTEEN[look.ansi if self.dark else _ON_PAPER.get(look.ansi, look.ansi)]
        if not self.colour:
            floor, wall, marker = _GREYS_ON_BLACK if self.dark else _GREYS_ON_WHITE
            if ink >= Ink.START:
                return marker
            return wall if ink is Ink.WALL else floor
        if self.indexed:
            from mazescope.render.indexed_colours import indexed_colours  # a picture needs no Rich

            return indexed_colours(self.dark)[ink]
        return look.dark if self.dark else look.light

    def on(self, ink: Ink) -> str:
        """The text colour on `ink`: strong on single cells, faint on regions."""
        ground = rgb(self.of(ink))
        text = _BLACK if 0.3 * ground[0] + 0.59 * ground[1] + 0.11 * ground[2] > 135 else _WHITE
        strength = 0.8 if ink in TERRAIN else 0.5
        if ink in STRONG or ink is Ink.FLOOR or self.sixteen or not self.colour:
            strength = 1
        elif ink in FAINT.values():
            strength = 0.22
        return "#" + bytes(round(a + (b - a) * strength) for a, b in zip(ground, text, strict=True)).hex()


def rgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue
