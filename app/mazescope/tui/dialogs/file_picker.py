"""A dialog that picks a bundled example or a file, by typing or from a list."""

import os
from collections.abc import Mapping
from itertools import islice
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from mazescope.tui.dialogs.choice import described
from mazescope.tui.dialogs.picker import Picker

_MOST_SCANNED, _MOST_LISTED = 20_000, 200


def _entries(typed: str) -> dict[str, str]:
    """The paths that `typed` is the start of, with `folder` against each folder."""
    folder, start = os.path.split(typed)
    try:
        with os.scandir(os.path.expanduser(folder) or ".") as scan:
            entries = [entry for entry in islice(scan, _MOST_SCANNED) if entry.name.startswith(start)]
        shown = [entry for entry in entries if start or not entry.name.startswith(".")]
        names = sorted(entry.name + os.sep if entry.is_dir() else entry.name for entry in shown)
    except (OSError, ValueError):
        return {}
    if not start:
        names.insert(0, f"..{os.sep}")
    return {typed.removesuffix(start) + name: "folder" if name.endswith(os.sep) else "" for name in names}


class FilePicker(Picker):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "complete", "Complete")]
    ACCEPT = "Open"

    def __init__(self, title: str, examples: Mapping[str, str], explanation: str = "") -> None:
        super().__init__(title, "Type a path, or pick with ↓ and ↑", explanation)
        self._examples = examples

    def offers(self, typed: str) -> dict[str, Content]:
        examples = {name: title for name, title in self._examples.items() if name.startswith(typed)}
        files = {
            name: kind for name, kind in islice(_entries(typed).items(), _MOST_LISTED) if name not in examples
        }
        return dict(zip((*examples, *files), described(examples) + described(files), strict=True))

    def suggests_first(self, typed: str) -> bool:
        return self._names[0] in self._examples and not os.path.lexists(typed)

    def action_complete(self) -> None:
        if self._names:
            self._type(self.picked or self._names[0])

    def _type(self, text: str) -> None:
        self._field.value = text
        self._field.cursor_position = len(text)

    def action_accept(self) -> None:
        name = self.picked or self._field.value
        if name not in self._examples and os.path.isdir(os.path.expanduser(name)):
            self._type(os.path.join(name, ""))
        elif name:
            self.answer(os.path.expanduser(name))
