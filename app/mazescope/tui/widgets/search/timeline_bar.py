"""The timeline, to click on and drag along. It spans the steps, or after a jump all the solutions."""

from itertools import groupby

import numpy as np
from textual import events

from mazescope.maze.formatting import shortened
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.playback.breakpoints import SOLUTIONS, Breakpoints
from mazescope.tui.commands.search.playing import Playing
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.widgets.text_lines import Span, Spans, TextLines

_TAIL = 2  # columns that say that there is more to come
_FEWEST_COLUMNS = 10
_NUMBER_COLUMNS = 7

Glyph = tuple[str, str]
"""A character and its role."""


class TimelineBar(TextLines):
    _held: range | None = None
    """The steps or the solutions' numbers that the bar spanned when the mouse took hold of it."""
    _holds_solutions = False
    _columns = 1

    @property
    def _has_jumped(self) -> bool:
        return isinstance(self.state.player, BacktrackPlayer) and self.state.player.has_jumped

    @property
    def _solution_reached(self) -> int | None:
        """Set if the bar spans the solutions. The few steps round a jump say nothing of how far on it is."""
        player = self.state.player
        has_total = self.state.solutions.client.total.exact and not self.state.view.hides_unfound
        return (
            player.found if isinstance(player, BacktrackPlayer) and player.has_jumped and has_total else None
        )

    def lines(self, width: int, height: int) -> list[Spans]:
        label = next((each for each in self._labels() if width - len(each) >= _FEWEST_COLUMNS), "")
        number = self._solution_reached
        has_tail = number is None and (self._has_jumped or not self.state.player.run.finished)
        self._columns = max(width - len(label) - _TAIL * has_tail, 1)
        marks = self._step_marks() if number is None else self._solution_marks(number)
        marks += [("┄", "rule")] * (_TAIL * has_tail)
        spans = [Span(glyph * len(list(same)), role) for (glyph, role), same in groupby(marks)]
        return [[*spans, Span(label, "muted")]]

    def _labels(self) -> list[str]:
        """What the bar spans, in ever fewer words."""
        run = self.state.player.run
        if self._solution_reached is not None:
            return [
                f" all {shortened(self.state.solutions.client.total.value, _NUMBER_COLUMNS)} solutions",
                " solutions",
            ]
        steps = shortened(run.last - run.first, _NUMBER_COLUMNS)
        if self._has_jumped:
            return [f" {steps} steps near here", " near here"]
        return [f" all {steps} steps", " steps"] if run.finished else [f" first {steps} steps", " so far"]

    def _solution_marks(self, number: int) -> list[Glyph]:
        last = max(self.state.solutions.client.total.value - 1, 1)
        here = (2 * max(number - 1, 0) * (self._columns - 1) + last) // (2 * last)
        return [("━", "good")] * here + [("█", "good")] + [("─", "rule")] * (self._columns - here - 1)

    def _step_marks(self) -> list[Glyph]:
        player = self.state.player
        here = self._column(player.run.position)
        behind = (
            ("─", "rule") if self._has_jumped else ("━", "accent")
        )  # a filled bar would look like progress
        marks = [behind] * here + [("─", "rule")] * (self._columns - here)
        for column in self._columns_with(SOLUTIONS):
            if column <= here or not self.state.view.hides_unfound:
                marks[column] = "◆", "good"
        if player.breakpoints:
            for column in self._columns_with(player.breakpoints):
                marks[column] = "●", "stop"
        marks[here] = "█", "accent"
        return marks

    def _column(self, step: int) -> int:
        run = self.state.player.run
        return round((step - run.first) * (self._columns - 1) / max(run.last - run.first, 1))

    def _columns_with(self, wanted: Breakpoints) -> set[int]:
        run = self.state.player.run
        shares = (run.marked_steps(wanted) - run.first) / max(run.last - run.first, 1)
        return set(np.rint(shares * (self._columns - 1)).astype(int).tolist())

    def on_mouse_down(self, event: events.MouseDown) -> None:
        run, total = self.state.player.run, self.state.solutions.client.total
        self.capture_mouse()
        self._holds_solutions = self._solution_reached is not None
        self._held = range(1, total.value + 1) if self._holds_solutions else range(run.first, run.last + 1)
        self._seek(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._seek(event)

    def on_mouse_up(self) -> None:
        self.release_mouse()
        self._held = None

    def _seek(self, event: events.MouseEvent) -> None:
        """Go to what is under the mouse, or to the very step of a solution that is marked there."""
        if not self._held:
            return
        first, last, last_column = self._held[0], self._held[-1], max(self._columns - 1, 1)
        column = min(max(event.get_content_offset_capture(self).x, 0), last_column)
        pointed = first + (2 * column * (last - first) + last_column) // (2 * last_column)
        if self._holds_solutions:
            self.request(Browsing.choose_number, pointed)
            return
        marks = self.state.player.run.marked_steps(SOLUTIONS).tolist() if 0 < column < last_column else []
        self.request(Playing.seek, next((mark for mark in marks if self._column(mark) == column), pointed))
