"""A frame with text in its edges. Textual's borders hold one title an edge, and are slow to change."""

from mazescope.tui.widgets.text_lines import Span, Spans, TextLines, cut_line, width_of

_CORNERS_AND_SPACES = 4


class Pane(TextLines):
    """Each edge has a left part, which is cut to fit, and a right part."""

    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        return [], []

    def bottom_edge(self, width: int) -> tuple[Spans, Spans]:
        return [], []

    def body(self, width: int, height: int) -> list[Spans]:
        """For a pane with no widgets inside."""
        return []

    def lines(self, width: int, height: int) -> list[Spans]:
        side, room = Span("│", "rule"), width - _CORNERS_AND_SPACES
        rows = [cut_line(line, width - 2) for line in self.body(width - 2, height - 2)]
        middle = [[side, *line, Span(" " * (width - 2 - width_of(line))), side] for line in rows]
        middle += [[side, Span(" " * (width - 2)), side]] * height
        return [
            _edge("╭╮", *self.top_edge(room), width),
            *middle[: max(height - 2, 0)],
            _edge("╰╯", *self.bottom_edge(room), width),
        ]


def _edge(corners: str, left: Spans, right: Spans, width: int) -> Spans:
    right = _padded(cut_line(right, width - _CORNERS_AND_SPACES))
    left = _padded(cut_line(left, width - _CORNERS_AND_SPACES - width_of(right)))
    rule = "─" * (width - 2 - width_of(left) - width_of(right))
    return [Span(corners[0], "rule"), *left, Span(rule, "rule"), *right, Span(corners[1], "rule")]


def _padded(line: Spans) -> Spans:
    return [Span(" "), *line, Span(" ")] if width_of(line) else []
