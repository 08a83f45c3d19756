"""A widget for text that changes at every frame. It repaints only the lines that differ.

Its text never passes through markup, so nothing in a file or its name can take effect.
"""

from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip

from mazescope.maze.formatting import printable
from mazescope.tui.commands.command import AnyCommand
from mazescope.tui.theme import text_styles
from mazescope.tui.widgets.base import StateWidget, tooltip_for


class Span(NamedTuple):
    text: str
    role: str | Style = "plain"
    """A key of `text_styles`, or a style of its own."""
    command: AnyCommand | None = None
    """What a click on it does."""
    arguments: tuple[object, ...] = ()


Spans = list[Span]


def width_of(line: Spans) -> int:
    return cell_len("".join([span.text for span in line]))


def cut(text: str, width: int) -> str:
    text = printable(text)
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def cut_line(line: Spans, width: int) -> Spans:
    whole = "".join(span.text for span in line)
    if cut(whole, width) == whole:  # as most are, and a list has hundreds of spans
        return line
    kept: Spans = []
    for number, span in enumerate(line):
        text = span.text
        if cell_len(text) == width and any(later.text.strip() for later in line[number + 1 :]):
            text += " "  # so that the cut shows
        kept.append(span._replace(text=cut(text, width)))
        width -= cell_len(kept[-1].text)
    return kept


def first_that_fits(width: int, *wordings: Spans) -> Spans:
    """Or else the last, cut to fit."""
    return next((line for line in wordings if width_of(line) <= width), None) or cut_line(wordings[-1], width)


def highlighted(line: Spans) -> Spans:
    return [span._replace(role="selected") for span in line]


def joined(items: list[Spans], width: int, gap: str = "  ") -> Spans:
    """The items side by side, leaving out each that does not fit."""
    line: Spans = []
    for item in filter(None, items):
        longer = [*line, Span(gap, "muted"), *item] if line else item
        if width_of(longer) <= width:
            line = longer
    return line


class TextLines(StateWidget):
    _lines: tuple[Spans, ...] = ()
    _strips: tuple[Strip, ...] = ()
    _drawn_for: object = None

    def lines(self, width: int, height: int) -> list[Spans]:
        raise NotImplementedError

    def show(self) -> None:
        if self.outer_size.area:
            x, y = self.styles.gutter.top_left
            if changed := self._update(self.outer_size):
                self.refresh(*(Region(-x, row - y, self.outer_size.width, 1) for row in changed))
        super().show()

    def render_lines(self, crop: Region) -> list[Strip]:
        # This also paints the padding, where a pane has its frame.
        if self._drawn_for != (self.outer_size, self.state.view.palette):
            self._update(self.outer_size)
        return [strip.crop(*crop.column_span) for strip in self._strips[crop.y : crop.bottom]]

    def _update(self, size: Size) -> list[int]:
        """Returns the rows that have changed."""
        lines = tuple((self.lines(*size) + [[]] * size.height)[: size.height])
        if self._drawn_for != (size, self.state.view.palette):
            self._drawn_for, self._lines = (size, self.state.view.palette), ()
        changed = [row for row, (old, new) in enumerate(zip_longest(self._lines, lines)) if old != new]
        fresh = {
            row: self._strip_made_for(lines[row]) or self._strip(lines[row], size.width) for row in changed
        }
        self._strips = tuple(fresh[row] if row in fresh else self._strips[row] for row in range(size.height))
        self._lines = lines
        return changed

    def _strip_made_for(self, line: Spans) -> Strip | None:
        """In a scroll, many lines have only moved."""
        return self._strips[self._lines.index(line)] if line in self._lines else None

    def _strip(self, line: Spans, width: int) -> Strip:
        styles = text_styles(self.state.view.palette)
        segments = [
            Segment(text, styles[role] if isinstance(role, str) else styles["plain"] + role)
            for text, role, *_ in line
            if text
        ]
        strip = Strip(segments).adjust_cell_length(width, styles["plain"])
        for line_filter in self.get_line_filters():
            strip = strip.apply_filter(line_filter, self.screen.styles.background)
        return strip

    def span_at(self, event: events.MouseEvent) -> Span:
        x, y = event.screen_offset - self.region.offset
        if 0 <= y < len(self._lines):
            for span in self._lines[y]:
                x -= cell_len(span.text)
                if x < 0:
                    return span
        return Span("")

    def on_click(self, event: events.Click) -> None:
        span = self.span_at(event)
        if span.command:
            self.request(span.command, *span.arguments)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        command = self.span_at(event).command
        self.tooltip = tooltip_for(command) if command else None
