"""The solutions list. It has its own cursor and scrollbar, since floats cannot tell 10^17 rows apart."""

from functools import lru_cache

import numpy as np
from textual import events

from mazescope.maze import Route
from mazescope.maze.words import amount, grouped, shortened
from mazescope.playback.inspection import Progress, turns
from mazescope.routes import Order
from mazescope.routes.catalogue import Row
from mazescope.tui.model.outline import outline
from mazescope.tui.widgets.list_notes import filter_chips, notes
from mazescope.tui.widgets.panel import GAP, Line, Span, button, flowed, width_of
from mazescope.tui.widgets.session_panel import SessionPanel

_WHEEL = 3
_ROOM_FOR_TOOLS = 7


class _Same:
    """A route as a key by its identity: hashing a long one would take a frame."""

    def __init__(self, route: Route) -> None:
        self.route = route

    def __hash__(self) -> int:
        return id(self.route)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.route is self.route


@lru_cache(128)
def _turns(same: _Same) -> bytes:
    return turns(np.asarray(same.route.path), same.route.maze.columns)


_outline = lru_cache(128)(outline)


def _number(number: int, width: int) -> str:
    """A long number keeps its last digits, which are all that tell neighbouring rows apart."""
    whole = grouped(number)
    return whole if len(whole) <= width else f"{shortened(number, 0)}…{whole[-3:]}"


def _measure(row: Row | None, by_cost: bool) -> str:
    return grouped(row.route.moves) + f"/{amount(row.route.cost)}" * by_cost if row else "…"


class SolutionList(SessionPanel):
    _rows = range(0)
    """The lines of this widget that the rows and the scrollbar take."""
    _holding_scrollbar = False

    def lines(self, width: int, height: int) -> list[Line]:
        browser = self.session.browser
        above = self._tools(width) if height >= _ROOM_FOR_TOOLS else []
        below = notes(browser, width)[: max(height - len(above) - 2, 0) * 2 // 3]
        page = max(height - len(above) - len(below) - 1, 1)
        browser.resize(page)
        self._rows = range(len(above) + 1, len(above) + 1 + page)
        places = range(browser.top, min(browser.top + page, browser.length))
        rows = self._table(places, width - 2) if places else [[]]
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

    def _table(self, places: range, width: int) -> list[Line]:
        session, browser = self.session, self.session.browser
        rows = [browser.catalogue.row(place) for place in places]
        numbers = [
            _number(row.number if row else place + 1, width // 3)
            for place, row in zip(places, rows, strict=True)
        ]
        by_cost = bool(session.maze.costs) or session.maze.diagonal
        sizes = [_measure(row, by_cost) for row in rows]
        title = "moves/cost" if by_cost else "moves"
        left, middle = max(map(len, numbers)), max(len(title), *map(len, sizes))
        room = width - left - middle - 4
        progress = Progress(session.timeline) if session.shows_own_maze else None
        lines, above = [[Span(f"  {'#':>{left}} {title:>{middle}} {'route' * (room >= 5)}", "muted")]], b""
        for place, row, number, size in zip(places, rows, numbers, sizes, strict=True):
            moves = _turns(_Same(row.route)) if row else b""
            shared, rest = _outline(moves, above, room) if row and room > 2 else ("", "")
            reached = bool(row and progress and progress.includes(moves))
            is_pinned = bool(row and browser.pinned and moves == _turns(_Same(browser.pinned.route)))
            line = [
                Span("★ " if is_pinned else "✓ " if reached else "  ", "good"),
                Span(f"{number:>{left}} ", "muted"),
                Span(f"{size:>{middle}} ", "strong"),
                Span(shared, "muted"),
                Span(rest.ljust(room - len(shared))),
            ]
            if place == browser.cursor:
                line = [Span("".join(span.text for span in line), "selected")]
            lines.append([Span(text, role, "choose_solution", (place,)) for text, role, *_ in line])
            above = moves
        return lines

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
