"""How the explorer looks on this terminal: its themes, its palette, and plain ASCII if need be."""

from dataclasses import replace

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from mazescope.render.cell_styles import Ink
from mazescope.render.characters import ON
from mazescope.render.palette import SIXTEEN, Palette

DARK, LIGHT = "mazescope-dark", "mazescope-light"


def theme_of(palette: Palette) -> Theme:
    ink = replace(palette, colour=True).of
    primary = ink(Ink.START)
    text, surface, panel = (
        ("#e0e2e6", "#171b27", "#33363f") if palette.dark else ("#22283a", "#fbfaf6", "#dedbd0")
    )
    if palette.sixteen:
        surface, primary = ink(Ink.OUTSIDE), SIXTEEN["bright_cyan" if palette.dark else "blue"]
        text = SIXTEEN["bright_white" if palette.dark else "black"]
        panel = SIXTEEN["bright_black" if palette.dark else "white"]
    return Theme(
        DARK if palette.dark else LIGHT,
        primary=primary,
        secondary=ink(Ink.LETTER),
        accent=ink(Ink.PATH),
        warning=ink(Ink.BREAKPOINT),
        error=ink(Ink.GOAL),
        success=ink(Ink.SOLUTION),
        foreground=text,
        background=ink(Ink.OUTSIDE),
        surface=surface,
        panel=panel,
        dark=palette.dark,
        variables={"footer-background": surface, "footer-key-foreground": primary},
    )


def _roles(theme: Theme) -> dict[str, Style]:
    """The styles of text in panels. As component classes in the stylesheet they would double the start-up."""
    text, paper = theme.foreground or "", theme.background or ""

    def faded(strength: float) -> Style:
        return Style(color=Color.parse(paper).blend(Color.parse(text), strength).hex)

    strong = {"heading": theme.primary, "accent": theme.accent, "good": theme.success, "bad": theme.error}
    tinted = {"stop": theme.warning, "keyword": theme.primary, "literal": theme.secondary}
    filled = {"button-on": theme.primary, "selected": theme.success, "lit": theme.accent}
    return {
        "plain": Style(),
        "strong": Style(bold=True),
        "muted": faded(0.66),
        "rule": faded(0.38),
        "button": Style(bgcolor=theme.panel),
        **{role: Style(color=colour, bold=True) for role, colour in strong.items()},
        **{role: Style(color=colour) for role, colour in tinted.items()},
        **{role: Style(color=paper, bgcolor=colour, bold=True) for role, colour in filled.items()},
    }


_LOOK_ALIKES = {
    "#": "█▓▌▐▊▎▉▋▍▏",
    '"': "▀",
    ",": "▄",
    "%": "░▒",
    "-": "─╶╴−–▔▁┄",
    "=": "━╺╸═",
    "|": "│┃║╵╷╹╻▕",
    "+": "┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬╭╮╰╯✓",
    ">": "→▶▸›",
    "<": "←◀‹",
    "^": "↑▲",
    "v": "↓▾▼",
    "/": "↗↙╱",
    "\\": "↖↘╲",
    ".": "·…",
    "o": "○◇",
    "*": "●◆•★",
    "x": "×✗",
}
_TO_ASCII = {ord(fancy): plain for plain, all_fancy in _LOOK_ALIKES.items() for fancy in all_fancy}


def in_ascii(text: str) -> str:
    return text.translate(_TO_ASCII).encode("ascii", "replace").decode()


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(in_ascii(segment.text).ljust(segment.cell_length), segment.style) for segment in segments
        ]


class _Styles(dict[int, Style]):
    """The style for `front << 8 | back`, made when first needed."""

    def __init__(self, palette: Palette) -> None:
        self._palette = palette

    def __missing__(self, pair: int) -> Style:
        front, back = divmod(pair, 256)
        colour = self._palette.on(Ink(front - ON)) if front >= ON else self._palette.of(Ink(front))
        self[pair] = Style(color=colour, bgcolor=self._palette.of(Ink(back)), bold=front >= ON + Ink.LETTER)
        return self[pair]


class Looks:
    def __init__(self, palette: Palette, ascii_only: bool) -> None:
        self.palette, self.ascii_only = palette, ascii_only
        self.set_dark(palette.dark)

    def set_dark(self, dark: bool) -> None:
        self.palette = replace(self.palette, dark=dark)
        self.styles, self.roles = _Styles(self.palette), _roles(theme_of(self.palette))

    def spelled(self, text: str) -> str:
        return in_ascii(text) if self.ascii_only else text
