"""The menu of commands: under headings, or those that match what is typed."""

import re
from collections.abc import Mapping, Sequence

from textual.content import Content

from mazescope.tui.commands.command import AnyCommand
from mazescope.tui.dialogs.dialog import plain
from mazescope.tui.dialogs.picker import Picker

_DESCRIPTION_WIDTH = 58
_NOTHING = "Nothing matches. Try another word, or delete it to see them all."


class Menu(Picker):
    """Answers with the name of a command."""

    ACCEPT = "Run"

    def __init__(self, sections: Mapping[str, Sequence[AnyCommand]]) -> None:
        super().__init__("Menu", "Type what you want to do, or pick with ↓ and ↑")
        self._sections = sections
        self._commands = {command.name: command for commands in sections.values() for command in commands}

    def offers(self, typed: str) -> dict[str, Content]:
        if typed.strip():
            found = matching(typed, list(self._commands.values()))
            return {command.name: _row(command) for command in found} or {_NOTHING: plain(_NOTHING)}
        rows: dict[str, Content] = {}
        for heading, commands in self._sections.items():
            rows |= {heading: plain(heading)} | {command.name: _row(command) for command in commands}
        return rows

    def is_answer(self, name: str) -> bool:
        return name in self._commands

    def action_accept(self) -> None:
        if self.picked:
            self.answer(self.picked)


def matching(typed: str, commands: Sequence[AnyCommand]) -> list[AnyCommand]:
    """Those with a word that begins as each typed one does. The nearer the front it is, the better."""
    patterns = [re.compile(rf"(?<!\w){re.escape(word)}", re.IGNORECASE) for word in typed.split()]
    places = {}
    for command in commands:
        text = f"{command.description.ljust(_DESCRIPTION_WIDTH)} {command.words}"
        found = [match for pattern in patterns if (match := pattern.search(text))]
        if len(found) == len(patterns):
            places[command] = sum(match.start() for match in found)
    return sorted(places, key=places.__getitem__)


def _row(command: AnyCommand) -> Content:
    return plain(f" {command.description}".ljust(_DESCRIPTION_WIDTH)) + plain(command.shown_key).stylize(
        "bold"
    )
