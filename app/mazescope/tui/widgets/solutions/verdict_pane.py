"""What `check` says of the maze."""

from textual.content import Content
from textual.widgets import Static

from mazescope.tui.commands.mazes.checking import CheckingPuzzle
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes import Checking
from mazescope.tui.widgets.base import CommandButton, Row
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.text_lines import Span, Spans


class VerdictPane(Pane):
    def __init__(self, state: ExplorerState) -> None:
        def can_fix() -> bool:
            return bool((checking := state.shown_as(Checking)) and checking.verdict.changes)

        self._text = Static(id="verdict")
        self._shown: object = None
        buttons = (
            CommandButton("Fix it", CheckingPuzzle.fix, is_on=can_fix, is_shown=can_fix),
            CommandButton("Close", CheckingPuzzle.check),
        )
        super().__init__(state, Row(state, *buttons), self._text)

    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        return [Span("Check", "heading")], []

    def show(self) -> None:
        mode = self.state.shown_as(Checking)
        if mode and mode is not self._shown:
            self._shown, verdict = mode, mode.verdict
            headline = verdict.headline, "bold $success" if verdict.kind == "unique" else "bold $error"
            self._text.update(Content.assemble(headline, *(f"\n\n{detail}" for detail in verdict.sentences)))
        super().show()
