"""Which solutions are listed, and which part of the list is in view."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mazescope.maze import Maze
from mazescope.routes import Filter, Order, Query
from mazescope.routes.service.client import RouteClient


class SolutionList:
    """A *place* in the list counts from 0, within the present filter and order."""

    def __init__(self, maze: Maze, on_change: Callable[[], None]) -> None:
        self.client = RouteClient(maze, on_change)
        self.top, self.page_size = 0, 20
        self.shows_heat = self.shows_lengths = self.is_exporting_heat = False

    @property
    def filter(self) -> Filter:
        return self.client.query.filter

    @property
    def is_in_search_order(self) -> bool:
        """Is a solution's place just its DFS number less one?"""
        return self.client.query.order is Order.DFS and not self.filter

    def query_with(self, **filter_changes: Any) -> Query:
        return replace(self.client.query, filter=replace(self.filter, **filter_changes))

    def ask_for_page(self, cursor: int | None) -> None:
        """Scroll so that the place `cursor` is in view, and ask for everything that is then shown."""
        size, count = self.page_size, self.client.count
        if cursor is None:
            cursor = self.top
        elif not self.top - size <= cursor < self.top + 2 * size:
            self.top = max(cursor - size // 2, 0)
        self.top = min(max(self.top, cursor - size + 1), cursor)
        if count.exact:
            self.top = max(min(self.top, count.value - size), 0)
        self.client.want(self.top, size, cursor)
        self.client.want_heat(self.shows_heat or self.is_exporting_heat)
        self.client.want_lengths(self.shows_lengths)
