"""Dialogs with a list that follows what is typed above it."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from mazescope.tui.dialogs.dialog import Dialog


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
        Binding("pagedown", "page(1)", "Next page", priority=True),
        Binding("pageup", "page(-1)", "Previous page", priority=True),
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

    def is_answer(self, name: str) -> bool:
        """If not, its row is only to be read."""
        return True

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
        self._list.set_options(Option(row, disabled=not self.is_answer(name)) for name, row in offers.items())
        self._list.highlighted = None
        if offers and self.suggests_first(typed):
            self.action_move(1)

    def action_move(self, way: int) -> None:
        """By so many answers. A single step goes round from one end to the other."""
        answers = [at for at, name in enumerate(self._names) if self.is_answer(name)]
        if not answers:
            return
        if self._list.highlighted is None:
            place = 0 if way > 0 else -1
        else:
            place = answers.index(self._list.highlighted) + way
        place = min(max(place, 0), len(answers) - 1) if abs(way) > 1 else place % len(answers)
        self._list.highlighted = answers[place]
        if place == 0:
            self._list.scroll_home(animate=False)  # a heading may be above it

    def action_page(self, way: int) -> None:
        self.action_move(way * max(self._list.size.height - 3, 2))

    def on_option_list_option_selected(self) -> None:
        self.action_accept()
