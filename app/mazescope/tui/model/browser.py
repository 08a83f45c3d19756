"""A place in the list of solutions, and what is shown about them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mazescope.maze import NOWHERE, Maze
from mazescope.maze.formatting import counted, shortened
from mazescope.routes import Filter, Query
from mazescope.routes.service.client import NumberedRoute, RouteClient

_SLOWEST_WALK, _LONGEST_WALK = 12, 8  # moves a second; seconds


class Browser:
    """Places in the list count from 0, and are plain ints because they pass what a float can hold."""

    def __init__(self, maze: Maze, on_change: Callable[[], None]) -> None:
        self.catalogue = RouteClient(maze, on_change)
        self.cursor, self.top, self.page = 0, 0, 20
        self.drawn: bool | None = None
        """Is the chosen route drawn? None, until the user says: only while there is no search to see."""
        self.pinned: NumberedRoute | None = None
        self.shows_heat = self.shows_lengths = False
        self._walked: float | None = None
        self._jumped_from: int | None = None
        self._ask_for_page()

    @property
    def chosen(self) -> NumberedRoute | None:
        return self.catalogue.row(self.cursor)

    @property
    def filter(self) -> Filter:
        return self.catalogue.query.filter

    @property
    def length(self) -> int:
        """Of the list, as far as is known."""
        count = self.catalogue.count
        return count.value if count.exact else max(count.value, self.cursor + 1)

    def heading(self, width: int) -> str:
        """`Solution 3 of 6`, with numbers as whole as `width` allows."""
        value, exact = self.catalogue.count
        if not value:
            return "Solution 1 of …" if not exact else "No route passes" if self.filter else "No route"
        words = f"Solution {{}} of {'' if exact else 'at least '}{{}}"
        place = shortened(self.cursor + 1, max((width - len(words) + 4) // 2, 7))
        return words.format(place, shortened(value, max(width - len(words) + 4 - len(place), 7)))

    def ask(self, query: Query) -> None:
        self.catalogue.ask(query)
        self.top = 0
        self.move_to(0)

    def refilter(self, **changes: Any) -> None:
        self.ask(replace(self.catalogue.query, filter=replace(self.filter, **changes)))

    def ask_for_summaries(self) -> None:
        self.catalogue.want_heat(self.shows_heat)
        self.catalogue.want_lengths(self.shows_lengths)

    def move_to(self, place: int) -> None:
        """While the count is open, the cursor may run ahead of it; `settle` brings it back."""
        count = self.catalogue.count
        self.cursor = max(min(place, count.value - 1) if count.exact else place, 0)
        self.drawn, self._walked, self._jumped_from = True, None, None
        self._ask_for_page()

    def jump_to(self, place: int) -> None:
        came_from = self.cursor
        self.move_to(place)
        self.cursor, self._jumped_from = place, came_from

    def settle(self) -> str | None:
        """Take in what the catalogue has learned. Returns why a jump failed, if one did."""
        count, came_from = self.catalogue.count, self._jumped_from
        past_the_end = count.exact and self.cursor >= max(count.value, came_from is None)
        if came_from is not None and self.chosen:
            self._jumped_from = None
        elif came_from is not None and (past_the_end or self.catalogue.problem):
            wanted, problem = shortened(self.cursor + 1, 27), self.catalogue.problem
            self.move_to(came_from)
            return (
                f"There is no solution {wanted}: the list has {counted(count.value, 'solution')}."
                if past_the_end
                else problem
            )
        elif past_the_end:
            self.move_to(self.cursor)
        return None

    def resize(self, page: int) -> None:
        if page != self.page:
            self.page = page
            self._ask_for_page()

    def _ask_for_page(self) -> None:
        if not self.top - self.page <= self.cursor < self.top + 2 * self.page:
            self.top = max(self.cursor - self.page // 2, 0)
        top = min(max(self.top, self.cursor - self.page + 1), self.cursor)
        self.top = max(min(top, self.length - self.page), 0) if self.catalogue.count.exact else top
        self.catalogue.want(self.top, self.page, self.cursor)

    @property
    def is_walking(self) -> bool:
        return self._walked is not None

    @property
    def walker(self) -> int:
        chosen = self.chosen
        if self._walked is None or not chosen:
            return NOWHERE
        return chosen.route.path[min(int(self._walked), chosen.route.moves)]

    def start_or_stop_walking(self) -> None:
        self.drawn, self._walked = True, None if self.is_walking else 0.0

    def walk(self, seconds: float) -> None:
        if self._walked is not None:
            moves = self.chosen.route.moves if self.chosen else 0
            pace = max(_SLOWEST_WALK, moves / _LONGEST_WALK)
            walked = self._walked + seconds * pace
            self._walked = walked if walked < moves + pace / 2 else None  # it rests on the goal a moment
