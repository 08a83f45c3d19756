"""The editor's brushes, and what the maze has come to."""

from functools import partial

from textual.widgets import Label

from mazescope.maze.formatting import place, shortened
from mazescope.tui.commands.command import AnyCommand
from mazescope.tui.commands.mazes.editing import PIECE_OF_KEY, Editing, OpeningEditor
from mazescope.tui.commands.mazes.ruling import Ruling
from mazescope.tui.commands.mazes.saving import Saving
from mazescope.tui.commands.mazes.touching import Undoing
from mazescope.tui.state.editor.pen import PIECE
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.widgets.base import CommandButton, Row
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.text_lines import Span, Spans

_BRUSHES = {"#": "# Wall", ".": ". Floor", "S": "S Start", "E": "E Goal", "L": "L Letter"}
_COMMANDS: dict[str, AnyCommand] = {
    "Undo": Undoing.undo,
    "Redo": Undoing.redo,
    "Save": Saving.save,
    "New": OpeningEditor.new_maze,
}


class EditorTools(Pane):
    def __init__(self, state: ExplorerState) -> None:
        self.state = state
        first = [self._brush(symbol, label) for symbol, label in _BRUSHES.items()]
        first += [CommandButton(label, command) for label, command in _COMMANDS.items()]
        second = [Label("Cost"), *(self._brush(digit, digit) for digit in "23456789")]
        second += [Label("One way"), *(self._brush(arrow, arrow) for arrow in "^v<>")]
        second.append(self._brush("G", "G More goals"))
        third = [self._brush(PIECE + piece, f"{key} {piece.title()}") for key, piece in PIECE_OF_KEY.items()]
        third += [
            CommandButton("A By letter", Editing.place_letter),
            CommandButton("Rules", Ruling.change_rules),
        ]
        super().__init__(state, Row(state, *first), Row(state, *second), Row(state, *third))

    def _brush(self, symbol: str, label: str) -> CommandButton:
        return CommandButton(label, Editing.take_brush, symbol, is_on=partial(self._is_brush, symbol))

    def _is_brush(self, symbol: str) -> bool:
        return self.state.editor is not None and self.state.editor.pen.brush == symbol

    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        if not (editor := self.state.editor):
            return [], []
        route, count = editor.advisor.route, editor.advisor.count
        if not editor.advisor.is_current:
            findings = [Span("Solving…", "muted")]
        elif not route:
            findings = [Span("Too many states" if count and not count.exact else "No route", "bad")]
        else:
            total = f"{'' if count.exact else 'at least '}{shortened(count.value)}" if count else "…"
            findings = [Span("Shortest ", "muted"), Span(route.measure(), "strong")]
            findings += [
                Span("  Solutions ", "muted"),
                Span(total, "good" if count and count.is_one else "strong"),
            ]
        title = [
            Span("Drawing with the arrows" if editor.draws_with_arrows else "Editing", "heading"),
            Span(" · ", "muted"),
            *findings,
        ]
        return title, [Span(place(editor.pen.position), "muted")]
