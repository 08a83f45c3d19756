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


class Indexer(Worker):
    def __init__(self, link: Link, maze: Maze, budget: Budget) -> None:
        super().__init__(link, maze, budget)
        self._everything = self._routes = RouteSet(maze, EVERY_ROUTE, self._meter)
        self._query = Query()
        self._listing = Listing(self._routes, self._query.order, self._query.seed)
        self._following: tuple[int, Numbered] | None = None
        """The place after the last row sent, and the rows from there."""
        self._bounded: set[Filter] = set()
        self._said: set[object] = set()
        self._said_for = -1
        self._shows_progress, self._next_report = False, 0.0

    def _next_task(self) -> Task | None:
        wish, routes, everything = self._wish, self._routes, self._everything
        by_urgency: list[tuple[object, Task]] = [
            (wish.query != self._query, (self._adopt, wish.query)),
            (self._is_uncounted(routes), (self._count, routes)),
            (wish.focus in wish.rows, (self._find_row, wish.focus)),
            (wish.heat, (self._heat, routes)),
            (wish.lengths, (self._lengths, routes)),
            (wish.rows, (self._find_row, next(iter(wish.rows), None))),
            (self._is_uncounted(everything), (self._count, everything)),
            (self._is_unbounded(routes), (self._bound, routes)),
            (self._is_unbounded(everything), (self._bound, everything)),
            (not routes.is_indexed and not routes.too_wide, (self._prepare, routes)),
        ]
        return next((task for is_due, task in by_urgency if is_due), None)

    def _is_uncounted(self, routes: RouteSet) -> bool:
        return not routes.known.exact and not routes.too_wide

    def _is_unbounded(self, routes: RouteSet) -> bool:
        return not routes.known.exact and routes.filter not in self._bounded

    def _is_worth_finishing(self) -> bool:
        """Whatever is wanted next will need the same index, so only a new filter stops that being built."""
        same_filter = self._wish.query.filter == self._routes.filter
        return (same_filter and self._routes.building) or super()._is_worth_finishing()

    def _work(self) -> None:
        super()._work()
        self._tell_counts()

    def _report(self, share: float | None) -> None:
        is_news = self._shows_progress if share is None else monotonic() >= self._next_report
        if is_news:
            self._shows_progress, self._next_report = share is not None, monotonic() + _REPORT_EVERY
            self._link.send(messages.Progressed(share))

    def _tell_counts(self) -> None:
        """Each new edition is told again, as the catalogue forgets the counts of a filter that it leaves."""
        news: set[object] = {
            messages.Counted(each.filter, each.known) for each in (self._routes, self._everything)
        }
        if too_wide := self._routes.too_wide:
            news.add(messages.TooWide(self._routes.filter, too_wide.cause))
        for reply in news - self._said if self._said_for == self._wish.edition else news:
            self._link.send(reply)
        self._said, self._said_for = news, self._wish.edition

    def _adopt(self, query: Query) -> None:
        if query.filter != self._routes.filter:
            self._routes = (
                RouteSet(self._maze, query.filter, self._meter) if query.filter else self._everything
            )
            self._bounded &= {EVERY_ROUTE}
        self._query, self._following = query, None
        self._listing = Listing(self._routes, query.order, query.seed)

    def _count(self, routes: RouteSet) -> None:
        self._report(0)
        with suppress(MazeError):
            routes.exact_count()

    def _bound(self, routes: RouteSet) -> None:
        with self._meter.reporting_time():
            for _ in routes.bounds():
                self._tell_counts()
        self._bounded.add(routes.filter)

    def _prepare(self, routes: RouteSet) -> None:
        """With nothing else to do, make the first jump quick."""
        with suppress(MazeError):
            routes.index()

    def _find_row(self, place: int) -> None:
        query, following, self._following = self._query, self._following, None
        rows = following[1] if following and following[0] == place else self._listing.numbered(place)
        row = None
        with self._refusing("row", place):
            if query.order == Order.DFS and not query.filter.cheapest:
                # Without an index there is only searching, which is the walker's job.
                with needs_index("a jump that far"):
                    self._routes.index()
            row = next(rows, None)
        if row:
            self._send_row(query, place, *row)
            self._following = place + 1, rows
        else:
            self._drop_rows(query, place.__le__)

    def _heat(self, routes: RouteSet) -> None:
        with self._refusing("heat"), needs_index("a heat map"):
            self._link.send(messages.Heated(routes.filter, routes.index().heat()))
        self._wish = self._wish._replace(heat=False)

    def _lengths(self, routes: RouteSet) -> None:
        with self._refusing("lengths"), needs_index("counting by length"):
            self._link.send(messages.Measured(routes.filter, routes.lengths()))
        self._wish = self._wish._replace(lengths=False)

    @contextmanager
    def _refusing(self, what: str, place: int = 0) -> Iterator[None]:
        try:
            yield
        except MazeError as error:
            self._link.send(messages.Refused(self._query, what, place, str(error)))
