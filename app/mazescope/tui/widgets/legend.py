"""What each colour and glyph in the maze means, drawn just as the maze draws it."""

from functools import lru_cache

from mazescope.render.cell_styles import LINES, SHADES, Ink
from mazescope.render.heat import HEAT_LEVELS
from mazescope.render.legend import legend_sample
from mazescope.render.palette import Palette
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.scene_builder import SceneBuilder
from mazescope.tui.theme import ink_styles
from mazescope.tui.widgets.text_lines import Span, Spans, first_that_fits, joined


def legend(state: ExplorerState, width: int) -> Spans:
    palette, ascii_only = state.view.palette, state.view.ascii_only
    if state.heat_drawn is not None:
        chosen = [swatch(Ink.SOLUTION, palette, ascii_only), Span(" solution", "muted")]
        return joined(
            [_heat_legend(palette, ascii_only, width), chosen if state.solution_drawn else []], width
        )
    return _legend(tuple(SceneBuilder(state, 0).legend().items()), palette, ascii_only, width)


@lru_cache(4)
def _heat_legend(palette: Palette, ascii_only: bool, width: int) -> Spans:
    """The levels in a row between their bounds: `0 ▁▁ 20 ▂▂ 40`."""

    def wording(gap: str, unit: str, needed: str) -> Spans:
        line = []
        for ink, low, _ in HEAT_LEVELS:
            sample = swatch(ink, palette, ascii_only)
            line += [
                Span(f"{low}{gap}", "muted"),
                sample._replace(text=sample.text * (1 + len(gap))),
                Span(gap),
            ]
        return [
            *line,
            Span(f"100%{unit}  ", "muted"),
            swatch(Ink.NEEDED, palette, ascii_only),
            Span(needed, "muted"),
        ]

    return first_that_fits(
        width,
        wording(" ", " of routes", " on every route"),
        wording("", " of routes", " on every route"),
        wording("", "", " on every route"),
        wording("", "", " all"),
    )


@lru_cache(16)
def _legend(names: tuple[tuple[Ink, str], ...], palette: Palette, ascii_only: bool, width: int) -> Spans:
    def item(ink: Ink, name: str) -> Spans:
        if ink in SHADES:
            ramp = [swatch(shade, palette, ascii_only) for shade in SHADES]
            return [Span("near ", "muted"), *ramp, Span(" far", "muted")]
        return [swatch(ink, palette, ascii_only), Span(f" {name}", "muted")]

    return joined([item(ink, name) for ink, name in names], width)


def swatch(ink: Ink, palette: Palette, ascii_only: bool) -> Span:
    text, front, back = legend_sample(ink, palette.colour, not ascii_only, width=2 if ink in LINES else 1)
    return Span(text, ink_styles(palette)[front << 8 | back])
