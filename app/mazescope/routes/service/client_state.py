"""What the explorer wants to know about the routes, and what it has been told so far."""

from typing import cast

from mazescope.maze import Maze, MazeError, Route
from mazescope.maze.formatting import shortened
from mazescope.routes.budget import OverBudgetError
from mazescope.routes.errors import no_such_route
from mazescope.routes.graph.passages import Path, check_filter
from mazescope.routes.index.heat import Heat
from mazescope.routes.listing.dfs_routes import SHORT_WALK
from mazescope.routes.query import DEFAULT_QUERY, EVERY_ROUTE, UNKNOWN, Count, Estimate, Filter, Order, Query
from mazescope.routes.service import messages
from mazescope.routes.service.messages import Request, Role
from mazescope.routes.service.questions import OpenQuestion
from mazescope.routes.service.results import (
    Extremes,
    Located,
    NumberedRoute,
    RouteVia,
    SentRoute,
    UsedCells,
)
from mazescope.routes.service.row_cache import RowCache, Window
from mazescope.routes.tree.forks import ForksAlong

_QUESTIONS = ("forks", "route_via", "used_cells", "located", "extremes", "heat", "lengths")


class ClientState:
    """Places count from 0, within the present filter and order.

    An answer stays until the next one arrives, so it may be for an earlier path. A change to the part of the
    query that it depends on resets it to None.
    """

    def __init__(self, maze: Maze) -> None:
        self.maze, self.query = maze, DEFAULT_QUERY
        self.total = UNKNOWN
        """The count with no filter."""
        self.progress: float | None = None
        """How much of the index is built, while that is going on."""
        self._too_wide: dict[Filter, OverBudgetError | None] = {}
        """For each filter whose index has been tried, why there is none. None if there is one."""
        self._stopped: str | None = None
        self._revision = 0
        self._questions = {name: OpenQuestion(name) for name in _QUESTIONS}
        self._wants: set[str] = set()
        self._to_locate: Route | None = None
        self._reset_filter()
        self._reset_order(Window())

    def _reset_filter(self) -> None:
        self.count = UNKNOWN if self.query.filter else self.total
        """For the present filter: a growing lower bound until it is exact."""
        self._estimate: Estimate | None = None
        kept = EVERY_ROUTE, self.query.filter.without_via
        self._too_wide = {filter: why for filter, why in self._too_wide.items() if filter in kept}
        self._bad_filter: str | None = None
        try:
            check_filter(self.maze, self.query.filter)
        except MazeError as error:
            self._bad_filter, self.count = str(error), Count(0, exact=True)

    def _reset_order(self, window: Window) -> None:
        self._cache = RowCache(window)
        self._refusals: dict[Role, messages.RowRefusal] = {}
        self._refusal_shown: str | None = None
        """Why the answer last asked for will not come. Moving on dismisses it."""

    def _revise(self) -> None:
        self._revision += 1

    def ask(self, query: Query) -> None:
        """Change the filter or order. The window goes back to the top."""
        old, self.query = self.query, query
        if query.filter != old.filter:
            self._reset_filter()
        if query != old:
            for question in self._questions.values():
                if question.depends_on_change(old, query):
                    question.forget()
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

    def want_forks(self, path: Path | None, levels: int = 0, with_dead_ends: bool = False) -> None:
        """Ask for `forks`. Here and below, `path` begins at the start, and None withdraws the question."""
        self._ask_about("forks", path, levels, with_dead_ends)

    def want_route_via(self, path: Path | None, later: int = 0) -> None:
        self._ask_about("route_via", path, later)

    def want_used_cells(self, path: Path | None) -> None:
        self._ask_about("used_cells", path)

    def want_located(self, route: Route | None) -> None:
        if route is not None and route is not self._to_locate and route != self._to_locate:
            self._to_locate = route
            self._questions["located"].ask((route.path,))
            self._revise()
        self._set_wanted("located", route is not None)

    def _ask_about(self, name: str, path: Path | None, *more: object) -> None:
        question = self._questions[name]
        if path is not None and (arguments := (tuple(path), *more)) != question.arguments:
            question.ask(arguments)
            self._revise()
        self._set_wanted(name, path is not None)

    def _set_wanted(self, name: str, wanted: bool) -> None:
        if refusal := self._questions[name].refusal:
            self._refusal_shown = refusal if wanted else None
        if wanted != (name in self._wants):
            self._wants ^= {name}
            self._revise()

    def row(self, place: int) -> NumberedRoute | None:
        return self._cache.rows.get(place)

    @property
    def heat(self) -> "Heat | None":
        return cast("Heat | None", self._questions["heat"].value)

    @property
    def lengths(self) -> dict[int, int] | None:
        return cast("dict[int, int] | None", self._questions["lengths"].value)

    @property
    def forks(self) -> ForksAlong | None:
        return cast("ForksAlong | None", self._questions["forks"].value)

    @property
    def route_via(self) -> RouteVia[Route] | None:
        return cast("RouteVia[Route] | None", self._questions["route_via"].value)

    @property
    def used_cells(self) -> UsedCells | None:
        return cast("UsedCells | None", self._questions["used_cells"].value)

    @property
    def located(self) -> Located[Route] | None:
        return cast("Located[Route] | None", self._questions["located"].value)

    @property
    def _extremes(self) -> Extremes[Route]:
        return self._questions["extremes"].value or Extremes()

    @property
    def shortest(self) -> Route | None:
        """A listed route of the fewest moves."""
        return self._extremes.shortest

    @property
    def fewest_moves(self) -> int | None:
        return self._extremes.fewest_moves

    @property
    def most_moves(self) -> int | None:
        return self._extremes.most_moves

    @property
    def estimate(self) -> Estimate | None:
        """Of `count`, while that is not exact and if the samples can be trusted."""
        return None if self.count.exact else self._estimate

    @property
    def limit(self) -> str | None:
        """Which features are out of reach and why, if the maze is too wide."""
        if not (why := self._too_wide.get(self.query.filter)):
            return None
        return (
            f"This maze is too {why.excess} for the full index, which {why.cause}. "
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
        refusals = [self._refusals.get(role) for role in Role if self._row_request(role).rows]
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
        if self._bad_filter:
            return Request(revision=self._revision)
        names, filter = [*self._wants, "extremes"], self.query.filter
        if role == Role.DFS and (filter.cheapest or filter.without_via in self._too_wide):
            names = []
        questions = (self._questions[name].pending(role) for name in names)
        return self._row_request(role)._replace(questions=tuple(each for each in questions if each))

    def note(self, role: Role, reply: messages.Reply) -> None:
        """Record a child's reply, unless it answers an outdated request."""
        match reply:
            case messages.ProgressReply(share):
                self.progress = share
            case messages.CountReply(filter, count, estimate):
                if role == Role.INDEX and filter == self.query.filter:
                    self._estimate = estimate
                self._note_count(filter, count)
            case messages.IndexReply(filter, why):
                self._too_wide[filter] = why
            case messages.Answer():
                self._note_answer(role, reply)
            case messages.RowReply(self.query, place, number, route):
                self._cache.add(place, NumberedRoute(number, route.route(self.maze)))
                self._note_count(self.query.filter, Count(place + 1, exact=False))
            case messages.RowRefusal(self.query, place):
                if self._cache.window.shows(place):
                    self._refusals[role] = reply

    def _note_answer(self, role: Role, answer: messages.Answer) -> None:
        question = self._questions[answer.name]
        if question.accepts(role, answer):
            match value := answer.value:
                case Located() if not question.is_current(answer):
                    return
                case Located():
                    value = value._replace(route=self._to_locate)
                case RouteVia(route=SentRoute() as sent):
                    value = value._replace(route=sent.route(self.maze))
                case Extremes(shortest=SentRoute() as sent):
                    value = value._replace(shortest=sent.route(self.maze))
            question.value = value
        elif question.refusal and answer.name in self._wants:
            self._refusal_shown = question.refusal

    def _note_count(self, filter: Filter, count: Count) -> None:
        if filter == self.query.filter:
            self.count = self.count.improved_by(count)
        self.total = self.total.improved_by(Count(count.value, count.exact and not filter))
        if not self.query.filter:
            self.count = self.total
