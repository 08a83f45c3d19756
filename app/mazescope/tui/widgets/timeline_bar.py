"""The timeline: the steps recorded so far, to click on and drag along."""

from itertools import groupby

import numpy as np
from textual import events

from mazescope.playback.breakpoints import SOLUTIONS, Breakpoints
from mazescope.tui.widgets.panel import Line, Span
from mazescope.tui.widgets.session_panel import SessionPanel

_TAIL = 2  # columns that say whether there is more to come


class TimelineBar(SessionPanel):
    _held: range | None = None
    """The steps that the bar spanned when the mouse took hold of it."""
    _columns = 1

    def lines(self, width: int, height: int) -> list[Line]:
        run, breakpoints = self.session.run, self.session.player.breakpoints
        self._columns = max(width - _TAIL * (not run.finished), 1)
        here = self._column(run.position)
        marks = [("━", "accent")] * here + [("─", "rule")] * (self._columns - here)
        for wanted, mark in (SOLUTIONS, ("◆", "good")), (breakpoints, ("●", "stop")):
            for column in self._columns_with(wanted) if wanted else ():
                marks[column] = mark
        marks[here] = "█", "accent"
        marks += [("┄", "rule")] * (width - self._columns)
        return [[Span(glyph * len(list(same)), role) for (glyph, role), same in groupby(marks)]]

    def _column(self, step: int) -> int:
        run = self.session.run
        return round((step - run.first) * (self._columns - 1) / max(run.last - run.first, 1))

    def _columns_with(self, wanted: Breakpoints) -> set[int]:
        run = self.session.run
        shares = (run.ticks(wanted) - run.first) / max(run.last - run.first, 1)
        return set(np.rint(shares * (self._columns - 1)).astype(int).tolist())

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse()
        self._held = range(self.session.run.first, self.session.run.last + 1)
        self._seek(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._seek(event)

    def on_mouse_up(self) -> None:
        self.release_mouse()
        self._held = None

    def _seek(self, event: events.MouseEvent) -> None:
        """Go to the step under the mouse, or to the very step of a tick that is there."""
        if steps := self._held:
            column = min(max(event.get_content_offset_capture(self).x, 0), self._columns - 1)
            step = steps[round(column * (len(steps) - 1) / max(self._columns - 1, 1))]
            ticks = self.session.run.ticks(SOLUTIONS).tolist() if 0 < column < self._columns - 1 else []
            step = next((tick for tick in ticks if self._column(tick) == column), step)
            self.post_message(self.Pressed("seek", (step,)))
