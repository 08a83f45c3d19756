"""A dialog that only shows some text."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from mazescope.tui.dialogs.dialog import Dialog, plain


class Notice(Dialog[None]):
    ACCEPT = ""
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, title: str, text: str) -> None:
        super().__init__(title)
        self._text = text

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(plain(self._text)))
