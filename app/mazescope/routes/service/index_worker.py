"""The child process that builds the index and answers from it."""

from collections.abc import Iterator
from contextlib import suppress
from time import monotonic

from mazescope.maze import Maze, MazeError
from mazescope.processes.child_side import Link
from mazescope.routes.errors import needs_index
from mazescope.routes.listing.orders import Numbered
from mazescope.routes.query import EVERY_ROUTE, Budget, Filter, Order, Query
from mazescope.routes.route_set import RouteSet
from mazescope.routes.service import messages
from mazescope.routes.service.messages import Question
from mazescope.routes.service.worker import Task, Worker

_REPORT_EVERY = 0.05


class IndexWorker(Worker):
    _MAY_INDEX = True

    def __init__(self, link: Link, maze: Maze, budget: Budget) -> None:
        super().__init__(link, maze, budget)
        self._improved_forks: Question | None = None
        self._next_rows: tuple[int, Numbered] | None = None
        """The place after the last row sent, and the rows from there."""
        self._bounded: set[Filter] = set()
        self._sent: set[object] = set()
        self._sent_revision = -1
        self._shows_progress, self._next_report = False, 0.0

    def _next_task(self) -> Task | None:
        return next(filter(None, self._tasks()), None)

    def _tasks(self) -> Iterator[Task | None]:
        """What there is to do, the most urgent first."""
        request, answers = self._request, self._answers
        routes, whole, unfiltered = answers.routes, answers.whole, answers.unfiltered
        if request.query != answers.query:
            yield self._set_query, request.query
        yield self._counting(whole)
        yield self._unanswered("forks")
        if not whole.too_wide:
            yield self._counting(routes)
        if request.focus in request.rows:
            yield self._find_row, request.focus
        yield self._unanswered("route_via", "located", "heat", "lengths")
        if request.rows:
            yield self._find_row, request.rows[0]
        yield self._unanswered("extremes", "used_cells")
        for question in request.questions:
            if question.name == "forks" and question != self._improved_forks:
                yield self._improve_forks, question
        yield self._counting(routes) or self._counting(unfiltered)
        for each in routes, unfiltered:
            if not each.known.exact and each.filter not in self._bounded:
                yield self._bound, each
        if not routes.is_indexed and not routes.too_wide:
            yield self._prepare, routes

    def _counting(self, routes: RouteSet) -> Task | None:
        return None if routes.known.exact or routes.too_wide else (self._count, routes)

    def _is_worth_finishing(self) -> bool:
        """Whatever is wanted next will need the same index, so only a new filter stops that being built."""
        filter, routes, whole = self._request.query.filter, self._answers.routes, self._answers.whole
        if whole.building and filter.without_via == whole.filter:
            return True
        if routes.building and filter == routes.filter and not self._unanswered("forks"):
            return True
        return super()._is_worth_finishing()

    def _work(self) -> None:
        super()._work()
        self._send_counts()

    def _report(self, share: float | None) -> None:
        is_due = self._shows_progress if share is None else monotonic() >= self._next_report
        if is_due:
            self._shows_progress, self._next_report = share is not None, monotonic() + _REPORT_EVERY
            self._link.send(messages.ProgressReply(share))

    def _send_counts(self) -> None:
        """Send again at each revision, since the client forgets a count when its filter changes."""
        answers = self._answers
        replies: set[object] = {
            messages.CountReply(each.filter, each.known) for each in (answers.routes, answers.unfiltered)
        }
        for each in answers.routes, answers.whole:
            if too_wide := each.too_wide:
                replies.add(messages.IndexReply(each.filter, too_wide.cause))
            elif each.is_indexed:
                replies.add(messages.IndexReply(each.filter, None))
        if self._sent_revision != self._request.revision:
            self._sent = set()
        for reply in replies - self._sent:
            self._link.send(reply)
        self._sent, self._sent_revision = replies, self._request.revision

    def _set_query(self, query: Query) -> None:
        if query.filter != self._answers.query.filter:
            self._bounded &= {EVERY_ROUTE}
        self._answers.set_query(query)
        self._next_rows = None

    def _improve_forks(self, question: Question) -> None:
        self._answer_forks(question, None)
        self._link.send(messages.Answer(question.name, question.serial))
        self._improved_forks = question

    def _count(self, routes: RouteSet) -> None:
        if not self._answers.whole.is_indexed:
            self._report(0)
        with suppress(MazeError):
            routes.exact_count()

    def _bound(self, routes: RouteSet) -> None:
        with self._meter.reporting_time():
            for _ in routes.bounds():
                self._send_counts()
        self._bounded.add(routes.filter)

    def _prepare(self, routes: RouteSet) -> None:
        """Build the index while idle, so that the first jump is quick."""
        with suppress(MazeError):
            routes.index()

    def _find_row(self, place: int) -> None:
        query, next_rows, self._next_rows = self._answers.query, self._next_rows, None
        rows = next_rows[1] if next_rows and next_rows[0] == place else self._answers.listing.numbered(place)
        row = None
        try:
            if query.order == Order.DFS and not query.filter.cheapest:
                # Without an index there is only searching, which is the DFS worker's job.
                with needs_index("a jump that far"):
                    self._answers.routes.index()
            row = next(rows, None)
        except MazeError as error:
            self._link.send(messages.RowRefusal(query, place, str(error)))
        if row:
            self._send_row(query, place, *row)
            self._next_rows = place + 1, rows
        else:
            self._drop_rows(query, first=place)
