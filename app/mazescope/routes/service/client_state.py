"""What the explorer wants to know about the routes, and what it has been told so far."""

from mazescope.maze import Maze, MazeError
from mazescope.maze.formatting import shortened
from mazescope.routes.errors import no_such_route
from mazescope.routes.graph.passages import check_filter
from mazescope.routes.index.heat import Heat
from mazescope.routes.listing.dfs_routes import SHORT_WALK
from mazescope.routes.query import DEFAULT_QUERY, UNKNOWN, Count, Filter, Order, Query
from mazescope.routes.service import messages
from mazescope.routes.service.messages import Request, Role
from mazescope.routes.service.row_cache import NumberedRoute, RowCache, Window


class ClientState:
    """Places count from 0, within the present filter and order."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.query = maze, DEFAULT_QUERY
        self.total = UNKNOWN
        """The count with no filter."""
        self.progress: float | None = None
        """How much of the index is built, while that is going on."""
        self._too_wide: dict[Filter, str] = {}
        self._stopped: str | None = None
        self._revision = 0
        self._wants: set[str] = set()
        self._reset_filter()
        self._reset_order(Window())

    def _reset_filter(self) -> None:
        self.count = UNKNOWN if self.query.filter else self.total
        """For the present filter: a growing lower bound until it is exact."""
        self.heat: Heat | None = None
        self.lengths: dict[int, int] | None = None
        self._too_wide = {filter: why for filter, why in self._too_wide.items() if not filter}
        self._bad_filter: str | None = None
        try:
            check_filter(self.maze, self.query.filter)
        except MazeError as error:
            self._bad_filter, self.count = str(error), Count(0, exact=True)

    def _reset_order(self, window: Window) -> None:
        self._cache = RowCache(window)
        self._refusals: dict[tuple[Role, str], messages.Refusal] = {}
        self._refusal_shown: str | None = None
        """Why the heat or lengths last asked for will not come. Moving on dismisses it."""

    def _revise(self) -> None:
        self._revision += 1

    def ask(self, query: Query) -> None:
        """Change the filter or order. The window goes back to the top."""
        old, self.query = self.query, query
        if query.filter != old.filter:
            self._reset_filter()
        if query != old:
            self._reset_order(Window(0, self._cache.window.rows, 0))
            self._revise()

    def want(self, first: int, rows: int, focus: int) -> None:
        """The list shows `rows` places from `first`, and its cursor is at `focus`."""
        window = Window(first, rows, focus)
        if window != self._cache.window:
            self._cache.window = window
            self._refusal_shown = None
            self._revise()

    def want_heat(self, wanted: bool = True) -> None:
        """From now on, keep `heat` up to date with the filter."""
        self._set_wanted("heat", wanted)

    def want_lengths(self, wanted: bool = True) -> None:
        """The same for `lengths`."""
        self._set_wanted("lengths", wanted)

    def _set_wanted(self, what: str, wanted: bool) -> None:
        if refusal := self._refusals.get((Role.INDEX, what)):
            self._refusal_shown = refusal.why if wanted else None
        if wanted != (what in self._wants):
            self._wants ^= {what}
            self._revise()

    def row(self, place: int) -> NumberedRoute | None:
        return self._cache.rows.get(place)

    @property
    def limit(self) -> str | None:
        """Which features are out of reach and why, if the maze is too wide."""
        if not (why := self._too_wide.get(self.query.filter)):
            return None
        return (
            f"This maze is too wide for the full index, which {why}. "
            f"{'Far' if self.count.exact else 'The exact count, far'} jumps, the other orders, "
            "heat and lengths need it; you can still browse in DFS order."
        )

    @property
    def problem(self) -> str | None:
        """Why something that is wanted will not come."""
        why = self._stopped or self._bad_filter or self._row_problem() or self._refusal_shown
        return why and f"{why[0].upper()}{why[1:].removesuffix('.')}."

    def _row_problem(self) -> str | None:
        window, count = self._cache.window, self.count
        if count.exact and window.focus >= max(count.value, 1):
            return str(no_such_route(f"route {shortened(window.focus + 1)}", count.value, self.query.filter))
        if not self._refusals:
            return None
        refusals = [self._refusals.get((role, "row")) for role in Role if self._row_request(role).rows]
        for refusal in refusals:
            if not (refusal and window.shows(refusal.place) and self._is_missing(refusal.place)):
                return None  # this worker may still find the row
        return refusals[-1].why if refusals and refusals[-1] else None

    def _is_missing(self, place: int) -> bool:
        return place not in self._cache.rows and not (self.count.exact and place >= self.count.value)

    def _row_request(self, role: Role) -> Request:
        """Rows in DFS order go to the DFS worker, and also to the index worker if far off or hard."""
        rows, filter = self._cache.missing(self.count), self.query.filter
        request = Request(self.query, focus=self._cache.window.focus, revision=self._revision)
        if not rows:
            return request
        anchor = self._cache.nearest(rows[0])
        is_far = min(rows[0], abs(rows[0] - (anchor.place if anchor else 0))) > SHORT_WALK
        can_walk = self.query.order == Order.DFS and not filter.cheapest
        if role == Role.DFS:
            return request._replace(rows=rows, anchor=anchor, is_far=is_far) if can_walk else request
        return request._replace(rows=rows) if is_far or filter.is_hard or not can_walk else request

    def request(self, role: Role) -> Request:
        """What one child should be working on."""
        request = Request(revision=self._revision) if self._bad_filter else self._row_request(role)
        if self._bad_filter or role == Role.DFS:
            return request
        wanted = sorted(self._wants - {what for _, what in self._refusals})
        return request._replace(summaries=tuple(name for name in wanted if getattr(self, name) is None))

    def note(self, role: Role, reply: messages.Reply) -> None:
        """Record a child's reply, unless it answers an outdated request."""
        match reply:
            case messages.ProgressReply(share):
                self.progress = share
            case messages.CountReply(filter, count):
                self._note_count(filter, count)
            case messages.TooWideReply(filter, why):
                self._too_wide[filter] = why
            case messages.SummaryReply(self.query.filter, name, value):
                setattr(self, name, value)
            case messages.RowReply(self.query, place, number):
                self._cache.add(place, NumberedRoute(number, messages.route_of(self.maze, reply)))
                self._note_count(self.query.filter, Count(place + 1, exact=False))
            case messages.Refusal(self.query, "row", place):
                if self._cache.window.shows(place):
                    self._refusals[role, "row"] = reply
            case messages.Refusal(self.query, what, _, why):
                self._refusals[role, what], self._refusal_shown = reply, why

    def _note_count(self, filter: Filter, count: Count) -> None:
        if filter == self.query.filter:
            self.count = self.count.improved_by(count)
        self.total = self.total.improved_by(Count(count.value, count.exact and not filter))
        if not self.query.filter:
            self.count = self.total
