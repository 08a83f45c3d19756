"""Help: the keys, from the real commands, and the pages of the manual."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import zip_longest
from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Markdown, OptionList, Static

from mazescope.bundled import manual_pages
from mazescope.tui.commands.command import AnyCommand
from mazescope.tui.commands.declaration import CommandGroup
from mazescope.tui.commands.mazes.touching import Touching, Undoing
from mazescope.tui.commands.registry import GROUPS
from mazescope.tui.commands.search.playing import Playing
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.commands.solutions.sorting import Sorting
from mazescope.tui.dialogs.dialog import Dialog, plain
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.theme import text_styles

_COLUMNS_FOR_CONTENTS = 110
# So that every key fits on one page: a row's words, and the commands that it has besides its first.
_SHARED_ROWS: dict[AnyCommand, tuple[str, *tuple[AnyCommand, ...]]] = {
    Playing.step_forward: ("One step forward, or back", Playing.step_back),
    Playing.first_step: ("To the start, or the end", Playing.last_step),
    Playing.faster: ("Faster, or slower", Playing.slower),
    Browsing.next_solution: ("Next or previous solution", Browsing.previous_solution),
    Sorting.shortest_first: (
        "Shortest, longest, varied",
        Sorting.longest_first,
        Sorting.most_different_first,
    ),
    Touching.move_start: ("Move an end there, or drag", Touching.move_goal),
    Undoing.undo: ("Undo, or redo", Undoing.redo),
}
_IN_ANOTHERS_ROW = {other for _, *others in _SHARED_ROWS.values() for other in others}


def _manual() -> dict[str, str]:
    """The text of each page by its file's name, in the order of the manual's own contents."""
    texts = {path.name: path.read_text("utf-8") for path in manual_pages().values()}
    listed = re.findall(r"\]\(([\w-]+\.md)\)", texts["README.md"])
    return {name: texts[name] for name in ("README.md", *listed, *texts) if name in texts}


def _key_table(groups: Iterable[type[CommandGroup]], state: ExplorerState) -> Table:
    """In two columns, with each heading's keys kept together."""
    styles = text_styles(state.view.palette)
    sections: dict[str, list[Text]] = defaultdict(list)
    for group in groups:
        for command in group.commands:
            if command.keys and command.description and command not in _IN_ANOTHERS_ROW:
                description, *others = _SHARED_ROWS.get(command, (command.description,))
                keys = " ".join(each.shown_key for each in (command, *others))
                sections[group.HEADING].append(Text.assemble((f"{keys:<10} ", styles["accent"]), description))
    left: list[Text] = []
    right: list[Text] = []
    half = sum(len(rows) + 1 for rows in sections.values()) / 2
    for heading, rows in sections.items():
        column = left if not right and len(left) + len(rows) / 2 <= half else right
        column += [Text(heading, styles["heading"]), *rows]
    table = Table.grid(expand=True, padding=(0, 1))
    for row_pair in zip_longest(left, right):
        table.add_row(*row_pair)
    return table


class Help(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q,question_mark", "cancel", "Close"),
        Binding("right", "turn(1)", "Next page", priority=True),
        Binding("left", "turn(-1)", "Previous page", priority=True),
        Binding("space", "page_down", "Scroll down"),
    ]
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, state: ExplorerState) -> None:
        super().__init__("Help")
        of_now = [group for group in GROUPS if group.applies(state)]
        first = [group for group in of_now if group.IS_CONTEXTUAL] or of_now
        rest = [group for group in GROUPS if group not in first]
        self._key_pages = [_key_table(first, state), _key_table(rest, state)]
        self._pages = {"keys": "# Keys", "other keys": "# Other keys", **_manual()}
        titles = (text.partition("\n")[0].removeprefix("# ") for text in self._pages.values())
        self._contents = OptionList(*map(plain, titles), compact=True)
        self._contents.can_focus = False
        self._contents.display = state.view.terminal_size[0] >= _COLUMNS_FOR_CONTENTS
        self._keys, self._page = Static(self._key_pages[0]), Markdown(open_links=False)
        self._scroller = VerticalScroll(self._keys, self._page)

    def body(self) -> ComposeResult:
        yield Horizontal(self._contents, self._scroller)

    def buttons(self) -> dict[str, str]:
        return {"turn(-1)": "← Previous", "turn(1)": "Next page →", "accept": "Close"}

    async def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        index = event.option_index
        if index != self._contents.highlighted:  # that page has already been passed
            return
        is_key_page = index < len(self._key_pages)
        self._keys.display, self._page.display = is_key_page, not is_key_page
        self.query_one("#dialog").border_title = f"Help, page {index + 1} of {len(self._pages)}"
        if is_key_page:
            self._keys.update(self._key_pages[index])
        else:
            await self._page.update(list(self._pages.values())[index])
        self._scroller.scroll_home(animate=False)

    def on_markdown_link_clicked(self, event: Markdown.LinkClicked) -> None:
        if (name := event.href.partition("#")[0]) in self._pages:
            self._contents.highlighted = list(self._pages).index(name)

    def action_turn(self, way: int) -> None:
        self._contents.highlighted = ((self._contents.highlighted or 0) + way) % len(self._pages)

    def action_page_down(self) -> None:
        self._scroller.scroll_page_down(animate=False)
