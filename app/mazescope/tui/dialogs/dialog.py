"""The frame of every dialog."""

import asyncio
from typing import Any, ClassVar, TypeVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from mazescope.maze.formatting import printable
from mazescope.tui.widgets.panel import GAP, Line, Panel, button, spread

Answer = TypeVar("Answer")
_MOST_HOPS = 24  # turns of the event loop: from a field up to its dialog, and on to whoever asked


def plain(text: str) -> Content:
    """Text in which neither markup nor an escape sequence takes effect."""
    return Content("\n".join(map(printable, text.split("\n"))))


class Options(OptionList):
    async def on_event(self, event: events.Event) -> None:
        # A click may be meant for a row that typing has just taken away, which OptionList does not expect.
        if not (
            isinstance(event, events.MouseEvent) and event.style.meta.get("option", -1) >= self.option_count
        ):
            await super().on_event(event)


class Buttons(Panel):
    def __init__(self, accept: str) -> None:
        super().__init__()
        self._accept = accept

    def lines(self, width: int, height: int) -> list[Line]:
        accept = [button(f"enter {self._accept}", "accept", on=True), GAP] if self._accept else []
        return [spread([], [*accept, button("esc Close" if not accept else "esc Cancel", "cancel")], width)]


class Dialog(ModalScreen[Answer | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "cancel", "Cancel")]
    AUTO_FOCUS = "Input, OptionList"
    ACCEPT = "OK"

    def __init__(self, title: str, explanation: str = "") -> None:
        super().__init__()
        self._title, self._explanation = title, explanation
        self.ready = asyncio.Event()
        """Set once keys will reach the right field."""

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def buttons(self) -> Panel:
        return Buttons(self.ACCEPT)

    def action_accept(self) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as frame:
            frame.border_title = plain(self._title)
            if self._explanation:
                yield Static(plain(self._explanation), id="explanation")
            yield from self.body()
            yield Static(id="objection")
            yield self.buttons()

    def on_mount(self) -> None:
        self.set_focus(self.query(self.AUTO_FOCUS).first())
        self.ready.set()

    def answer(self, answer: Answer | None) -> None:
        if self.app.screen is self:  # a second click may already be on its way
            self.dismiss(answer)

    def object_that(self, reason: str) -> None:
        objection = self.query_one("#objection", Static)
        objection.update(plain(reason))
        objection.display = True

    def action_cancel(self) -> None:
        self.answer(None)

    def press(self, command: str) -> None:
        if command == "accept":
            self.action_accept()
        else:
            self.action_cancel()

    def on_panel_pressed(self, pressed: Panel.Pressed) -> None:
        self.press(pressed.command)

    def on_click(self, event: events.Click) -> None:
        if not self.query_one("#dialog").region.contains(*event.screen_offset):
            self.answer(None)


async def caught_up(app: App[Any]) -> None:
    """Let a key's messages go their way. They may close a dialog or open one, which the next key is for."""
    for _ in range(_MOST_HOPS):
        await asyncio.sleep(0)
    if isinstance(app.screen, Dialog):
        await app.screen.ready.wait()
