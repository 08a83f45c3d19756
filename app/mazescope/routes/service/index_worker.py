"""The child process that builds the index and answers from it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from math import inf
from time import monotonic
from weakref import WeakKeyDictionary

from mazescope.maze import Maze, MazeError
from mazescope.processes.child_side import Link
from mazescope.routes.errors import needs_index
from mazescope.routes.query import Budget, Order
from mazescope.routes.route_set import RouteSet
from mazescope.routes.service import messages
from mazescope.routes.service.questions import ForksQuestion, Urgency
from mazescope.routes.service.worker import Task, Worker

_REPORT_EVERY = 0.05
_QUICK_COUNT_SECONDS = 3
_FIRST_BOUND_SHARE, _FIRST_ESTIMATE_SHARE, _EARLY_SAMPLING_SHARE = 0.01, 0.2, 0.3
_NEAREST_BRANCHES = 3


@dataclass
class _Effort:
    """What has been spent on a count that is out of reach."""

    has_first_estimate: bool = False
    is_bounded: bool = False
    seconds_sampling: float = 0


class IndexWorker(Worker):
    _MAY_INDEX = True

    def __init__(self, link: Link, maze: Maze, budget: Budget) -> None:
        super().__init__(link, maze, budget)
        self._forks_improved: dict[int | None, int] = {}
        """The serial number of the last question to have had so many answers, or under None, all of them."""
        self._efforts: WeakKeyDictionary[RouteSet, _Effort] = WeakKeyDictionary()
        self._sent: set[object] = set()
        self._sent_revision = -1
        self._shows_progress, self._next_report = False, 0.0

    def _next_task(self) -> Task | None:
        return next(filter(None, self._tasks()), None)

    def _tasks(self) -> Iterator[Task | None]:
        """What there is to do, the most urgent first."""
        request, queried = self._request, self._queried
        routes, whole, unfiltered = queried.routes, queried.whole, queried.unfiltered
        if request.query != queried.query:
            yield self._set_query, request.query
        yield self._counting(whole)
        yield self._unanswered(Urgency.TREE)
        if not whole.too_wide:
            yield self._counting(routes)
        if request.focus in request.rows:
            yield self._find_row, request.focus
        yield self._unanswered(Urgency.CHOICE, Urgency.DETAIL)
        if request.rows:
            yield self._find_row, request.rows[0]
        yield self._unanswered(Urgency.BACKGROUND)
        yield self._improving_forks(1 + _NEAREST_BRANCHES)
        if not routes.known.exact and not self._effort(routes).has_first_estimate:
            yield self._estimate_first, routes
        yield self._improving_forks(None)
        yield self._counting(routes) or self._counting(unfiltered)
        yield self._sampling(routes, _EARLY_SAMPLING_SHARE)
        for each in routes, unfiltered:
            if not each.known.exact and not self._effort(each).is_bounded:
                yield self._bound, each
            if each is routes:
                yield self._sampling(routes, 1)
        if not routes.is_indexed and not routes.too_wide:
            yield self._prepare, routes

    def _effort(self, routes: RouteSet) -> _Effort:
        return self._efforts.setdefault(routes, _Effort())

    def _improving_forks(self, most: int | None) -> Task | None:
        for question, serial in self._request.questions:
            if isinstance(question, ForksQuestion) and serial != self._forks_improved.get(most):
                return self._improve_forks, (question, serial, most)
        return None

    def _sampling(self, routes: RouteSet, share: float) -> Task | None:
        has_time = self._effort(routes).seconds_sampling < share * self._meter.budget.seconds
        return (
            (self._sample, routes)
            if has_time and routes.can_estimate and not routes.estimator.is_finished
            else None
        )

    def _counting(self, routes: RouteSet) -> Task | None:
        return None if routes.known.exact or routes.too_wide else (self._count, routes)

    def _is_worth_finishing(self) -> bool:
        """Whatever is wanted next will need the same index, so only a new filter stops that being built."""
        filter, routes, whole = self._request.query.filter, self._queried.routes, self._queried.whole
        if whole.building and filter.without_via == whole.filter:
            return True
        if routes.building and filter == routes.filter and not self._unanswered(Urgency.TREE):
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
        queried = self._queried
        replies: set[object] = {
            messages.CountReply(each.filter, each.known, each.estimate)
            for each in (queried.routes, queried.unfiltered)
        }
        for each in queried.routes, queried.whole:
            if too_wide := each.too_wide:
                replies.add(messages.IndexReply(each.filter, too_wide))
            elif each.is_indexed:
                replies.add(messages.IndexReply(each.filter, None))
        if self._sent_revision != self._request.revision:
            self._sent = set()
        for reply in replies - self._sent:
            self._link.send(reply)
        self._sent, self._sent_revision = replies, self._request.revision

    def _improve_forks(self, job: tuple[ForksQuestion, int, int | None]) -> None:
        question, serial, most = job
        try:
            with needs_index("the tree of choices"):
                for forks in islice(question.better_answers(self._queried), 1, most):
                    self._link.send(messages.Answer(ForksQuestion, serial, forks, is_last=False))
        except MazeError as error:
            self._link.send(messages.Answer(ForksQuestion, serial, refusal=str(error)))
        if most is None:
            self._link.send(messages.Answer(ForksQuestion, serial))
        self._forks_improved[most] = serial

    def _estimate_first(self, routes: RouteSet) -> None:
        """Something to show while a slow count goes on."""
        if routes.seconds_to_count() > _QUICK_COUNT_SECONDS:
            with self._meter.at_most(_FIRST_BOUND_SHARE):
                self._send_bounds(routes)
            with self._meter.at_most(_FIRST_ESTIMATE_SHARE):
                routes.first_estimate()
        self._effort(routes).has_first_estimate = True

    def _sample(self, routes: RouteSet) -> None:
        effort, began = self._effort(routes), monotonic()
        try:
            with self._meter.allowing(self._meter.budget.seconds - effort.seconds_sampling):
                routes.estimator.refine()
            effort.seconds_sampling += monotonic() - began
        except MazeError:
            effort.seconds_sampling = inf

    def _count(self, routes: RouteSet) -> None:
        if not self._queried.whole.is_indexed:
            self._report(0)
        if not self._effort(routes).has_first_estimate:
            self._estimate_first(routes)
            return
        with suppress(MazeError):
            routes.exact_count()

    def _bound(self, routes: RouteSet) -> None:
        with self._meter.reporting_time():
            self._send_bounds(routes)
        self._effort(routes).is_bounded = True

    def _send_bounds(self, routes: RouteSet) -> None:
        for _ in routes.bounds():
            self._send_counts()

    def _prepare(self, routes: RouteSet) -> None:
        """Build the index while idle, so that the first jump is quick."""
        with suppress(MazeError):
            routes.index()

    def _find_row(self, place: int) -> None:
        query = self._queried.query
        try:
            if query.order == Order.DFS and not query.filter.cheapest:
                # Without an index there is only searching, which is the DFS worker's job.
                with needs_index("a jump that far"):
                    self._queried.routes.index()
        except MazeError as error:
            self._refuse_rows(query, place, error)
        else:
            super()._find_row(place)
