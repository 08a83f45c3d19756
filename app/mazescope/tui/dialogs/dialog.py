"""The frame of every dialog, and the simplest one."""

import asyncio
from typing import Any, ClassVar, TypeVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.screen import ModalScreen
from textual.widgets import Button, Static
from textual.widgets.button import ButtonVariant

from mazescope.maze.formatting import printable

Answer = TypeVar("Answer")


def plain(text: str) -> Content:
    """Text in which neither markup nor an escape sequence takes effect."""
    return Content("\n".join(map(printable, text.split("\n"))))


class Dialog(ModalScreen[Answer | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "cancel", "Cancel"),
        Binding("enter", "press_enter", "OK", priority=True),
        # A modal screen hides the app's own keys.
        Binding("ctrl+c,ctrl+q", "app.quit", show=False, priority=True),
        Binding("ctrl+z", "app.suspend_process", show=False),
    ]
    CSS_PATH = "style.tcss"
    AUTO_FOCUS = "Input, OptionList, VerticalScroll"
    ACCEPT = "OK"

    def __init__(self, title: str, explanation: str = "") -> None:
        super().__init__()
        self._title, self._explanation = title, explanation
        self._answer: asyncio.Future[Answer | None] = asyncio.get_running_loop().create_future()
        self._is_ready, self._is_answer_taken = asyncio.Event(), asyncio.Event()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def action_accept(self) -> None:
        self.answer(None)

    def type_character(self, character: str) -> None:
        """A printable key that has no binding was pressed."""

    def buttons(self) -> dict[str, str]:
        """The label of each button by its action."""
        return {"accept": self.ACCEPT, "cancel": "Cancel"}

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as frame:
            frame.border_title = plain(self._title)
            if self._explanation:
                yield Static(plain(self._explanation), id="explanation")
            try:
                yield from self.body()
            except Exception as error:
                self._fail(error)
            yield Static(id="objection")
            with HorizontalGroup(id="buttons"):
                for action, label in self.buttons().items():
                    variant: ButtonVariant = "primary" if action == "accept" else "default"
                    yield Button(label, variant, action=f"screen.{action}", compact=True)

    def on_mount(self) -> None:
        self.set_focus(self.query(self.AUTO_FOCUS).first())
        self._is_ready.set()

    async def _on_message(self, message: Message) -> None:
        try:
            await super()._on_message(message)
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        """Close, and raise the error in the command that asked."""
        self._is_ready.set()
        if self._is_awaiting_answer:
            self.dismiss()
            self._answer.set_exception(error)

    @property
    def _is_awaiting_answer(self) -> bool:
        return self.app.screen_stack[-1:] == [self] and not self._answer.done()

    async def asked_on(self, app: App[Any]) -> Answer | None:
        app.push_screen(self)
        try:
            return await self._answer
        finally:
            self._is_answer_taken.set()

    async def take_key(self, event: events.Key) -> None:
        """Deal with a key in full, and with any answer that it gives, so that typing ahead keeps order."""
        await self._is_ready.wait()
        if not self._is_awaiting_answer:
            return
        if active := self.active_bindings.get(event.key):
            await self.app.run_action(active.binding.action, active.node)
        elif event.is_printable and event.character:
            self.type_character(event.character)
        if self._answer.done():
            await self._is_answer_taken.wait()

    async def action_press_enter(self) -> None:
        action = self.focused.action if isinstance(self.focused, Button) else None
        await self.run_action(action or "accept")

    def answer(self, answer: Answer | None) -> None:
        if self._is_awaiting_answer:  # a second click may already be on its way
            self.dismiss()
            self._answer.set_result(answer)

    def show_error(self, reason: str) -> None:
        objection = self.query_one("#objection", Static)
        objection.update(plain(reason))
        objection.display = True

    def action_cancel(self) -> None:
        self.answer(None)

    def on_click(self, event: events.Click) -> None:
        if not self.query_one("#dialog").region.contains(*event.screen_offset):
            self.answer(None)


class Notice(Dialog[None]):
    def __init__(self, title: str, text: str) -> None:
        super().__init__(title)
        self._text = text

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(plain(self._text)))

    def buttons(self) -> dict[str, str]:
        return {"accept": "Close"}
