"""What each colour and glyph in the maze means."""

from functools import lru_cache

from rich.style import Style

from mazescope.render.cell_styles import CELL_STYLES, HEAT, SHADES, Ink
from mazescope.render.palette import Palette
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.scene_builder import legend_inks
from mazescope.tui.widgets.text_lines import Span, Spans, joined

_LINES = (Ink.PATH, Ink.SOLUTION, Ink.PINNED, Ink.SHARED)
_RAMPS = {ramp[0]: ramp for ramp in (HEAT, SHADES)}


def legend(state: ExplorerState, width: int) -> Spans:
    return _legend(tuple(legend_inks(state)), state.view.palette, width)


@lru_cache(16)
def _legend(inks: tuple[Ink, ...], palette: Palette, width: int) -> Spans:
    return joined([_item(ink, palette) for ink in inks], width)


def _item(ink: Ink, palette: Palette) -> Spans:
    label = CELL_STYLES[ink].label
    if ramp := _RAMPS.get(ink):
        swatches = [_swatch(shade, palette) for shade in ramp]
        return [Span(f"{label} ", "muted"), *swatches, Span(f" {CELL_STYLES[ramp[-1]].label}", "muted")]
    return [_swatch(ink, palette), Span(f" {label}", "muted")]


def _swatch(ink: Ink, palette: Palette) -> Span:
    glyph = " " if palette.colour and ink in (*HEAT, *SHADES) else CELL_STYLES[ink].glyph
    if ink is Ink.WALL or (ink in _LINES and palette.colour):
        return Span(glyph, Style(color=palette.of(ink)))
    return Span(glyph, Style(color=palette.on(ink), bgcolor=palette.of(ink)))
