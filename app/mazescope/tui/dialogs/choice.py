"""Dialogs that pick from a list."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList, SelectionList

from mazescope.tui.dialogs.dialog import Dialog, plain


def described(options: Mapping[str, str]) -> list[Content]:
    """Each name with its description beside it."""
    width = max(map(len, options), default=0) + 2
    return [plain(name.ljust(width)).stylize("bold") + plain(text) for name, text in options.items()]


class Choice(Dialog[str]):
    """Answers with the name of one of `options`. Typing the start of a name goes to it."""

    def __init__(self, title: str, options: Mapping[str, str], current: str, explanation: str) -> None:
        super().__init__(title, explanation)
        self._names, self._typed = list(options), ""
        self._list = OptionList(*described(options), compact=True)
        self._list.highlighted = self._names.index(current) if current in options else 0

    def body(self) -> ComposeResult:
        yield self._list

    def type_character(self, character: str) -> None:
        for typed in self._typed + character.lower(), character.lower():
            if found := [name for name in self._names if name.lower().startswith(typed)]:
                self._typed, self._list.highlighted = typed, self._names.index(found[0])
                return

    def on_option_list_option_selected(self) -> None:
        self.action_accept()

    def action_accept(self) -> None:
        self.answer(self._names[self._list.highlighted or 0])


class MultipleChoice(Dialog[list[str]]):
    """Answers with some of the names of `options`."""

    # The list's own space key goes by message, and could be overtaken by an enter typed ahead.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "tick", "Tick", priority=True)]

    def __init__(self, title: str, options: Mapping[str, str], ticked: Sequence[str], sizes: range) -> None:
        super().__init__(title, f"Tick {sizes[0]} to {sizes[-1]}, with space or a click.")
        self._sizes, self._names = sizes, list(options)
        rows = [(row, name, name in ticked) for row, name in zip(described(options), options, strict=True)]
        self._list = SelectionList[str](*rows, compact=True)

    def body(self) -> ComposeResult:
        yield self._list

    def action_tick(self) -> None:
        self._list.toggle(self._names[self._list.highlighted or 0])

    def action_accept(self) -> None:
        ticked = self._list.selected
        if len(ticked) in self._sizes:
            self.answer(ticked)
        else:
            self.show_error(f"That is {len(ticked)}; it takes {self._sizes[0]} to {self._sizes[-1]}.")
