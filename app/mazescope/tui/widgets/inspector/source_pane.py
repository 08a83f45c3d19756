"""The inspector's listing: an algorithm's or a user's own, with the current line lit."""

import textwrap
from functools import lru_cache

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Literal, Operator, String
from rich.cells import chop_cells

from mazescope.maze.formatting import printable
from mazescope.playback.sources.source_code import SourceCode
from mazescope.tui.commands.exporting import Exporting
from mazescope.tui.commands.search.debugging import Debugging
from mazescope.tui.commands.search.stepping_code import SteppingCode
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.text_lines import Span, Spans

_ROLES = {
    Comment: "muted",
    String.Doc: "muted",
    Keyword: "keyword",
    Operator.Word: "keyword",
    Literal: "literal",
}
_COLUMNS_FOR_FULL_INDENTS = 60
_LONGEST_LINE = 200


@lru_cache(16)
def _highlighted(listing: SourceCode, halves_indents: bool) -> list[Spans]:
    rows = [printable(row.expandtabs(4))[:_LONGEST_LINE] for row in listing.text.rstrip().split("\n")]
    if halves_indents:
        rows = [row[(len(row) - len(row.lstrip())) // 2 :] for row in rows]
    lines: list[Spans] = [[]]
    for token, text in PythonLexer(stripnl=False, ensurenl=False).get_tokens("\n".join(rows)):
        role = next((_ROLES[kind] for kind in reversed(token.split()) if kind in _ROLES), "plain")
        first, *others = text.split("\n")
        lines[-1].append(Span(first, role))
        lines += [[Span(other, role)] for other in others]
    return lines


def _first_in_view(middle: int, page: int, length: int) -> int:
    """It moves by half pages, so that a loop's lines stay still while it runs."""
    stride = max(page // 2, 1)
    return max(min((middle - page // 4) // stride * stride, length - page), 0)


def _toggling(number: int, line: Spans) -> Spans:
    """A click on it sets or clears its breakpoint."""
    return [Span(span.text, span.role, SteppingCode.toggle_line, (number,)) for span in line]


def _lit(number: str, pointer: str, line: Spans, width: int) -> list[Spans]:
    """Wrapped, never cut: its end may be the very read that the step shows."""
    text, room = "".join(span.text for span in line), max(width - len(number) - 1, 1)
    indent = " " * min(len(text) - len(text.lstrip()) + 2, room // 2)
    rows = textwrap.wrap(text, room, subsequent_indent=indent, break_on_hyphens=False) or [" "]
    parts = [part for row in rows for part in chop_cells(row, room)]  # some characters are two cells wide
    margins = [number + pointer] + [" " * (len(number) + 1)] * len(parts)
    return [[Span((margin + part).ljust(width), "lit")] for part, margin in zip(parts, margins, strict=False)]


class SourcePane(Pane):
    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        name = self.state.timeline.step.site.listing.name
        return [
            Span(
                f"{'▸' if self.state.view.folds_source else '▾'} Source: {name}",
                "heading",
                Debugging.fold_source,
            )
        ], [Span("Save", "keyword", Exporting.save_listing)] if self.state.timeline.source.algorithm else []

    def body(self, width: int, height: int) -> list[Spans]:
        listing, lit_line = self.state.timeline.step.site
        code = self.state.playback.code
        if code and code.outward and (call := code.chosen_call()):
            lit_line = call.line
        rows = _highlighted(listing, width < _COLUMNS_FOR_FULL_INDENTS)
        first = _first_in_view((lit_line or listing.main_line) - listing.first_line, height, len(rows))
        gutter = len(str(len(rows))) if code else 0
        lines: list[Spans] = []
        overflow = 0
        for line_number, row in enumerate(rows[first : first + height], first + listing.first_line):
            number = f"{line_number:>{gutter}}" if gutter else ""
            has_breakpoint = bool(code) and line_number in self.state.player.breakpoints.lines
            if line_number == lit_line:
                shown = _lit(number, "●" if has_breakpoint else "▶", row, width)
                overflow = max(len(lines) + len(shown) - height, 0)
            else:
                shown = [
                    [Span(f"{number}●", "stop") if has_breakpoint else Span(f"{number} ", "muted"), *row]
                ]
            lines += [_toggling(line_number, each) for each in shown] if code else shown
        return lines[overflow:]
