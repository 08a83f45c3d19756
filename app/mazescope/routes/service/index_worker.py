"""The child process that builds the index and answers from it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from mazescope.maze import Maze, MazeError
from mazescope.processes.child_side import Link
from mazescope.routes.errors import needs_index
from mazescope.routes.listing.orders import Listing, Numbered
from mazescope.routes.query import EVERY_ROUTE, Budget, Filter, Order, Query
from mazescope.routes.route_set import RouteSet
from mazescope.routes.service import messages
from mazescope.routes.service.worker import Task, Worker

_REPORT_EVERY = 0.05


class IndexWorker(Worker):
    def __init__(self, link: Link, maze: Maze, budget: Budget) -> None:
        super().__init__(link, maze, budget)
        self._unfiltered = self._routes = RouteSet(maze, EVERY_ROUTE, self._meter)
        self._query = Query()
        self._listing = Listing(self._routes, self._query)
        self._next_rows: tuple[int, Numbered] | None = None
        """The place after the last row sent, and the rows from there."""
        self._bounded: set[Filter] = set()
        self._sent: set[object] = set()
        self._sent_revision = -1
        self._shows_progress, self._next_report = False, 0.0

    def _next_task(self) -> Task | None:
        request, routes, both = self._request, self._routes, (self._routes, self._unfiltered)
        inexact = [each for each in both if not each.known.exact]
        uncounted = [each for each in inexact if not each.too_wide]
        unbounded = [each for each in inexact if each.filter not in self._bounded]
        if request.query != self._query:
            return self._set_query, request.query
        if routes in uncounted:
            return self._count, routes
        if request.focus in request.rows:
            return self._find_row, request.focus
        if request.summaries:
            return self._summarise, request.summaries[0]
        if request.rows:
            return self._find_row, request.rows[0]
        if uncounted:
            return self._count, uncounted[0]
        if unbounded:
            return self._bound, unbounded[0]
        return None if routes.is_indexed or routes.too_wide else (self._prepare, routes)

    def _is_worth_finishing(self) -> bool:
        """Whatever is wanted next will need the same index, so only a new filter stops that being built."""
        same_filter = self._request.query.filter == self._routes.filter
        return (same_filter and self._routes.building) or super()._is_worth_finishing()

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
        replies: set[object] = {
            messages.CountReply(each.filter, each.known) for each in (self._routes, self._unfiltered)
        }
        if too_wide := self._routes.too_wide:
            replies.add(messages.TooWideReply(self._routes.filter, too_wide.cause))
        if self._sent_revision != self._request.revision:
            self._sent = set()
        for reply in replies - self._sent:
            self._link.send(reply)
        self._sent, self._sent_revision = replies, self._request.revision

    def _set_query(self, query: Query) -> None:
        if query.filter != self._routes.filter:
            self._routes = (
                RouteSet(self._maze, query.filter, self._meter) if query.filter else self._unfiltered
            )
            self._bounded &= {EVERY_ROUTE}
        self._query, self._next_rows = query, None
        self._listing = Listing(self._routes, query)

    def _count(self, routes: RouteSet) -> None:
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
        query, following, self._next_rows = self._query, self._next_rows, None
        rows = following[1] if following and following[0] == place else self._listing.numbered(place)
        row = None
        with self._refusing("row", place):
            if query.order == Order.DFS and not query.filter.cheapest:
                # Without an index there is only searching, which is the DFS worker's job.
                with needs_index("a jump that far"):
                    self._routes.index()
            row = next(rows, None)
        if row:
            self._send_row(query, place, *row)
            self._next_rows = place + 1, rows
        else:
            self._drop_rows(query, first=place)

    def _summarise(self, name: str) -> None:
        routes = self._routes
        with self._refusing(name), needs_index("a heat map" if name == "heat" else "counting by length"):
            value = routes.index().heat() if name == "heat" else routes.lengths()
            self._link.send(messages.SummaryReply(routes.filter, name, value))
        rest = tuple(other for other in self._request.summaries if other != name)
        self._request = self._request._replace(summaries=rest)

    @contextmanager
    def _refusing(self, what: str, place: int = 0) -> Iterator[None]:
        try:
            yield
        except MazeError as error:
            self._link.send(messages.Refusal(self._query, what, place, str(error)))
