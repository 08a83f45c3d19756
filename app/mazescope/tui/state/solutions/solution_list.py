"""Which solutions are listed, in which view, and which part of the list is shown."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from typing import Any

from mazescope.maze import Maze
from mazescope.render.thumbnails import GalleryLayout, gallery_layout
from mazescope.routes import Filter, Order, Query
from mazescope.routes.service.client import RouteClient
from mazescope.routes.service.questions import HeatQuestion, LengthsQuestion

_MORE_THAN_A_PAGE = 1000


class SolutionsTab(StrEnum):
    LIST = "List"
    TREE = "Tree"
    GALLERY = "Gallery"


class SolutionList:
    """A *place* in the list counts from 0, within the present filter and order."""

    def __init__(self, maze: Maze, on_change: Callable[[], None]) -> None:
        self.client = RouteClient(maze, on_change)
        self.query = Query()
        """What the user has asked for. A walk narrows the client's query further."""
        self.tab = SolutionsTab.LIST
        self.room = 30, 15
        """The columns and rows that the present tab has."""
        self.top = 0
        self.gallery: GalleryLayout | None = None
        """Set while the gallery is shown."""
        self.shows_heat = self.shows_lengths = self.is_exporting_heat = False
        self._gallery_is_for: object = None

    @property
    def filter(self) -> Filter:
        return self.query.filter

    @property
    def page_size(self) -> int:
        return self.gallery.per_page if self.gallery else max(self.room[1] - 1, 1)

    @property
    def is_in_search_order(self) -> bool:
        """Is a solution's place just its DFS number less one?"""
        return self.client.query.order is Order.DFS and not self.client.query.filter

    def query_with(self, **filter_changes: Any) -> Query:
        return replace(self.query, filter=replace(self.filter, **filter_changes))

    def ask_for_list(self, walked: tuple[int, ...] | None = None) -> None:
        """With `walked`, only the routes that begin so are listed."""
        query = self.query if walked is None else self.query_with(via=walked)
        if query != self.client.query:
            self.client.ask(query)
            self.top = 0

    def ask_for_page(self, cursor: int | None) -> None:
        """Scroll so that the place `cursor` is in view, and ask for everything that is then shown."""
        self._arrange_gallery()
        cursor = self.top if cursor is None else cursor
        self.top = cursor - cursor % self.page_size if self.gallery else self._scrolled_to(cursor)
        self.client.want(self.top, self.page_size, cursor)
        self.client.pose(HeatQuestion(), is_wanted=self.shows_heat or self.is_exporting_heat)
        self.client.pose(LengthsQuestion(), is_wanted=self.shows_lengths)

    def _scrolled_to(self, cursor: int) -> int:
        top, size, count = self.top, self.page_size, self.client.count
        if not top - size <= cursor < top + 2 * size:
            top = max(cursor - size // 2, 0)
        top = min(max(top, cursor - size + 1), cursor)
        return max(min(top, count.value - size), 0) if count.exact else top

    def _arrange_gallery(self) -> None:
        count = self.client.count
        pictures = min(max(count.value, 1), _MORE_THAN_A_PAGE) if count.exact else _MORE_THAN_A_PAGE
        wanted = self.tab, self.room, pictures
        if wanted != self._gallery_is_for:
            self._gallery_is_for, self.gallery = wanted, None
            if self.tab is SolutionsTab.GALLERY:
                self.gallery = gallery_layout(self.client.maze, *self.room, pictures)
