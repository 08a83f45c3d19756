"""The solutions list. It has its own cursor and scrollbar, since floats cannot tell 10^17 rows apart."""

from textual import events

from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.throttle import Throttle
from mazescope.tui.widgets.solutions.list_rows import ListRows
from mazescope.tui.widgets.text_lines import Span, Spans, TextLines

_WHEEL = 3  # lines
_SECONDS_BETWEEN_UPDATES = 0.12


class SolutionListView(TextLines):
    def __init__(self, state: ExplorerState) -> None:
        super().__init__(state)
        self._rows = ListRows(state)
        self._is_holding_scrollbar = False
        self._throttle = Throttle(_SECONDS_BETWEEN_UPDATES)

    def show(self) -> None:
        """In an open room, play finds solutions faster than the list can be read or cheaply drawn."""
        self._throttle.run(super().show, self.state.is_playing)

    def lines(self, width: int, height: int) -> list[Spans]:
        selection, page = self.state.selection, self.state.solutions.page
        places = range(page.start, min(page.stop, selection.length))
        if not places:
            return []
        rows = zip(places, self._rows.of_page(places, width - 1), strict=True)
        lines = [line for place, row in rows for line in row.lines(is_chosen=place == selection.place)]
        return [
            [*line, mark] for line, mark in zip(lines, self._scrollbar(min(len(lines), height)), strict=False)
        ]

    @property
    def _scrolls(self) -> bool:
        return self.state.selection.length > self.state.solutions.page_size

    def _scrollbar(self, height: int) -> Spans:
        selection = self.state.selection
        if not self._scrolls:
            return [Span(" ")] * height
        size = max(height * self.state.solutions.page_size // selection.length, 1)
        first = (selection.place or 0) * (height - size) // (selection.length - 1)
        return [Span("▐", "muted") if first <= y < first + size else Span(" ") for y in range(height)]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.x == self.size.width - 1 and self._scrolls:
            self._is_holding_scrollbar = True
            self.capture_mouse()
            self.on_mouse_move(event)

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        if self._is_holding_scrollbar:
            last_row, last_place = max(self.size.height - 1, 1), self.state.selection.length - 1
            row = min(max(event.get_content_offset_capture(self).y, 0), last_row)
            self.request(Browsing.choose_solution, last_place * row // last_row)

    def on_mouse_up(self) -> None:
        self._is_holding_scrollbar = False
        self.release_mouse()

    def on_click(self, event: events.Click) -> None:
        solutions = self.state.solutions
        place = solutions.top + event.y // solutions.row_shape.lines
        if event.chain == 2:
            self.request(Browsing.trace_solution)
        elif event.x < self.size.width - 1 and place < min(solutions.page.stop, self.state.selection.length):
            self.request(Browsing.choose_solution, place)

    @property
    def _rows_a_notch(self) -> int:
        return max(_WHEEL // self.state.solutions.row_shape.lines, 1)

    def on_mouse_scroll_down(self) -> None:
        self.request(Browsing.move_in_list, self._rows_a_notch)

    def on_mouse_scroll_up(self) -> None:
        self.request(Browsing.move_in_list, -self._rows_a_notch)
