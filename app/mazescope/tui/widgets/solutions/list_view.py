"""The solutions list. It has its own cursor and scrollbar, since floats cannot tell 10^17 rows apart."""

from textual import events

from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.throttle import Throttle
from mazescope.tui.widgets.solutions.list_table import ListTable
from mazescope.tui.widgets.text_lines import Span, Spans, TextLines, highlighted

_WHEEL = 3  # rows
_SECONDS_BETWEEN_UPDATES = 0.12
_COLUMNS_EXPLAINED = (
    "A route's moves and turns; the fork at which it leaves the row above; "
    "and the way that it takes at each fork where the rows in view part."
)


class SolutionListView(TextLines):
    def __init__(self, state: ExplorerState) -> None:
        super().__init__(state)
        self._table = ListTable(state)
        self._is_holding_scrollbar = False
        self._throttle = Throttle(_SECONDS_BETWEEN_UPDATES)

    def show(self) -> None:
        """In an open room, play finds solutions faster than the list can be read or cheaply drawn."""
        self._throttle.run(super().show, self.state.is_playing)

    def lines(self, width: int, height: int) -> list[Spans]:
        selection, top, page = self.state.selection, self.state.solutions.top, height - 1
        places = range(top, min(top + page, selection.length))
        if not places:
            return []
        heading, *rows = self._table.lines(places, width - 1)
        if selection.place is not None and top <= selection.place < places.stop:
            rows[selection.place - top] = highlighted(rows[selection.place - top])
        return [heading, *([*row, mark] for row, mark in zip(rows, self._scrollbar(page), strict=False))]

    def _scrollbar(self, page: int) -> Spans:
        selection = self.state.selection
        if selection.length <= page:
            return [Span(" ")] * page
        size = max(page * page // selection.length, 1)
        first = (selection.place or 0) * (page - size) // (selection.length - 1)
        return [Span("▐", "muted") if first <= y < first + size else Span(" ") for y in range(page)]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.x == self.size.width - 1 and self.state.selection.length >= self.size.height:
            self._is_holding_scrollbar = True
            self.capture_mouse()
            self.on_mouse_move(event)

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        if self._is_holding_scrollbar:
            last_row, last_place = max(self.size.height - 2, 1), self.state.selection.length - 1
            row = min(max(event.get_content_offset_capture(self).y - 1, 0), last_row)
            self.request(Browsing.choose_solution, last_place * row // last_row)
        else:
            event.prevent_default()
            self.tooltip = _COLUMNS_EXPLAINED if event.y == 0 else None

    def on_mouse_up(self) -> None:
        self._is_holding_scrollbar = False
        self.release_mouse()

    def on_click(self, event: events.Click) -> None:
        place = self.state.solutions.top + event.y - 1
        if event.chain == 2:
            self.request(Browsing.trace_solution)
        elif event.y > 0 and event.x < self.size.width - 1 and place < self.state.selection.length:
            self.request(Browsing.choose_solution, place)

    def on_mouse_scroll_down(self) -> None:
        self.request(Browsing.move_in_list, _WHEEL)

    def on_mouse_scroll_up(self) -> None:
        self.request(Browsing.move_in_list, -_WHEEL)
