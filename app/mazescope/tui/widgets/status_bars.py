"""Two small bars: slow work with its progress, and all that a tiny terminal shows beside the maze."""

from textual.content import Content
from textual.widgets import Label, ProgressBar

from mazescope.maze.formatting import printable
from mazescope.tui.commands.general import General
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.widgets.base import CommandButton, StateWidget, set_display
from mazescope.tui.widgets.labels import solution_label, step_label
from mazescope.tui.widgets.text_lines import Spans, TextLines


class JobBar(StateWidget):
    def __init__(self, state: ExplorerState) -> None:
        self._label, self._progress = Label(), ProgressBar(1, show_eta=False)
        self._text = ""
        super().__init__(state, self._label, self._progress, CommandButton("Cancel", General.cancel_job))

    def show(self) -> None:
        jobs = self.state.jobs.running
        text = printable(", ".join(job.label for job in jobs)) + "…"
        if text != self._text:
            self._text = text
            self._label.update(Content(text))
        shares = [job.share_done for job in jobs if job.share_done is not None]
        set_display(self._progress, bool(shares))
        self._progress.progress = min(shares, default=0)


class TinyStatus(TextLines):
    def lines(self, width: int, height: int) -> list[Spans]:
        return [step_label(self.state), solution_label(self.state, width)]
