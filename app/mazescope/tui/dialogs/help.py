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
from mazescope.tui.widgets.panel import GAP, Line, Panel, Span, button, cut, heading, spread

_KEYS_WIDTH, _COLUMN_WIDTH = 14, 64


def _pages() -> dict[str, str]:
    """The text of each page by its file's name, in the order of the manual's own contents."""
    texts = {path.name: path.read_text("utf-8") for path in manual_pages().values()}
    listed = re.findall(r"\]\(([\w-]+\.md)\)", texts["README.md"])
    return {name: texts[name] for name in ("README.md", *listed, *texts) if name in texts}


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
        return [
            [s for stack in stacks for s in (*(stack[y : y + 1] or [blank])[0], Span("  "))] for y in rows
        ]

    def _block(self, group: type[Any], width: int) -> list[Line]:
        block, indent = (
            [heading((group.__doc__ or "").removesuffix("."), width)],
            min(_KEYS_WIDTH, width // 3),
        )
        for command in commands_of(group):
            keys = " ".join(command.shown_keys)
            keys = keys if len(keys) < indent else command.shown_keys[0]
            keys = f"{keys} ".ljust(indent)
            description = cut(command.description, width - len(keys)).ljust(width - len(keys))
            block.append(
                [
                    Span(keys, "accent", command.name),
                    Span(description, "plain", command.name),
                ]
            )
        return [*block, [Span(" " * width)]]


class PageTurner(Panel):
    def lines(self, width: int, height: int) -> list[Line]:
        turns = [
            button("← Previous", "previous"),
            GAP,
            button("→ Next page", "next"),
            Span("  ↓ ↑ scroll", "muted"),
        ]
        return [spread(turns, [button("esc Close", "cancel")], width)]


class Help(Dialog[str]):
    """Answers with the name of a command, if one is clicked."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q,question_mark", "cancel", "Close"),
        Binding("right,tab", "turn(1)", "Next page", priority=True),
        Binding("left,shift+tab", "turn(-1)", "Previous page", priority=True),
        Binding("space", "page_down", "Scroll down"),
    ]
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, groups: Iterable[type[Any]]) -> None:
        super().__init__("Help")
        self._pages = {"": "# Keys", **_pages()}
        titles = (text.partition("\n")[0].removeprefix("# ") for text in self._pages.values())
        self._contents = OptionList(*map(plain, titles), compact=True)
        self._contents.can_focus = False
        self._keys, self._page = KeyList(groups), Markdown(open_links=False)
        self._scroller = VerticalScroll(self._keys, self._page)

    def body(self) -> ComposeResult:
        yield Horizontal(self._contents, self._scroller)

    def buttons(self) -> Panel:
        return PageTurner()

    async def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if (index := event.option_index) == self._contents.highlighted:  # skip pages already passed
            self._keys.display, self._page.display = index == 0, index > 0
            self.query_one("#dialog").border_title = f"Help, page {index + 1} of {len(self._pages)}"
            await self._page.update(list(self._pages.values())[index])
            self._scroller.scroll_home(animate=False)

    def on_markdown_link_clicked(self, event: Markdown.LinkClicked) -> None:
        if (name := event.href.partition("#")[0]) and name in self._pages:
            self._contents.highlighted = list(self._pages).index(name)

    def action_turn(self, way: int) -> None:
        self._contents.highlighted = ((self._contents.highlighted or 0) + way) % len(self._pages)

    def action_page_down(self) -> None:
        self._scroller.scroll_page_down(animate=False)

    def press(self, command: str) -> None:
        if command in ("previous", "next"):
            self.action_turn(1 if command == "next" else -1)
        else:
            self.answer(None if command == "cancel" else command)
