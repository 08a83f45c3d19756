"""The command palette: every command of a screen, to search and to click."""

from collections.abc import Iterable

from textual.content import Content

from mazescope.tui.commands import Command
from mazescope.tui.dialogs.dialog import plain
from mazescope.tui.dialogs.picker import Picker

_KEY_WIDTH = 13


class Menu(Picker):
    """Answers with the name of a command."""

    ACCEPT = "Run"

    def __init__(self, commands: Iterable[Command]) -> None:
        super().__init__("Commands", "Search for a command")
        self._commands = list(commands)

    def offers(self, typed: str) -> dict[str, Content]:
        words = typed.lower().split()
        found = [each for each in self._commands if all(word in each.description.lower() for word in words)]
        found.sort(key=lambda each: not each.description.lower().startswith(typed.lower()))
        return {
            each.name: plain(each.shown_keys[0].ljust(_KEY_WIDTH)).stylize("bold") + plain(each.description)
            for each in found
        }

    def action_accept(self) -> None:
        if self.picked:
            self.answer(self.picked)
