"""The rows of the solutions list, as text."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mazescope.maze import Route
from mazescope.maze.formatting import amount, grouped, shortened
from mazescope.playback.inspection import FoundRoutes, turns
from mazescope.tui.model.outline import outline
from mazescope.tui.model.session import Session
from mazescope.tui.widgets.panel import Line, Span

_outline = lru_cache(128)(outline)


class _Entry(NamedTuple):
    place: int
    number: str
    measure: str = "…"
    turns: bytes | None = None
    """None until the route has come."""


def _number(number: int, width: int) -> str:
    """A long number keeps its last digits, which are all that tell neighbouring rows apart."""
    whole = grouped(number)
    return whole if len(whole) <= width else f"{shortened(number, 0)}…{whole[-3:]}"


class SolutionTable:
    def __init__(self, session: Session) -> None:
        self._session = session
        # By identity, since hashing a long route would take a frame.
        self._known: dict[int, tuple[Route, bytes]] = {}
        self._in_use: dict[int, tuple[Route, bytes]] = {}

    def lines(self, places: range, width: int) -> list[Line]:
        """A heading, and a line for each of `places`."""
        session, browser = self._session, self._session.browser
        self._known, self._in_use = self._in_use, {}
        by_cost = bool(session.maze.costs) or session.maze.diagonal
        entries = [self._entry(place, width // 3, by_cost) for place in places]
        title = "moves/cost" if by_cost else "moves"
        left = max(len(entry.number) for entry in entries)
        middle = max(len(title), *(len(entry.measure) for entry in entries))
        room = width - left - middle - 4
        progress = FoundRoutes(session.timeline) if session.shows_own_maze else None
        pinned = self._turns(browser.pinned.route) if browser.pinned else None

        lines, above = [[Span(f"  {'#':>{left}} {title:>{middle}} {'route' * (room >= 5)}", "muted")]], b""
        for place, number, measure, moves in entries:
            mark = shared = rest = ""
            if moves is not None:
                mark = "★" if moves == pinned else "✓" if progress and progress.includes(moves) else ""
                shared, rest = _outline(moves, above, room) if room > 2 else ("", "")
            parts = [
                (mark.ljust(2), "good"),
                (f"{number:>{left}} ", "muted"),
                (f"{measure:>{middle}} ", "strong"),
                (shared, "muted"),
                (rest.ljust(room - len(shared)), "plain"),
            ]
            if place == browser.cursor:
                parts = [("".join(text for text, _ in parts), "selected")]
            lines.append([Span(text, role, "choose_solution", (place,)) for text, role in parts])
            above = moves or b""
        return lines

    def _entry(self, place: int, width: int, by_cost: bool) -> _Entry:
        if not (row := self._session.browser.catalogue.row(place)):
            return _Entry(place, _number(place + 1, width))
        measure = grouped(row.route.moves) + f"/{amount(row.route.cost)}" * by_cost
        return _Entry(place, _number(row.number, width), measure, self._turns(row.route))

    def _turns(self, route: Route) -> bytes:
        known = self._known.get(id(route)) or (route, turns(np.asarray(route.path), route.maze.columns))
        self._in_use[id(route)] = known
        return known[1]
