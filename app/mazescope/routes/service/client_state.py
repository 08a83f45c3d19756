"""What the explorer wants to know about the routes, and what it has been told so far."""

from typing import Any

from mazescope.maze import Maze, MazeError, Route
from mazescope.maze.formatting import shortened
from mazescope.routes.budget import OverBudgetError
from mazescope.routes.errors import no_such_route
from mazescope.routes.graph.passages import check_filter
from mazescope.routes.listing.dfs_routes import SHORT_WALK
from mazescope.routes.query import DEFAULT_QUERY, EVERY_ROUTE, UNKNOWN, Count, Estimate, Filter, Order, Query
from mazescope.routes.service import messages
from mazescope.routes.service.messages import Request, Role
from mazescope.routes.service.open_question import OpenQuestion
from mazescope.routes.service.questions import ExtremesQuestion, Question, Value
from mazescope.routes.service.results import (
    Extremes,
    NumberedRoute,
)
from mazescope.routes.service.row_cache import RowCache, Window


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
        self._questions: dict[type[Question[Any]], OpenQuestion] = {}
        self._reset_filter()
        self._reset_order(Window())
        self._questions[ExtremesQuestion] = OpenQuestion(ExtremesQuestion(), is_wanted=True)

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
            for kind, record in self._questions.items():
                if kind.depends_on(old) != kind.depends_on(query):
                    record.forget()
            self._reset_order(Window(0, self._cache.window.rows, 0))
            self._revise()

    def want(self, first: int, rows: int, focus: int) -> None:
        """The list shows `rows` places from `first`, and its cursor is at `focus`."""
        window = Window(first, rows, focus)
        if window != self._cache.window:
            self._cache.window = window
            self._refusal_shown = None
            self._revise()

    def pose(self, question: Question[Any], is_wanted: bool = True) -> None:
        """From now on, keep the answer up to date with the query. It replaces the last of its class."""
        record = self._questions.setdefault(type(question), OpenQuestion(question))
        if question != record.question:
            record.ask(question)
            self._revise()
        if record.refusal:
            self._refusal_shown = record.refusal if is_wanted else None
        if is_wanted != record.is_wanted:
            record.is_wanted = is_wanted
            self._revise()

    def withdraw(self, kind: type[Question[Any]]) -> None:
        if record := self._questions.get(kind):
            self.pose(record.question, is_wanted=False)

    def answer(self, kind: type[Question[Value]]) -> Value | None:
        record = self._questions.get(kind)
        return record.value if record else None

    def refusal(self, kind: type[Question[Any]]) -> str | None:
        """Why there will be no answer."""
        record = self._questions.get(kind)
        return _sentence(self._stopped or (record.refusal if record else None))

    def place_among_rows(self, route: Route) -> int | None:
        return next((place for place, row in self._cache.rows.items() if row.route == route), None)

    def row(self, place: int) -> NumberedRoute | None:
        return self._cache.rows.get(place)

    @property
    def _extremes(self) -> Extremes[Route]:
        return self.answer(ExtremesQuestion) or Extremes()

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
            f"{'Far' if self.count.exact else 'The exact count, far'} jumps, longest and random order, "
            "heat and lengths need it; you can still browse in DFS or varied order."
        )

    @property
    def problem(self) -> str | None:
        """Why something that is wanted will not come."""
        return _sentence(self._stopped or self._bad_filter or self._row_problem() or self._refusal_shown)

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
        """Rows that need no index go to the DFS worker, and in DFS order also to the other if far off."""
        rows, filter = self._cache.missing(self.count), self.query.filter
        request = Request(self.query, focus=self._cache.window.focus, revision=self._revision)
        if not rows:
            return request
        anchor = self._cache.nearest(rows[0])
        is_far = min(rows[0], abs(rows[0] - (anchor.place if anchor else 0))) > SHORT_WALK
        if self.query.order == Order.VARIED:
            finder = Role.INDEX if filter.is_hard or filter.cheapest else Role.DFS
            return request._replace(rows=rows) if role == finder else request
        can_walk = self.query.order == Order.DFS and not filter.cheapest
        if role == Role.DFS:
            return request._replace(rows=rows, anchor=anchor, is_far=is_far) if can_walk else request
        return request._replace(rows=rows) if is_far or filter.is_hard or not can_walk else request

    def request(self, role: Role) -> Request:
        """What one child should be working on."""
        if self._bad_filter:
            return Request(revision=self._revision)
        request, filter = self._row_request(role), self.query.filter
        if role == Role.DFS and (filter.cheapest or filter.without_via in self._too_wide):
            return request
        pending = (record.pending(role) for record in self._questions.values())
        return request._replace(questions=tuple(asked for asked in pending if asked))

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
        record = self._questions[answer.kind]
        if record.accepts(role, answer):
            record.value = answer.kind.received(answer.value, self.maze)
        elif record.refusal and record.is_wanted:
            self._refusal_shown = record.refusal

    def _note_count(self, filter: Filter, count: Count) -> None:
        if filter == self.query.filter:
            self.count = self.count.improved_by(count)
        self.total = self.total.improved_by(Count(count.value, count.exact and not filter))
        if not self.query.filter:
            self.count = self.total


def _sentence(words: str | None) -> str | None:
    return words and f"{words[0].upper()}{words[1:].removesuffix('.')}."
