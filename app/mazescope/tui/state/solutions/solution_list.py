"""Which solutions are listed, in which view, and which part of the list is shown."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache, partial
from typing import Any

from mazescope.maze import Maze
from mazescope.maze.edits import is_wall
from mazescope.render.thumbnails import GalleryLayout, gallery_layout
from mazescope.routes import Count, Filter, Order, Query
from mazescope.routes.service.client import RouteClient
from mazescope.routes.service.questions import (
    CommonCellsQuestion,
    HeatQuestion,
    LengthsQuestion,
    SpreadQuestion,
)
from mazescope.tui.state.solutions.arrangement import Header, RowShape, header_for, row_shape
from mazescope.tui.state.solutions.row_numbers import RowNumbers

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
        self.numbers = RowNumbers(self.client)
        self.tab = SolutionsTab.LIST
        self.has_chosen_order = False
        """Has the user chosen one since this tab was shown? Then the gallery keeps to it."""
        self.header = Header(has_tab_row=False, summary_rows=1)
        self.room = 30, 15
        """The columns and rows that the present tab has."""
        self.follows_an_edit = False
        self.top = 0
        self.shows_heat = self.shows_lengths = self.is_exporting_heat = False
        self._arranged_for: object = None
        self._gallery_for = lru_cache(4)(partial(gallery_layout, maze))
        self._row_shape_for = lru_cache(4)(partial(row_shape, maze))

    @property
    def gallery(self) -> GalleryLayout | None:
        """Set while the gallery is the tab."""
        is_shown = self.tab is SolutionsTab.GALLERY
        return self._gallery_for(*self.room, _at_most_a_page(self.client.count)) if is_shown else None

    @property
    def row_shape(self) -> RowShape:
        """By the count with no filter, so that the rows keep their shape as a walk narrows the list."""
        return self._row_shape_for(*self.room, _at_most_a_page(self.client.total))

    @property
    def filter(self) -> Filter:
        return self.query.filter

    @property
    def page_size(self) -> int:
        if gallery := self.gallery:
            return gallery.per_page
        lines, picture = self.row_shape
        return max((self.room[1] + bool(picture)) // lines, 1)  # the last picture needs no gap below it

    @property
    def page(self) -> range:
        """The places in view, which may run past the end of the list."""
        return range(self.top, self.top + self.page_size)

    @property
    def order(self) -> Order:
        """The one that is listed. In DFS order, a page of a large gallery is one picture over and over."""
        count = self.client.count
        if self.query.order is not Order.DFS or self.has_chosen_order or not self.gallery:
            return self.query.order
        fits = count.exact and count.value <= self.page_size
        is_out_of_reach = self.filter.is_hard and self.client.limit
        return Order.DFS if fits or is_out_of_reach else Order.VARIED

    def show_tab(self, tab: SolutionsTab) -> None:
        self.tab, self.has_chosen_order = tab, False

    def arrange(self, columns: int, rows: int) -> None:
        """Divide the inside of the pane. A note below the tab may then take some of its `room`."""
        has_several = not (self.client.total.is_zero or self.client.total.is_one)
        self.header = header_for(columns, rows, has_several and self.tab is not SolutionsTab.GALLERY)
        room = columns, max(rows - self.header.rows, 1)
        if room != self._arranged_for:
            self._arranged_for = self.room = room

    @property
    def is_in_search_order(self) -> bool:
        """Is a solution's place just its DFS number less one?"""
        return self.client.query.order is Order.DFS and not self.client.query.filter

    def go_on_from(self, earlier: "SolutionList") -> None:
        """Keep the view of the list of the maze before an edit, and as much of its filter as still holds."""
        self.tab, self.room, self.follows_an_edit = earlier.tab, earlier.room, True
        self.shows_heat, self.shows_lengths = earlier.shows_heat, earlier.shows_lengths
        through, avoid = earlier.filter.through, earlier.filter.avoid
        walled = {cell for cell in through | avoid if is_wall(self.client.maze, cell)}
        self.query = earlier.query_with(via=(), through=through - walled, avoid=avoid - walled)

    def query_with(self, **filter_changes: Any) -> Query:
        return replace(self.query, filter=replace(self.filter, **filter_changes))

    def ask_for_list(self, walked: tuple[int, ...] | None = None) -> None:
        """With `walked`, only the routes that begin so are listed."""
        query = self.query if walked is None else self.query_with(via=walked)
        query = replace(query, order=self.order)
        if query != self.client.query:
            self.client.ask(query)
            self.top = 0

    def ask_for_page(self, cursor: int | None) -> None:
        """Scroll so that the place `cursor` is in view, and ask for everything that is then shown."""
        cursor = self.top if cursor is None else cursor
        self.top = cursor - cursor % self.page_size if self.gallery else self._scrolled_to(cursor)
        self.client.want(self.top, self.page_size, cursor)
        self.client.pose(HeatQuestion(), is_wanted=self.shows_heat or self.is_exporting_heat)
        self.client.pose(LengthsQuestion(), is_wanted=self.shows_lengths)
        self.numbers.ask_for([cursor, *self.page])

    def ask_for_summary(self, is_shown: bool) -> None:
        has_summary = is_shown and self.client.count.exact and not self.client.total.is_one
        self.client.pose(SpreadQuestion(), is_wanted=has_summary)
        self.client.pose(CommonCellsQuestion(), is_wanted=has_summary)

    def _scrolled_to(self, cursor: int) -> int:
        """By a page of pictures or half a page of words: rows that move at every key are hard to follow."""
        top, size, count = self.top, self.page_size, self.client.count
        if cursor not in self.page:
            top = cursor - cursor % size if self.row_shape.picture else max(cursor - size // 2, 0)
        return max(min(top, count.value - size), 0) if count.exact else top


def _at_most_a_page(count: Count) -> int:
    return min(max(count.value, 1), _MORE_THAN_A_PAGE) if count.exact else _MORE_THAN_A_PAGE
