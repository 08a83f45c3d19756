"""A dialog that picks a bundled example or a file, by typing or from a list."""

import os
from collections.abc import Mapping
from itertools import islice
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, OptionList

from mazescope.tui.dialogs.choice import described
from mazescope.tui.dialogs.dialog import Dialog

_MOST_SCANNED, _MOST_LISTED = 20_000, 200


def _entries(typed: str) -> dict[str, str]:
    """The paths that `typed` is the start of, with `folder` against each folder."""
    folder, start = os.path.split(typed)
    try:
        with os.scandir(os.path.expanduser(folder) or ".") as scan:
            entries = [entry for entry in islice(scan, _MOST_SCANNED) if entry.name.startswith(start)]
        names = sorted(
            entry.name + os.sep * entry.is_dir() for entry in entries if start or entry.name[0] != "."
        )
    except (OSError, ValueError):
        return {}
    within = typed.removesuffix(start)
    return {
        within + name: "folder" * name.endswith(os.sep) for name in [f"..{os.sep}"][bool(start) :] + names
    }


class FilePicker(Dialog[str]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)", "Next"),
        Binding("up", "move(-1)", "Previous"),
        Binding("tab", "complete", "Complete"),
    ]
    ACCEPT = "Open"

    def __init__(self, title: str, examples: Mapping[str, str]) -> None:
        super().__init__(title)
        self._examples, self._names = examples, list[str]()
        self._field = Input(
            placeholder="Type a path, or pick with ↓ and ↑", compact=True, select_on_focus=False
        )
        self._list = OptionList(compact=True)
        self._list.can_focus = False

    def body(self) -> ComposeResult:
        yield self._field
        yield self._list

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        typed = self._field.value
        examples = {name: title for name, title in self._examples.items() if name.startswith(typed)}
        options = dict(islice((examples | _entries(typed)).items(), _MOST_LISTED))
        self._names = list(options)
        self._list.set_options(
            described(examples) + described({n: options[n] for n in options if n not in examples})
        )
        self._list.highlighted = 0 if examples and not os.path.lexists(typed) else None

    def action_move(self, way: int) -> None:
        if self._names:
            at = self._list.highlighted
            self._list.highlighted = (min(way, 0) if at is None else at + way) % len(self._names)

    def action_complete(self) -> None:
        if self._names:
            self._type(self._names[self._list.highlighted or 0])

    def _type(self, text: str) -> None:
        self._field.value = text
        self._field.cursor_position = len(text)

    def on_input_submitted(self) -> None:
        self.action_accept()

    def on_option_list_option_selected(self) -> None:
        self.action_accept()

    def action_accept(self) -> None:
        at, typed = self._list.highlighted, self._field.value
        name = typed if at is None else self._names[at]
        if name not in self._examples and os.path.isdir(os.path.expanduser(name)):
            self._type(os.path.join(name, ""))
        elif name:
            self.answer(os.path.expanduser(name))
