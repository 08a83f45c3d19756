"""What each colour and glyph in the maze means, drawn just as the maze draws it."""

from functools import lru_cache

from mazescope.render.cell_styles import LINES, SHADES, Ink
from mazescope.render.heat import heat_levels
from mazescope.render.legend import legend_sample
from mazescope.render.palette import Palette
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.scene_builder import SceneBuilder
from mazescope.tui.theme import ink_styles
from mazescope.tui.widgets.text_lines import Span, Spans, joined, width_of


def legend(state: ExplorerState, width: int) -> Spans:
    palette, ascii_only = state.view.palette, state.view.ascii_only
    if (heat := state.heat_drawn) is None:
        return _legend(tuple(SceneBuilder(state, 0).legend().items()), palette, ascii_only, width)
    levels = heat_levels(heat)
    swatches = [swatch(level.ink, palette, ascii_only) for level in levels]
    ranges = [
        [swatch, Span(f" {level.label}", "muted")] for swatch, level in zip(swatches, levels, strict=True)
    ]
    if width_of(whole := joined(ranges, 1000)) <= width:
        return joined([whole, [Span("of the routes", "muted")]], width)
    lower_bounds = [level.label.partition("–")[0].removesuffix("%") for level in levels]
    items = [[swatch, Span(low, "muted")] for swatch, low in zip(swatches, lower_bounds, strict=True)]
    return joined([[Span("% from", "muted")], *items], width, gap=" ")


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
