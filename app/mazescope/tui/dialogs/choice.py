"""Dialogs that pick from a list."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList

from mazescope.tui.dialogs.dialog import Dialog, plain


def described(options: Mapping[str, str]) -> list[Content]:
    """Each name with its description beside it."""
    width = max(map(len, options), default=0) + 2
    return [
        plain(name.ljust(width)).stylize("bold") + plain(text).stylize("dim")
        for name, text in options.items()
    ]


class Choice(Dialog[str]):
    """Answers with the name of one of `options`. Typing the start of a name goes to it."""

    def __init__(
        self, title: str, options: Mapping[str, str], current: str = "", explanation: str = ""
    ) -> None:
        super().__init__(title, explanation)
        self._names, self._typed = list(options), ""
        self._list = OptionList(*described(options), compact=True)
        self._list.highlighted = self._names.index(current) if current in options else 0

    def body(self) -> ComposeResult:
        yield self._list

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character:
            for typed in self._typed + event.character.lower(), event.character.lower():
                if found := [name for name in self._names if name.lower().startswith(typed)]:
                    self._typed, self._list.highlighted = typed, self._names.index(found[0])
                    break

    def on_option_list_option_selected(self) -> None:
        self.action_accept()

    def action_accept(self) -> None:
        self.answer(self._names[self._list.highlighted or 0])


class Choices(Dialog[list[str]]):
    """Answers with some of the names of `options`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "OK", priority=True),
        Binding("space", "tick", "Tick"),
    ]

    def __init__(self, title: str, options: Mapping[str, str], ticked: Sequence[str], sizes: range) -> None:
        super().__init__(title, f"Tick {sizes[0]} to {sizes[-1]}, with space or a click.")
        self._sizes, self._ticked = sizes, list(ticked)
        self._rows = dict(zip(options, described(options), strict=True))
        self._list = OptionList(*map(self._row, options), compact=True)

    def body(self) -> ComposeResult:
        yield self._list

    def _row(self, name: str) -> Content:
        return Content("[✓] " if name in self._ticked else "[ ] ") + self._rows[name]

    def on_option_list_option_selected(self) -> None:
        self.action_tick()

    def action_tick(self) -> None:
        index = self._list.highlighted or 0
        name = list(self._rows)[index]
        (self._ticked.remove if name in self._ticked else self._ticked.append)(name)
        self._list.replace_option_prompt_at_index(index, self._row(name))

    def action_accept(self) -> None:
        if len(self._ticked) in self._sizes:
            self.answer(self._ticked)
        else:
            self.object_that(f"That is {len(self._ticked)}; it takes {self._sizes[0]} to {self._sizes[-1]}.")
