"""Help: the keys, from the real commands, and the pages of the manual."""

import re
from collections.abc import Iterable
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Markdown, OptionList

from mazescope.bundled import manual_pages
from mazescope.tui.commands import commands_of
from mazescope.tui.dialogs.dialog import Dialog, plain
from mazescope.tui.widgets.panel import Line, Panel, Span, cut, heading

_KEYS_WIDTH, _COLUMN_WIDTH = 14, 64


def _pages() -> dict[str, str]:
    """The text of each page by its file's name, in the order of the manual's own contents."""
    texts = {path.name: path.read_text("utf-8") for path in manual_pages().values()}
    listed = re.findall(r"\]\(([\w-]+\.md)\)", texts.pop("README.md"))
    return {name: texts[name] for name in (*listed, *texts)}


class KeyList(Panel):
    def __init__(self, groups: Iterable[type[Any]]) -> None:
        super().__init__()
        self._groups = list(groups)

    def lines(self, width: int, height: int) -> list[Line]:
        columns = max(width // _COLUMN_WIDTH, 1)
        blocks = [self._block(group, width // columns - 2) for group in self._groups]
        stacks: list[list[Line]] = [[] for _ in range(columns)]
        for block in blocks:
            min(stacks, key=len).extend(block)
        blank = [Span(" " * (width // columns - 2))]
        rows = range(max(map(len, stacks)))
        return [[s for stack in stacks for s in (*(stack[y : y + 1] or [blank])[0], Span("  "))] for y in rows]

    def _block(self, group: type[Any], width: int) -> list[Line]:
        block, room = [heading((group.__doc__ or "").removesuffix("."), width)], max(width - _KEYS_WIDTH, 1)
        for command in commands_of(group):
            keys = " ".join(command.shown_keys)
            keys = keys if len(keys) < _KEYS_WIDTH else command.shown_keys[0]
            description = cut(command.description, room).ljust(room)
            block.append([Span(keys.ljust(_KEYS_WIDTH), "accent", command.name), Span(description, "plain", command.name)])
        return [*block, [Span(" " * width)]]


class Help(Dialog[str]):
    """Answers with the name of a command, if one is clicked."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q,question_mark", "cancel", "Close"),
        Binding("space,pagedown,right", "turn(1)", "Scroll down", priority=True),
        Binding("b,pageup,left", "turn(-1)", "Scroll up", priority=True),
    ]
    ACCEPT = ""

    def __init__(self, groups: Iterable[type[Any]]) -> None:
        super().__init__("Help: ↓ ↑ change the page, space and b scroll it")
        self._pages = _pages()
        titles = (text.partition("\n")[0].removeprefix("# ") for text in self._pages.values())
        self._contents = OptionList("Keys", *map(plain, titles), compact=True)
        self._keys, self._page = KeyList(groups), Markdown(open_links=False)
        self._scroller = VerticalScroll(self._keys, self._page)

    def body(self) -> ComposeResult:
        yield Horizontal(self._contents, self._scroller)

    async def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if (index := event.option_index) == self._contents.highlighted:  # skip pages already passed
            self._keys.display, self._page.display = index == 0, index > 0
            await self._page.update(list(self._pages.values())[index - 1] if index else "")
            self._scroller.scroll_home(animate=False)

    def on_markdown_link_clicked(self, event: Markdown.LinkClicked) -> None:
        if (name := event.href.partition("#")[0]) in self._pages:
            self._contents.highlighted = 1 + list(self._pages).index(name)

    def action_turn(self, way: int) -> None:
        self._scroller.scroll_relative(y=way * max(self._scroller.size.height - 2, 1), animate=False)

    def press(self, command: str) -> None:
        self.answer(None if command == "cancel" else command)
