"""What the explorer's widgets share: how they are updated, and how they ask for a command."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button

from mazescope.tui.commands.command import AnyCommand
from mazescope.tui.state.explorer_state import ExplorerState


@dataclass
class CommandRequested(Message):
    name: str
    arguments: tuple[object, ...] = ()


class LatestRequested(CommandRequested):
    """Of several that are waiting, only the last is run, so that a drag builds up no backlog."""

    def can_replace(self, message: Message) -> bool:
        return isinstance(message, LatestRequested) and message.name == self.name


def tooltip_for(command: AnyCommand) -> Content | None:
    description, key = command.description, command.shown_key
    if not description:
        return None
    return Content(f"{description} ({key})" if key else description)


class StateWidget(Widget):
    """`show` is called whenever the state may have changed."""

    def __init__(self, state: ExplorerState, *children: Widget) -> None:
        super().__init__(*children)
        self.state = state

    def show(self) -> None:
        for child in self.children:
            if isinstance(child, StateWidget | CommandButton):
                child.show()

    def request(self, command: AnyCommand, *arguments: object) -> None:
        self.post_message(CommandRequested(command.name, arguments))


class Row(StateWidget):
    """One line of widgets, side by side."""

    BLANK = True


class LateRow(Row):
    """A row that is filled after the first frame, since each of Textual's widgets takes a while to make."""

    def __init__(self, state: ExplorerState, make: Callable[[ExplorerState], Iterable[Widget]]) -> None:
        super().__init__(state)
        self._make = make

    def on_mount(self) -> None:
        self.call_after_refresh(self._fill)

    async def _fill(self) -> None:
        if self.is_attached:  # or the user has already quit
            await self.mount(*self._make(self.state))
            self.show()


class CommandButton(Button, can_focus=False):
    """Keys work wherever the mouse was last used, so it never takes the focus."""

    def __init__(
        self,
        label: str,
        command: AnyCommand,
        *arguments: object,
        is_on: Callable[[], object] = lambda: False,
        is_shown: Callable[[], object] = lambda: True,
    ) -> None:
        super().__init__(Content(label), tooltip=tooltip_for(command), compact=True)
        self.active_effect_duration = 0  # clicks are ignored while the effect lasts
        self._request, self._is_on, self._is_shown = (command.name, arguments), is_on, is_shown
        self.show()

    def show(self) -> None:
        self.variant = "primary" if self._is_on() else "default"
        set_display(self, bool(self._is_shown()))

    def on_button_pressed(self) -> None:
        self.post_message(CommandRequested(*self._request))


def imported_later(module: str, name: str) -> Callable[[ExplorerState], Any]:
    """Most widgets are not on the first screen, which should not wait for their imports."""
    return lambda state: getattr(import_module(f"{__package__}.{module}"), name)(state)


def set_display(widget: Widget, is_shown: bool) -> None:
    """Setting it to what it already is would still lay out the screen again."""
    if widget.display != is_shown:
        widget.display = is_shown
