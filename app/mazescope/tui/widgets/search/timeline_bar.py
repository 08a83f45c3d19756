"""The timeline: the steps recorded so far, to click on and drag along."""

from itertools import groupby

import numpy as np
from textual import events

from mazescope.playback.breakpoints import SOLUTIONS, Breakpoints
from mazescope.tui.commands.search.playing import Playing
from mazescope.tui.widgets.text_lines import Span, Spans, TextLines

_TAIL = 2  # columns that say that there is more to come


class TimelineBar(TextLines):
    _held: range | None = None
    """The steps that the bar spanned when the mouse took hold of it."""

    @property
    def _columns(self) -> int:
        return max(self.outer_size.width - (0 if self.state.player.run.finished else _TAIL), 1)

    def lines(self, width: int, height: int) -> list[Spans]:
        player = self.state.player
        here = self._column(player.run.position)
        marks = [("━", "accent")] * here + [("─", "rule")] * (self._columns - here)
        for column in self._columns_with(SOLUTIONS):
            marks[column] = "◆", "good"
        if player.breakpoints:
            for column in self._columns_with(player.breakpoints):
                marks[column] = "●", "stop"
        marks[here] = "█", "accent"
        marks += [("┄", "rule")] * (width - self._columns)
        return [[Span(glyph * len(list(same)), role) for (glyph, role), same in groupby(marks)]]

    def _column(self, step: int) -> int:
        run = self.state.player.run
        return round((step - run.first) * (self._columns - 1) / max(run.last - run.first, 1))

    def _columns_with(self, wanted: Breakpoints) -> set[int]:
        run = self.state.player.run
        shares = (run.marked_steps(wanted) - run.first) / max(run.last - run.first, 1)
        return set(np.rint(shares * (self._columns - 1)).astype(int).tolist())

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse()
        self._held = range(self.state.player.run.first, self.state.player.run.last + 1)
        self._seek(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._seek(event)

    def on_mouse_up(self) -> None:
        self.release_mouse()
        self._held = None

    def _seek(self, event: events.MouseEvent) -> None:
        """Go to the step under the mouse, or to the very step of a solution that is marked there."""
        if steps := self._held:
            last_column = self._columns - 1
            column = min(max(event.get_content_offset_capture(self).x, 0), last_column)
            step = steps[round(column * (len(steps) - 1) / max(last_column, 1))]
            marks = self.state.player.run.marked_steps(SOLUTIONS).tolist() if 0 < column < last_column else []
            self.request(Playing.seek, next((mark for mark in marks if self._column(mark) == column), step))
