"""The reading preview: the maze as it would be read, the role of each symbol, and the ends."""

import re
from collections.abc import Awaitable
from itertools import islice
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.content import Content
from textual.widgets import Button, OptionList, Static

from mazescope.formats.dialect import SymbolRole
from mazescope.formats.notes import option_words
from mazescope.formats.symbols.legend import LEGEND_ROLES, quoted_symbol
from mazescope.maze import MazeError
from mazescope.maze.formatting import counted, place, shell_line
from mazescope.tui.dialogs.dialog import Dialog, plain
from mazescope.tui.state.reading_preview import ReadingPreview
from mazescope.tui.state.view import View
from mazescope.tui.widgets.preview_picture import PreviewPicture

_ROLE_KEYS = {role[0]: role for role in LEGEND_ROLES}
_MOST_LABELS = 2000
_SYMBOL_KEYS = "w wall · f floor · s start · g goal · l letter · u usual · tab move the ends"
_PICTURE_KEYS = "arrows move · s start here · g goal here · a add a goal · tab symbols"


def _button(label: str, action: str) -> Button:
    """It leaves the focus where it is, since that decides what the keys do."""
    button = Button(Content(label), action=f"screen.{action}", compact=True)
    button.can_focus, button.active_effect_duration = False, 0
    return button


