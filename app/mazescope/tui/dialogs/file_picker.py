"""A dialog that picks a bundled example or a file, by typing or from a list."""

import os
from collections.abc import Mapping
from itertools import islice
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget

from mazescope.tui.dialogs.choice import described
from mazescope.tui.dialogs.dialog import plain
from mazescope.tui.dialogs.maze_preview import MazePreview
from mazescope.tui.dialogs.picker import Picker
from mazescope.tui.state.typed_paths import path_meant
from mazescope.tui.state.view import View

_MOST_SCANNED, _MOST_LISTED = 20_000, 200


def _entries(typed: str) -> list[str]:
    """The names in the typed folder that begin as typed. A folder's name ends in a separator."""
    folder, start = os.path.split(typed)
    try:
        with os.scandir(os.path.expanduser(folder) or ".") as scan:
            entries = [entry for entry in islice(scan, _MOST_SCANNED) if entry.name.startswith(start)]
        shown = [entry for entry in entries if start or not entry.name.startswith(".")]
        names = sorted(entry.name + os.sep if os.path.isdir(entry) else entry.name for entry in shown)
    except (OSError, ValueError):
        return []
    return (names if start else [f"..{os.sep}", *names])[:_MOST_LISTED]


class FilePicker(Picker):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "complete", "Complete")]
    ACCEPT = "Open"

    def __init__(self, title: str, examples: Mapping[str, str], explanation: str = "") -> None:
        super().__init__(title, "Type a path, or pick with ↓ and ↑", explanation)
        self._examples = examples

    def offers(self, typed: str) -> dict[str, Content]:
        folder = typed.removesuffix(os.path.split(typed)[1])
        examples = {name: title for name, title in self._examples.items() if name.startswith(typed)}
        files = {folder + name: plain(name) for name in _entries(typed) if folder + name not in examples}
        return dict(zip(examples, described(examples), strict=True)) | files

    def suggests_first(self, typed: str) -> bool:
        return self._names[0] in self._examples and not os.path.lexists(typed)

    def action_complete(self) -> None:
        if self._names:
            self._type(self.picked or self._names[0])

    def _type(self, text: str) -> None:
        self._field.value = text
        self._field.cursor_position = len(text)

    def action_accept(self) -> None:
        name = self.picked or path_meant(self._field.value)
        if name not in self._examples and os.path.isdir(os.path.expanduser(name)):
            self._type(os.path.join(name, ""))
        elif name:
            self.answer(os.path.expanduser(name))


class MazePicker(FilePicker):
    def __init__(self, examples: Mapping[str, str], view: View) -> None:
        super().__init__("Open a maze", dict.fromkeys(examples, ""))
        self._preview = MazePreview(view, examples)

    def beside_list(self) -> list[Widget]:
        return [self._preview]

    def on_option_list_option_highlighted(self) -> None:
        self._preview.show_file(self.picked)

    def list_offers(self) -> None:
        super().list_offers()
        if self.picked is None:
            name = path_meant(self._field.value)
            self._preview.show_file(name if os.path.isfile(name) else None)
