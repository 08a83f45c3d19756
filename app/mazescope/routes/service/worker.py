"""What the client's two child processes have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from itertools import product
from math import inf
from typing import Any, TypeAlias

from mazescope.maze import Maze, MazeError, Route
from mazescope.processes.child_side import Link
from mazescope.routes.budget import Meter
from mazescope.routes.graph.passages import Path
from mazescope.routes.listing.orders import Numbered
from mazescope.routes.methods import routes_of
from mazescope.routes.query import EVERY_ROUTE, Budget, Query
from mazescope.routes.service.messages import Answer, Asked, Request, RowRefusal, RowReply
from mazescope.routes.service.queried_routes import QueriedRoutes
from mazescope.routes.service.questions import ForksQuestion, Urgency
from mazescope.routes.service.results import SentRoute

Task: TypeAlias = tuple[Callable[[Any], None], object]
"""A method and its argument."""


class _SupersededError(Exception):
    """A newer request has made the current task unnecessary."""


class Worker(ABC):
    """Does the most urgent task that the latest request calls for, and drops it if a new request differs."""

    _MAY_INDEX: bool

    def __init__(self, link: Link, maze: Maze, budget: Budget) -> None:
        self._link, self._maze = link, maze
        self._meter = Meter(budget, self._report, self._poll)
        self._queried = QueriedRoutes(routes_of(maze, EVERY_ROUTE, self._meter, seed=0), self._MAY_INDEX)
        self._answered: dict[type, int] = {}
        """The serial number of the last question of each class that has had an answer."""
        self._request: Request = link.inbox.get()
        self._task: Task | None = None
        self._next_rows: tuple[int, Numbered] | None = None
        """The place after the last row sent, and the rows from there."""

    @classmethod
    def serve(cls, link: Link, maze: Maze, budget: Budget) -> None:
        worker = cls(link, maze, budget)
        while True:
            worker._work()

    @abstractmethod
    def _next_task(self) -> Task | None: ...

    def _report(self, share: float | None) -> None:  # noqa: B027
        """Only the index worker has progress to show."""

    def _is_worth_finishing(self) -> bool:
        task = self._next_task()
        if self._is_for_tree(task) and self._is_for_tree(self._task):
            return True  # or no answer would ever arrive while a search plays
        return task == self._task

    def _is_for_tree(self, task: Task | None) -> bool:
        return task is not None and isinstance(task[1], Asked) and task[1].question.URGENCY is Urgency.TREE

    def _unanswered(self, *urgencies: Urgency) -> Task | None:
        """The task of answering the first question that is waiting, with these urgencies in turn."""
        for urgency, asked in product(urgencies, self._request.questions):
            if asked.question.URGENCY is urgency and self._answered.get(type(asked.question)) != asked.serial:
                return self._answer, asked
        return None

    def _answer(self, asked: Asked) -> None:
        question, serial = asked
        is_last = not isinstance(question, ForksQuestion)  # better answers to that follow
        try:
            answer = Answer(type(question), serial, question.answer(self._queried), is_last)
        except MazeError as error:
            answer = Answer(type(question), serial, refusal=str(error))
        self._link.send(answer)
        self._answered[type(question)] = serial

    def _work(self) -> None:
        self._read_requests()
        self._task = self._next_task()
        if self._task is None:
            self._request = self._link.inbox.get()
            return
        self._meter.restart()
        method, argument = self._task
        with suppress(_SupersededError):
            method(argument)
        self._report(None)

    def _read_requests(self) -> bool:
        has_new = not self._link.inbox.empty()
        while not self._link.inbox.empty():
            self._request = self._link.inbox.get()
        return has_new

    def _poll(self) -> None:
        if self._read_requests() and not self._is_worth_finishing():
            raise _SupersededError

    def _set_query(self, query: Query) -> None:
        self._queried.set_query(query)
        self._next_rows = None

    def _find_row(self, place: int) -> None:
        query, next_rows, self._next_rows = self._queried.query, self._next_rows, None
        rows = next_rows[1] if next_rows and next_rows[0] == place else self._queried.listing.numbered(place)
        try:
            row = next(rows, None)
        except MazeError as error:
            self._refuse_rows(query, place, error)
            return
        if row:
            self._send_row(query, place, *row)
            self._next_rows = place + 1, rows
        else:
            self._drop_rows(query, first=place)

    def _refuse_rows(self, query: Query, first: int, why: MazeError) -> None:
        self._link.send(RowRefusal(query, first, str(why)))
        self._drop_rows(query, first)

    def _send_row(self, query: Query, place: int, number: int, path: Path) -> None:
        self._link.send(RowReply(query, place, number, SentRoute.of(Route(self._maze, path))))
        self._drop_rows(query, place, place)

    def _drop_rows(self, query: Query, first: int, last: float = inf) -> None:
        """Stop looking for the rows from `first` to `last`."""
        if query == self._request.query:
            rows = tuple(row for row in self._request.rows if not first <= row <= last)
            self._request = self._request._replace(rows=rows)
