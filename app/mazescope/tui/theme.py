"""The colours of the screen, all derived from the maze's palette."""

from functools import cache

from rich.style import Style
from textual.color import Color
from textual.theme import Theme

from mazescope.render.cell_styles import Ink
from mazescope.render.characters import ON
from mazescope.render.palette import SIXTEEN, Palette


@cache
def theme_of(palette: Palette) -> Theme:
    ink = palette._replace(colour=True).of
    primary = ink(Ink.START)
    text, panel = ("#e0e2e6", "#262b3a") if palette.dark else ("#22283a", "#dedbd0")
    if palette.sixteen:
        primary = SIXTEEN["bright_cyan" if palette.dark else "blue"]
        text = SIXTEEN["bright_white" if palette.dark else "black"]
        panel = SIXTEEN["bright_black" if palette.dark else "white"]
    return Theme(
        "mazescope-dark" if palette.dark else "mazescope-light",
        primary=primary,
        secondary=ink(Ink.LETTER),
        accent=ink(Ink.PATH),
        warning=ink(Ink.BREAKPOINT),
        error=ink(Ink.GOAL),
        success=ink(Ink.SOLUTION),
        foreground=text,
        background=ink(Ink.OUTSIDE),
        surface=ink(Ink.OUTSIDE),
        panel=panel,
        dark=palette.dark,
    )


@cache
def text_styles(palette: Palette) -> dict[str, Style]:
    """The style of each role of text. As component classes in the stylesheet they would double start-up."""
    theme = theme_of(palette)
    text, paper = theme.foreground or "", theme.background or ""

    def faded(strength: float) -> Style:
        return Style(color=Color.parse(paper).blend(Color.parse(text), strength).hex)

    bold = {"heading": theme.primary, "accent": theme.accent, "good": theme.success, "bad": theme.error}
    tinted = {
        "stop": theme.warning,
        "keyword": theme.primary,
        "bar": theme.primary,
        "literal": theme.secondary,
    }
    filled = {"selected": theme.success, "lit": theme.accent, "on": theme.primary}
    styles = {
        "plain": Style(),
        "strong": Style(bold=True),
        "muted": faded(0.66),
        "rule": faded(0.34),
        **{role: Style(color=colour, bold=True) for role, colour in bold.items()},
        **{role: Style(color=colour) for role, colour in tinted.items()},
        **{role: Style(color=paper, bgcolor=colour, bold=True) for role, colour in filled.items()},
    }
    return {role: Style(color=text, bgcolor=paper) + style for role, style in styles.items()}


class InkStyles(dict[int, Style]):
    """The style for the pair of inks `front << 8 | back`, made when first needed."""

    def __init__(self, palette: Palette) -> None:
        self._palette = palette

    def __missing__(self, pair: int) -> Style:
        front, back = divmod(pair, 256)
        colour = self._palette.on(Ink(front - ON)) if front >= ON else self._palette.of(Ink(front))
        self[pair] = Style(color=colour, bgcolor=self._palette.of(Ink(back)), bold=front >= ON + Ink.LETTER)
        return self[pair]


ink_styles = cache(InkStyles)
