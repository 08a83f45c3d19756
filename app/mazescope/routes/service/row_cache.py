"""The cached rows of the list, and which to fetch next."""

from math import inf
from typing import NamedTuple

from mazescope.routes.query import Count
from mazescope.routes.service.messages import PlacedPath
from mazescope.routes.service.results import NumberedRoute

_USUAL_MARGIN, _LEAST_MARGIN = 20, 6
_MOST_ROWS, _MOST_CELLS = 1000, 8_000_000


class Window(NamedTuple):
    first: int = 0
    rows: int = 0
    focus: int = 0

    def shows(self, place: int) -> bool:
        return self.first <= place < self.first + self.rows or (self.rows > 0 and place == self.focus)


class RowCache:
    """Holds the window and a margin round it, and then as many other rows as a fixed allowance permits."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.rows: dict[int, NumberedRoute] = {}
        self._cells, self._longest = 0, 1

    def add(self, place: int, row: NumberedRoute) -> None:
        if place not in self.rows:
            self.rows[place] = row
            self._cells += len(row.route.path)
            self._longest = max(self._longest, len(row.route.path))
            if self._is_fuller_than(1):
                self._make_room()

    def missing(self, count: Count) -> tuple[int, ...]:
        """The rows to fetch, the most urgent first."""
        end = count.value if count.exact else inf
        return tuple(place for place in self._wanted() if 0 <= place < end and place not in self.rows)

    def nearest(self, place: int) -> PlacedPath | None:
        known = min(self.rows, key=lambda other: abs(other - place), default=None)
        return None if known is None else PlacedPath(known, self.rows[known].route.path)

    def _wanted(self) -> dict[int, None]:
        first, rows, focus = self.window
        if rows <= 0:
            return {}
        spare = (_MOST_CELLS // self._longest - rows) // 2
        end, margin = first + rows, max(_LEAST_MARGIN, min(max(rows, _USUAL_MARGIN), spare))
        split = focus if first <= focus < end else first
        shown = [focus, focus + 1, *range(split, end), *range(first, split)]
        return dict.fromkeys([*shown, *range(end, end + margin), *range(first - 1, first - margin - 1, -1)])

    def _is_fuller_than(self, share: float) -> bool:
        return len(self.rows) > share * _MOST_ROWS or self._cells > share * _MOST_CELLS

    def _make_room(self) -> None:
        spare = sorted(self.rows.keys() - self._wanted(), key=lambda place: abs(place - self.window.focus))
        while spare and self._is_fuller_than(0.75):
            self._cells -= len(self.rows.pop(spare.pop()).route.path)
