"""Samples for the legend, drawn as the maze draws them."""

from typing import NamedTuple

from mazescope.render.cell_styles import BEADED, CELL_STYLES, DASHED, HEAT, LINES, Ink
from mazescope.render.characters import NEEDS_NO_GLYPH, ON

_RISING = "▂▃▄▅▆"


class Sample(NamedTuple):
    """Text with the inks in front and behind, as in `Characters`."""

    text: str
    front: int
    back: int


def legend_sample(ink: Ink, colour: bool = True, has_half_blocks: bool = True, width: int = 3) -> Sample:
    glyph = CELL_STYLES[ink].glyph
    if ink is Ink.WALL:
        return Sample(glyph * width, ink, Ink.OUTSIDE)
    if ink in HEAT and colour:
        return Sample(_RISING[HEAT.index(ink)] * width, ink, Ink.OUTSIDE)
    if ink in LINES and colour and has_half_blocks:
        if ink in BEADED:
            return Sample(BEADED[ink].center(width), ink + ON, ink)
        if ink in DASHED:
            return Sample(("█ " * width)[:width], ink, DASHED[ink])
        return Sample("█" * width, ink, Ink.OUTSIDE)
    if ink in LINES:
        return Sample(glyph * width, ink if colour else Ink.OUTSIDE + ON, Ink.OUTSIDE)
    if colour and NEEDS_NO_GLYPH[ink]:
        glyph = " "
    return Sample(glyph.center(width), ink + ON, ink)
