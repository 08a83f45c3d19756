"""A dialog of text fields."""

from collections.abc import Callable
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, Label

from mazescope.maze import MazeError
from mazescope.maze.formatting import printable
from mazescope.tui.dialogs.dialog import Answer, Dialog


class Field(NamedTuple):
    label: str
    value: str = ""
    hint: str = ""


class Form(Dialog[Answer]):
    """`parse` gets the text of each field. If it raises, the dialog stays open and says why."""

    def __init__(
        self, title: str, parse: Callable[..., Answer], *fields: Field, explanation: str = ""
    ) -> None:
        super().__init__(title, explanation)
        self._parse, self._fields = parse, fields

    def body(self) -> ComposeResult:
        width = max(len(field.label) for field in self._fields) + 1
        for label, value, hint in self._fields:
            yield Horizontal(
                Label(label.ljust(width)), Input(printable(value), hint, compact=True), classes="field"
            )

    def on_input_submitted(self) -> None:
        self.action_accept()

    def action_accept(self) -> None:
        try:
            self.answer(self._parse(*(field.value.strip() for field in self.query(Input))))
        except (MazeError, ValueError) as error:
            self.object_that(str(error))
