"""Dialogs with a list that follows what is typed above it, and the menu of commands, which is one."""

from collections.abc import Iterable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, OptionList

from mazescope.tui.commands.command import AnyCommand
from mazescope.tui.dialogs.dialog import Dialog, plain

_DESCRIPTION_WIDTH = 55


class OfferList(OptionList, can_focus=False):
    async def on_event(self, event: events.Event) -> None:
        # A click may be meant for a row that typing has just taken away, which OptionList does not expect.
        is_stale = (
            isinstance(event, events.MouseEvent) and event.style.meta.get("option", -1) >= self.option_count
        )
        if not is_stale:
            await super().on_event(event)


class Picker(Dialog[str]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)", "Next", priority=True),
        Binding("up", "move(-1)", "Previous", priority=True),
    ]

    def __init__(self, title: str, hint: str, explanation: str = "") -> None:
        super().__init__(title, explanation)
        self._names: list[str] = []
        self._listed_for: str | None = None
        self._field = Input(placeholder=hint, compact=True, select_on_focus=False)
        self._list = OfferList(compact=True)

    def offers(self, typed: str) -> dict[str, Content]:
        """The row for each answer."""
        raise NotImplementedError

    def suggests_first(self, typed: str) -> bool:
        """Is the first offer highlighted, so that enter takes it?"""
        return True

    def beside_list(self) -> list[Widget]:
        return []

    @property
    def picked(self) -> str | None:
        highlighted = self._list.highlighted
        return None if highlighted is None else self._names[highlighted]

    def body(self) -> ComposeResult:
        yield self._field
        yield HorizontalGroup(self._list, *self.beside_list(), id="offers")

    def on_mount(self) -> None:
        self.on_input_changed()

    async def take_key(self, event: events.Key) -> None:
        await super().take_key(event)
        self.on_input_changed()  # now, since the next key may arrive before the message does

    def type_character(self, character: str) -> None:
        self._field.replace(character, *self._field.selection)

    def on_input_changed(self) -> None:
        if self._field.value != self._listed_for:
            self.list_offers()

    def list_offers(self) -> None:
        typed = self._field.value
        offers = self.offers(typed)
        self._listed_for, self._names = typed, list(offers)
        self._list.set_options(offers.values())
        self._list.highlighted = 0 if offers and self.suggests_first(typed) else None

    def action_move(self, way: int) -> None:
        if not self._names:
            return
        if self._list.highlighted is None:
            self._list.highlighted = 0 if way > 0 else len(self._names) - 1
        else:
            self._list.highlighted = (self._list.highlighted + way) % len(self._names)

    def on_option_list_option_selected(self) -> None:
        self.action_accept()


class Menu(Picker):
    """Answers with the name of a command."""

    ACCEPT = "Run"

    def __init__(self, commands: Iterable[AnyCommand]) -> None:
        super().__init__("Commands", "Search for a command")
        self._commands = sorted(commands, key=lambda command: bool(command.keys))

    def offers(self, typed: str) -> dict[str, Content]:
        words = typed.lower().split()
        found = [each for each in self._commands if all(word in each.description.lower() for word in words)]
        found.sort(key=lambda each: not each.description.lower().startswith(typed.lower()))
        return {
            each.name: plain(each.description.ljust(_DESCRIPTION_WIDTH))
            + plain(each.shown_key).stylize("bold")
            for each in found
        }

    def action_accept(self) -> None:
        if self.picked:
            self.answer(self.picked)
