"""A dialog of text fields."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.widgets import Input, Label

from mazescope.maze import MazeError
from mazescope.maze.formatting import printable
from mazescope.tui.commands.user_interface import FormField
from mazescope.tui.dialogs.dialog import Answer, Dialog


class Form(Dialog[Answer]):
    def __init__(
        self, title: str, parse: Callable[..., Answer], fields: Sequence[FormField], explanation: str
    ) -> None:
        super().__init__(title, explanation)
        self._parse, self._fields = parse, fields

    def body(self) -> ComposeResult:
        width = max(len(field.label) for field in self._fields) + 1
        for label, value, hint in self._fields:
            # Selecting on focus goes by message, and would select the characters typed ahead of it.
            field = Input(printable(value), hint, compact=True, select_on_focus=False)
            yield HorizontalGroup(Label(label.ljust(width)), field)

    def on_mount(self) -> None:
        for field in self.query(Input):
            field.select_all()

    def type_character(self, character: str) -> None:
        if isinstance(self.focused, Input):
            self.focused.replace(character, *self.focused.selection)

    def action_accept(self) -> None:
        try:
            self.answer(self._parse(*(field.value.strip() for field in self.query(Input))))
        except (MazeError, ValueError) as error:
            self.show_error(str(error))
