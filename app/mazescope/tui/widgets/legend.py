"""What each colour and glyph in the maze means."""

from collections.abc import Callable, Iterable

from rich.style import Style

from mazescope.render.cell_styles import CELL_STYLES, HEAT, SHADES, Ink
from mazescope.tui.widgets.panel import Line, Panel, Span, flowed

_LINES = (Ink.PATH, Ink.SOLUTION, Ink.PINNED, Ink.SHARED)
_RAMPS = {ramp[0]: ramp for ramp in (HEAT, SHADES)}


class Legend(Panel):
    def __init__(self, inks: Callable[[], Iterable[Ink]]) -> None:
        super().__init__()
        self._inks = inks
        self._laid_out: tuple[object, list[Line]] = None, []

    def lines(self, width: int, height: int) -> list[Line]:
        inks = [ink for ink in self._inks() if not any(ink in ramp[1:] for ramp in _RAMPS.values())]
        if self._laid_out[0] != (key := (inks, width, self.looks.palette)):
            choices = (
                flowed([self._item(ink, size) for ink in inks], width, gap)
                for size, gap in ((3, 2), (1, 2), (1, 1))
            )
            self._laid_out = key, min(choices, key=len)
        return self._laid_out[1]

    def _item(self, ink: Ink, size: int) -> Line:
        if ramp := _RAMPS.get(ink):
            ends = (
                Span(f"{CELL_STYLES[ink].label} ", "muted"),
                Span(f" {CELL_STYLES[ramp[-1]].label}", "muted"),
            )
            return [ends[0], *(self._swatch(shade, 1) for shade in ramp), ends[1]]
        return [self._swatch(ink, size), Span(f" {CELL_STYLES[ink].label}", "muted")]

    def _swatch(self, ink: Ink, size: int) -> Span:
        palette, glyph = self.looks.palette, CELL_STYLES[ink].glyph
        if palette.colour and ink in (*HEAT, *SHADES):
            glyph = " "
        if ink is Ink.WALL or (ink in _LINES and palette.colour):
            return Span(glyph * size, Style(color=palette.of(ink)))
        text = glyph * size if ink in _LINES else glyph.center(size)
        return Span(text, Style(color=palette.on(ink), bgcolor=palette.of(ink)))
