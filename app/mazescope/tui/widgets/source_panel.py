"""The inspector's listing: the solver's own source, with the current line lit."""

import keyword
import re
from functools import lru_cache
from itertools import chain, repeat

from mazescope.maze.formatting import printable
from mazescope.playback.sources.source_code import SourceCode
from mazescope.tui.widgets.panel import Line, Span, cut, heading
from mazescope.tui.widgets.session_panel import SessionPanel

_TOKENS = re.compile(
    rf"""(?P<muted>\#.*|\"\"\".*)|(?P<literal>".*?"|'.*?'|\b(?:[A-Z_]{{3,}}|\d[\d.]*)\b)"""
    rf"""|(?P<keyword>\b(?:{"|".join(keyword.kwlist)})\b)|(?P<plain>\w+|\s+|.)"""
)
_ROOM_FOR_INDENTS = 60


@lru_cache(16)
def _rows(listing: SourceCode, narrow: bool) -> list[str]:
    rows = [printable(row.expandtabs(4))[:200] for row in listing.text.rstrip().split("\n")]
    return [row[(len(row) - len(row.lstrip())) // 2 :] for row in rows] if narrow else rows


@lru_cache(256)
def _coloured(row: str) -> Line:
    return [Span(token[0], token.lastgroup or "plain") for token in _TOKENS.finditer(row)]


def _first_in_view(middle: int, page: int, length: int) -> int:
    """It moves by half pages, so that a loop's lines stay still while it runs."""
    stride = max(page // 2, 1)
    return max(min((middle - page // 4) // stride * stride, length - page), 0)


def _lit(number: str, row: str, width: int) -> list[Line]:
    """Wrapped, never cut: its end may be the very read that the step shows."""
    room = max(width - len(number) - 1, 1)
    margins = chain([f"{number}▶"], repeat(" " * (len(number) + 1)))
    parts = (row[at : at + room] for at in range(0, len(row) or 1, room))
    return [[Span((margin + part).ljust(width), "lit")] for part, margin in zip(parts, margins, strict=False)]


class SourcePanel(SessionPanel):
    def lines(self, width: int, height: int) -> list[Line]:
        listing, line = self.session.timeline.step.site
        is_folded = self.has_class("-folded")
        title = heading(f"{'▸' if is_folded else '▾'} 1 Source: {listing.name}", width, "fold_source")
        if is_folded:
            return [title]
        rows = _rows(listing, width < _ROOM_FOR_INDENTS)
        page = min(max(height - 1, 1), len(rows))  # the same at every step, or the panel below would jump
        first = _first_in_view((line or listing.main_line) - listing.first_line, page, len(rows))
        gutter = len(str(len(rows))) if self.session.solver else 0
        lines: list[Line] = []
        spilled = 0
        for at, row in enumerate(rows[first : first + page], first + listing.first_line):
            number = f"{at:>{gutter}}" if gutter else ""
            if at == line:
                lines += _lit(number, row, width)
                spilled = max(len(lines) - page, 0)
            else:
                lines.append([Span(f"{number} ", "muted"), *_coloured(cut(row, width - gutter - 1))])
        return [title, *lines[spilled : spilled + page]]
