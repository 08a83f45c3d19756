"""The solutions list. It has its own cursor and scrollbar, since floats cannot tell 10^17 rows apart."""

from textual import events

from mazescope.routes import Order
from mazescope.tui.model.session import Session
from mazescope.tui.widgets.list_notes import filter_chips, notes
from mazescope.tui.widgets.panel import GAP, Line, Span, button, flowed, width_of
from mazescope.tui.widgets.session_panel import SessionPanel
from mazescope.tui.widgets.solution_table import SolutionTable

_WHEEL = 3
_ROOM_FOR_TOOLS = 7


class SolutionList(SessionPanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._table = SolutionTable(session)
        self._rows = range(0)
        """The lines of this widget that the rows and the scrollbar take."""
        self._holding_scrollbar = False

    def lines(self, width: int, height: int) -> list[Line]:
        browser = self.session.browser
        above = self._tools(width) if height >= _ROOM_FOR_TOOLS else []
        below = notes(browser, width)[: max(height - len(above) - 2, 0) * 2 // 3]
        page = max(height - len(above) - len(below) - 1, 1)
        browser.resize(page)
        self._rows = range(len(above) + 1, len(above) + 1 + page)
        places = range(browser.top, min(browser.top + page, browser.length))
        rows = self._table.lines(places, width - 2) if places else [[]]
        rows += [[]] * (page + 1 - len(rows))
        bar = [GAP, *self._scrollbar(page)]
        table = [
            [*row, Span(" " * (width - 1 - width_of(row))), end] for row, end in zip(rows, bar, strict=True)
        ]
        return above + table + below

    def _tools(self, width: int) -> list[Line]:
        browser = self.session.browser
        order = browser.catalogue.query.order
        tools = [
            button(
                "Sort" if order is Order.DFS else order.title(), "choose_order", on=order is not Order.DFS
            ),
            button("Filter", "filter_routes", on=bool(browser.filter)),
            button("Heat", "heat_map", on=browser.shows_heat),
            button("Lengths", "lengths", on=browser.shows_lengths),
        ]
        if width_of(tools) + len(tools) > width:
            tools = [tool._replace(text=tool.text.strip()) for tool in tools]
        return flowed([[tool] for tool in tools], width)[:1] + flowed(filter_chips(browser), width)[:3]

    def _scrollbar(self, page: int) -> Line:
        browser = self.session.browser
        if browser.length <= page:
            return [GAP] * page
        size = max(page * page // browser.length, 1)
        first = browser.cursor * (page - size) // (browser.length - 1)
        return [Span("█", "muted") if first <= y < first + size else Span("│", "rule") for y in range(page)]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        x, y = event.get_content_offset_capture(self)
        if x >= self.size.width - 1 and y in self._rows and self.session.browser.length > len(self._rows):
            self._holding_scrollbar = True
            self.capture_mouse()
            self.on_mouse_move(event)

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        if self._holding_scrollbar:
            span, last = max(len(self._rows) - 1, 1), self.session.browser.length - 1
            y = min(max(event.get_content_offset_capture(self).y - self._rows.start, 0), span)
            self.post_message(self.Pressed("choose_solution", (last * y // span,)))

    def on_mouse_up(self) -> None:
        self._holding_scrollbar = False
        self.release_mouse()

    def on_click(self, event: events.Click) -> None:
        if event.chain == 2 and event.get_content_offset_capture(self).y in self._rows:
            event.prevent_default()
            self.post_message(self.Pressed("walk"))

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Pressed("move_in_list", (_WHEEL,)))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Pressed("move_in_list", (-_WHEEL,)))