class ReadingDialog(Dialog[bool]):
    """Corrects `preview` in place, and answers True once nothing in it is in doubt."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab,shift+tab", "switch", priority=True),
        Binding("up", "arrow(-1, 0)", priority=True),
        Binding("down", "arrow(1, 0)", priority=True),
        Binding("left", "arrow(0, -1)", priority=True),
        Binding("right", "arrow(0, 1)", priority=True),
        Binding("shift+up", "arrow(-10, 0)", priority=True),
        Binding("shift+down", "arrow(10, 0)", priority=True),
        Binding("shift+left", "arrow(0, -10)", priority=True),
        Binding("shift+right", "arrow(0, 10)", priority=True),
        *(Binding(key, f"letter('{key}')") for key in (*_ROLE_KEYS, "u", "a")),
        Binding("n", "turn(1)"),
        Binding("p", "turn(-1)"),
    ]
    AUTO_FOCUS = ".first"
    ACCEPT = "Open"

    def __init__(self, preview: ReadingPreview, view: View) -> None:
        reading = preview.reading
        super().__init__(f"How to read {reading.path.name if reading.path else reading.name}")
        self._preview, self._picture = preview, PreviewPicture(reading.maze, view)
        self._symbols: list[str] = []
        self._list = OptionList(compact=True)
        (self._list if preview.roles else self._picture).add_class("first")

    def body(self) -> ComposeResult:
        yield Static(id="doubts")
        yield Static(id="notes")
        with Horizontal(id="panes"):
            yield self._picture
            with Vertical(id="side"):
                with HorizontalGroup(id="alternatives"):
                    yield _button("◂ p", "turn(-1)")
                    yield _button("n ▸", "turn(1)")
                    yield Static(id="alternative")
                yield Static(f"{'Symbol':10}{'Count':>10}  Role", classes="heading symbols")
                yield self._list.add_class("symbols")
                with HorizontalGroup(classes="symbols"):
                    yield from (_button(role, f"give_role('{role}')") for role in LEGEND_ROLES)
                yield Static(id="ends", classes="spaced")
                with HorizontalGroup():
                    yield _button("start here", "put('s')")
                    yield _button("goal here", "put('g')")
                    yield _button("add goal", "put('a')")
        yield Static(id="keys")
        yield Static(id="options")

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        preview, maze = self._preview, self._preview.reading.maze
        goals = place(maze.goals[0]) if len(maze.goals) == 1 else counted(len(maze.goals), "cell")
        goals = goals if maze.goals else "the last key"
        words = option_words(preview.settled_options)
        texts = {
            "doubts": "In doubt: " + "; ".join(preview.doubts) if preview.doubts else "",
            "notes": "; ".join(re.sub(r" \([^()]* overrides\)$", "", note) for note in preview.reading.notes),
            "ends": f"Start {place(maze.start)}   Goal {goals}",
            "options": f"{preview.reading.format}, {maze.rows:,} x {maze.columns:,}   {shell_line(words)}",
        }
        if preview.alternatives:
            label = preview.alternatives[preview.alternative][0]
            texts["alternative"] = f" {preview.alternative + 1} of {len(preview.alternatives)}: {label}"
        for name, text in texts.items():
            widget = self.query_one(f"#{name}", Static)
            widget.update(plain(text))
            widget.display = bool(text)
        self.query_one("#alternatives").display = bool(preview.alternatives)
        self._show_symbols()
        self._show_picture()

    def _show_symbols(self) -> None:
        preview, chosen = self._preview, self._chosen_symbol
        if set(self._symbols) != set(preview.roles):
            self._symbols = sorted(preview.roles, key=lambda symbol: symbol not in preview.doubtful_symbols)
        rows, roles = [], preview.roles
        for symbol in self._symbols:
            name = plain(quoted_symbol(symbol)).truncate(10, ellipsis=True, pad=True)
            row = name + plain(f"{preview.reading.dialect.counts[symbol]:10,}  {roles[symbol]}")
            rows.append(row + Content.styled(" ?", "bold") if symbol in preview.doubtful_symbols else row)
        self._list.set_options(rows)
        if rows:
            self._list.highlighted = self._symbols.index(chosen) if chosen in self._symbols else 0
        for widget in self.query(".symbols"):
            widget.display = bool(rows)

    def _show_picture(self) -> None:
        """The chosen symbol is written in its cells, so that its role can be judged from where it stands."""
        maze, symbol, labels = self._preview.reading.maze, self._chosen_symbol, {}
        if maze.symbols and symbol and symbol.strip() and symbol.isascii() and len(symbol) == 1:
            places = islice(re.finditer(re.escape(symbol), maze.symbols), _MOST_LABELS)
            ends = set(map(maze.cell, (maze.start, *maze.goals)))  # These have their own letters.
            labels = {found.start(): symbol for found in places if found.start() not in ends}
        is_on_picture = self.focused is self._picture
        self._picture.show(maze, self._preview.cursor, {} if is_on_picture else labels)
        keys = f"{place(self._preview.cursor)}: {_PICTURE_KEYS}" if is_on_picture else _SYMBOL_KEYS
        self.query_one("#keys", Static).update(plain(keys))

    @property
    def _chosen_symbol(self) -> str | None:
        return self._symbols[self._list.highlighted or 0] if self._symbols else None

    async def _correct(self, correction: Awaitable[None]) -> bool:
        try:
            await correction
        except MazeError as error:
            self.show_error(error.cause)
            return False
        if self.is_attached:
            self.query_one("#objection").display = False
            self._show()
        return True

    def action_switch(self) -> None:
        self.set_focus(self._list if self.focused is self._picture and self._symbols else self._picture)
        self._show_picture()

    def action_arrow(self, down: int, across: int) -> None:
        if self.focused is self._picture:
            self._preview.move_cursor(down, across)
        elif self._symbols:
            self._list.highlighted = min(max((self._list.highlighted or 0) + down, 0), len(self._symbols) - 1)
        self._show_picture()

    async def action_letter(self, key: str) -> None:
        if self.focused is self._picture:
            if key in "sga":
                await self.action_put(key)
        elif key != "a":
            await self.action_give_role(_ROLE_KEYS.get(key, ""))

    async def action_give_role(self, role: str) -> None:
        if symbol := self._chosen_symbol:
            await self._correct(self._preview.give_role(symbol, SymbolRole(role) if role else None))

    async def action_put(self, key: str) -> None:
        preview = self._preview
        await self._correct(preview.put_start() if key == "s" else preview.put_goal(keeps_others=key == "a"))

    async def action_turn(self, way: int) -> None:
        if self._preview.alternatives:
            await self._correct(self._preview.turn_to_alternative(way))

    async def action_accept(self) -> None:  # type: ignore[override]
        if await self._correct(self._preview.settle()):
            self.answer(True)

    def on_descendant_focus(self) -> None:
        self._show_picture()

    def on_option_list_option_highlighted(self) -> None:
        self._show_picture()

    def on_preview_picture_cell_clicked(self, event: PreviewPicture.CellClicked) -> None:
        self._preview.cursor = event.position
        self._show_picture()
