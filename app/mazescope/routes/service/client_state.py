"""What the explorer wants to know about the routes, and what it has been told so far."""

from mazescope.maze import Maze, MazeError
from mazescope.maze.formatting import shortened
from mazescope.routes.errors import no_such_route
from mazescope.routes.graph.passages import check_filter
from mazescope.routes.index.heat import Heat
from mazescope.routes.listing.dfs_routes import SHORT_WALK
from mazescope.routes.query import DEFAULT_QUERY, UNKNOWN, Count, Filter, Order, Query
from mazescope.routes.service import messages
from mazescope.routes.service.messages import Role, Wish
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
        self._edition = 0
        self._wants: set[str] = set()
        self._begin_filter()
        self._begin_order(Window())

    def _begin_filter(self) -> None:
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

    def _begin_order(self, window: Window) -> None:
        self._shelf = RowCache(window)
        self._refusals: dict[tuple[Role, str], messages.Refused] = {}
        self._complaint: str | None = None
        """Why the heat or lengths last asked for will not come. Moving on dismisses it."""

    def _wanted_more(self) -> None:
        self._edition += 1

    def ask(self, query: Query) -> None:
        """Change the filter or order. The window goes back to the top."""
        old, self.query = self.query, query
        if query.filter != old.filter:
            self._begin_filter()
        if query != old:
            self._begin_order(Window(0, self._shelf.window.rows, 0))
            self._wanted_more()

    def want(self, first: int, rows: int, focus: int) -> None:
        """The list shows `rows` places from `first`, and its cursor is at `focus`."""
        window = Window(first, rows, focus)
        if window != self._shelf.window:
            self._shelf.window = window
            self._complaint = None
            self._wanted_more()

    def want_heat(self, wanted: bool = True) -> None:
        """From now on, keep `heat` up to date with the filter."""
        self._keep("heat", wanted)

    def want_lengths(self, wanted: bool = True) -> None:
        """From now on, keep `lengths` up to date with the filter."""
        self._keep("lengths", wanted)

    def _keep(self, what: str, wanted: bool) -> None:
        if refusal := self._refusals.get((Role.INDEXER, what)):
            self._complaint = refusal.why if wanted else None
        if wanted != (what in self._wants):
            self._wants ^= {what}
            self._wanted_more()

    def row(self, place: int) -> NumberedRoute | None:
        return self._shelf.rows.get(place)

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
        why = self._stopped or self._bad_filter or self._row_problem() or self._complaint
        return why and f"{why[0].upper()}{why[1:].removesuffix('.')}."

    def _row_problem(self) -> str | None:
        window, count = self._shelf.window, self.count
        if count.exact and window.focus >= max(count.value, 1):
            return str(no_such_route(f"route {shortened(window.focus + 1)}", count.value, self.query.filter))
        if not self._refusals:
            return None
        refusals = [self._refusals.get((role, "row")) for role in Role if self._row_wish(role).rows]
        open_refusals = [no for no in refusals if no and window.shows(no.place) and self._lacks(no.place)]
        return open_refusals[-1].why if len(open_refusals) == len(refusals) > 0 else None

    def _lacks(self, place: int) -> bool:
        return place not in self._shelf.rows and not (self.count.exact and place >= self.count.value)

    def _row_wish(self, role: Role) -> Wish:
        """Rows in DFS order are the walker's, and the indexer's too when they are far off or hard to find."""
        rows, filter = self._shelf.missing(self.count), self.query.filter
        wish = Wish(self.query, focus=self._shelf.window.focus, edition=self._edition)
        if not rows:
            return wish
        anchor = self._shelf.nearest(rows[0])
        is_far = min(rows[0], abs(rows[0] - (anchor.place if anchor else 0))) > SHORT_WALK
        can_walk = self.query.order == Order.DFS and not filter.cheapest
        if role == Role.WALKER:
            return wish._replace(rows=rows, anchor=anchor, is_far=is_far) if can_walk else wish
        return wish._replace(rows=rows) if is_far or filter.is_hard or not can_walk else wish

    def wish(self, role: Role) -> Wish:
        """What one child should be working on."""
        wish = Wish(edition=self._edition) if self._bad_filter else self._row_wish(role)
        if self._bad_filter or role == Role.WALKER:
            return wish
        refused = {what for _, what in self._refusals}
        return wish._replace(
            heat=self.heat is None and "heat" in self._wants - refused,
            lengths=self.lengths is None and "lengths" in self._wants - refused,
        )

    def note(self, role: Role, reply: messages.Reply) -> None:
        """Take in what a child has said, unless it answers a question that is no longer asked."""
        match reply:
            case messages.Progressed(share):
                self.progress = share
            case messages.Counted(filter, count):
                self._note_count(filter, count)
            case messages.TooWide(filter, why):
                self._too_wide[filter] = why
            case messages.Heated(self.query.filter, heat):
                self.heat = heat
            case messages.Measured(self.query.filter, lengths):
                self.lengths = lengths
            case messages.Found(self.query, place, number):
                self._shelf.add(place, NumberedRoute(number, messages.route_of(self.maze, reply)))
                self._note_count(self.query.filter, Count(place + 1, exact=False))
            case messages.Refused(self.query, "row", place):
                if self._shelf.window.shows(place):
                    self._refusals[role, "row"] = reply
            case messages.Refused(self.query, what, _, why):
                self._refusals[role, what], self._complaint = reply, why

    def _note_count(self, filter: Filter, count: Count) -> None:
        if filter == self.query.filter:
            self.count = self.count.improved_by(count)
        self.total = self.total.improved_by(Count(count.value, count.exact and not filter))
        if not self.query.filter:
            self.count = self.total
