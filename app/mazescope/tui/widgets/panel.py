"""A widget made of lines of styled, clickable text, which repaints only the lines that change.

Text never passes through markup, so nothing in a file or its name can take effect.
"""

from dataclasses import dataclass
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple, cast

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from mazescope.maze.formatting import printable
from mazescope.tui.looks import Looks

if TYPE_CHECKING:
    from mazescope.tui.app import Mazescope


class Span(NamedTuple):
    text: str
    role: str | Style = "plain"
    """A key of `Looks.roles`, or a style of its own."""
    command: str = ""
    arguments: tuple[object, ...] = ()


Line = list[Span]
GAP = Span(" ")
_SHORTEST_ASIDE = 16


def button(label: str, command: str, *arguments: object, on: bool = False) -> Span:
    return Span(f" {label} ", "button-on" if on else "button", command, arguments)


def width_of(line: Line) -> int:
    return sum(cell_len(span.text) for span in line)


def cut(text: str, width: int) -> str:
    text = printable(text)
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"[: max(width, 0)]


def spread(left: Line, right: Line, width: int) -> Line:
    """`right` against the right edge, and as much of `left` as fits beside it."""
    room, kept = width - width_of(right), []
    for span in left:
        if span.role == "muted" and cell_len(span.text) >= room < _SHORTEST_ASIDE:
            break
        kept.append(span._replace(text=cut(span.text, room - 1)))
        room -= width_of(kept[-1:])
    return [*kept, Span(" " * room), *right]


def flowed(items: list[Line], width: int, gap: int = 1) -> list[Line]:
    """Items side by side, on as many lines as they need."""
    lines: list[Line] = []
    for item in items:
        if lines and width_of(lines[-1]) + gap + width_of(item) <= width:
            lines[-1] += [Span(" " * gap), *item]
        else:
            lines.append(list(item))
    return lines


def wrapped(text: str, width: int, role: str = "plain") -> list[Line]:
    words = (word[at : at + width] for word in printable(text).split() for at in range(0, len(word), width))
    return flowed([[Span(word, role)] for word in words], width)


def heading(title: str, width: int, command: str = "") -> Line:
    title = cut(title, width - 2)
    return [Span(f"{title} ", "heading", command), Span("─" * (width - cell_len(title) - 1), "rule", command)]


class Panel(Widget):
    @dataclass
    class Pressed(Message):
        command: str
        arguments: tuple[object, ...] = ()

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Line] = []
        self._strips: dict[int, Strip] = {}
        self._laid_out_for = Size(0, 0)

    @property
    def looks(self) -> Looks:
        return cast("Mazescope", self.app).looks

    def lines(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def show(self) -> None:
        size = self.size
        if not size.width:
            self._laid_out_for = size  # hidden: it is laid out again when next drawn
            return
        before, self._lines = self._lines, self.lines(*size)
        if len(before) != len(self._lines) and self.styles.height and self.styles.height.is_auto:
            self.clear_cached_dimensions()
            self.refresh(layout=True)
        for y, (old, new) in enumerate(zip_longest(before, self._lines)):
            if old != new:
                self._strips.pop(y, None)
                self.refresh(Region(0, y, size.width, 1))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(max(width, 1), viewport.height))

    def render_lines(self, crop: Region) -> list[Strip]:
        # Panels have no borders, and Textual's usual way of drawing those is most of the cost of a line.
        if self._laid_out_for != self.size and self.size.width:  # now, or the frame would be drawn twice
            self._lines, self._laid_out_for, self._strips = self.lines(*self.size), self.size, {}
        for y in set(crop.line_range) - self._strips.keys():
            self._strips[y] = self._strip(self._lines[y] if y < len(self._lines) else [])
        return [self._strips[y].crop(*crop.column_span) for y in crop.line_range]

    def _strip(self, line: Line) -> Strip:
        base, roles, padding = self.rich_style, self.looks.roles, self.styles.padding
        spans = Span(" " * padding.left), *line
        styled = ((text, roles[role] if isinstance(role, str) else role) for text, role, *_ in spans if text)
        strip = Strip([Segment(text, base + style) for text, style in styled])
        strip = strip.adjust_cell_length(self.size.width + padding.width, base)
        for filter in self.get_line_filters():
            strip = strip.apply_filter(filter, self.screen.styles.background)
        return strip

    def restyle(self) -> None:
        self._strips = {}
        self.refresh()

    def _span_at(self, event: events.MouseEvent) -> Span:
        x, y = event.get_content_offset_capture(self)
        for span in self._lines[y] if 0 <= y < len(self._lines) and x >= 0 else ():
            if (x := x - cell_len(span.text)) < 0:
                return span
        return GAP

    def on_click(self, event: events.Click) -> None:
        if (span := self._span_at(event)).command:
            self.post_message(self.Pressed(span.command, span.arguments))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        span = self._span_at(event)
        command = None if span.arguments else getattr(self.screen, "commands", {}).get(span.command)
        self.tooltip = command and Content(f"{command.description} ({command.shown_keys[0]})")
