"""A dialog with a list that follows what is typed above it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input

from mazescope.tui.dialogs.dialog import Dialog, Options


class Picker(Dialog[str]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)", "Next", priority=True),
        Binding("up", "move(-1)", "Previous", priority=True),
    ]

    def __init__(self, title: str, hint: str, explanation: str = "") -> None:
        super().__init__(title, explanation)
        self._names: list[str] = []
        self._field = Input(placeholder=hint, compact=True, select_on_focus=False)
        self._list = Options(compact=True)
        self._list.can_focus = False

    def offers(self, typed: str) -> dict[str, Content]:
        """The row for each answer."""
        raise NotImplementedError

    def suggests_first(self, typed: str) -> bool:
        """Is the first offer highlighted, so that enter takes it?"""
        return True

    @property
    def picked(self) -> str | None:
        at = self._list.highlighted
        return None if at is None else self._names[at]

    def body(self) -> ComposeResult:
        yield self._field
        yield self._list

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        offers = self.offers(self._field.value)
        self._names = list(offers)
        self._list.set_options(offers.values())
        self._list.highlighted = 0 if offers and self.suggests_first(self._field.value) else None

    def action_move(self, way: int) -> None:
        if self._names:
            at = self._list.highlighted
            self._list.highlighted = (min(way, 0) if at is None else at + way) % len(self._names)

    def on_input_submitted(self) -> None:
        self.action_accept()

    def on_option_list_option_selected(self) -> None:
        self.action_accept()
