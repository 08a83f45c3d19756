"""The inspector's listing: the solver's own source, with the current line lit."""

import keyword
import re
from functools import lru_cache

from mazescope.maze.words import printable
from mazescope.playback.listing import Listing
from mazescope.tui.widgets.panel import Line, Span, cut, heading
from mazescope.tui.widgets.session_panel import SessionPanel

_TOKENS = re.compile(
    rf"""(?P<muted>\#.*|\"\"\".*)|(?P<literal>".*?"|'.*?'|\b(?:[A-Z_]{{3,}}|\d[\d.]*)\b)"""
    rf"""|(?P<keyword>\b(?:{"|".join(keyword.kwlist)})\b)|(?P<plain>\w+|\s+|.)"""
)
_ROOM_FOR_INDENTS = 60


@lru_cache(16)
def _rows(listing: Listing, narrow: bool) -> list[str]:
    rows = [printable(row.expandtabs(4))[:200] for row in listing.text.rstrip().split("\n")]
    return [row[(len(row) - len(row.lstrip())) // 2 :] for row in rows] if narrow else rows


@lru_cache(256)
def _coloured(row: str) -> Line:
    return [Span(token[0], token.lastgroup or "plain") for token in _TOKENS.finditer(row)]


class SourcePanel(SessionPanel):
    def lines(self, width: int, height: int) -> list[Line]:
        listing, line = self.session.timeline.step.site
        if self.has_class("-folded"):
            return [heading(f"▸ 1 Source: {listing.name}", width, "fold_source")]
        rows, page = _rows(listing, width < _ROOM_FOR_INDENTS), max(height - 1, 1)
        lit = -1 if line is None else line - listing.first_line
        middle = (line or listing.main_line) - listing.first_line
        # Whole pages at a time, so that a loop's lines stay still while it runs.
        stride = max(page // 2, 1)
        first = max(min((middle - page // 4) // stride * stride, len(rows) - page), 0)
        lines = [heading(f"▾ 1 Source: {listing.name}", width, "fold_source")]
        gutter = len(str(listing.first_line + len(rows))) if self.session.solver else 0
        last_lit = 0
        for index, row in enumerate(rows[first : first + page], first):
            number = f"{listing.first_line + index:>{gutter}}" * bool(gutter)
            room = max(width - len(number) - 1, 8)
            if index == lit:  # it is never cut, as its end may be the very read that the step shows
                first_part, *more = [row[at : at + room] for at in range(0, len(row) or 1, room)]
                lines.append([Span(f"{number}▶{first_part}".ljust(width), "lit")])
                lines += [[Span(f"{'':{len(number) + 1}}{part}".ljust(width), "lit")] for part in more]
                last_lit = len(lines)
            else:
                lines.append([Span(f"{number} ", "muted"), *_coloured(cut(row, room))])
        # Its height must not depend on the step, or the panel under it would jump.
        shown = min(page, len(rows))
        return lines[:1] + lines[max(last_lit - shown, 1) :][:shown]
