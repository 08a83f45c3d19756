"""What the client's two child processes have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from math import inf
from typing import Any, TypeAlias

from mazescope.maze import Maze, MazeError, Route
from mazescope.processes.child_side import Link
from mazescope.routes.budget import Meter
from mazescope.routes.errors import needs_index
from mazescope.routes.graph.passages import Path
from mazescope.routes.query import EVERY_ROUTE, Budget, Query
from mazescope.routes.route_set import RouteSet
from mazescope.routes.service.answers import Answers
from mazescope.routes.service.messages import Answer, Question, Request, RowReply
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
        self._answers = Answers(RouteSet(maze, EVERY_ROUTE, self._meter, seed=0), self._MAY_INDEX)
        self._answered: dict[str, int] = {}
        """The serial number of the last question of each name that has had an answer."""
        self._request: Request = link.inbox.get()
        self._task: Task | None = None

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
        if task and self._task and task[0] == self._task[0] == self._answer_forks:
            return True  # or no answer would ever arrive while a search plays
        return task == self._task

    def _unanswered(self, *names: str) -> Task | None:
        """The task of answering the first of these questions that is waiting."""
        asked = {question.name: question for question in self._request.questions}
        for name in names:
            if name in asked and self._answered.get(name) != asked[name].serial:
                return self._answer_forks if name == "forks" else self._answer, asked[name]
        return None

    def _answer(self, question: Question) -> None:
        name, serial, arguments = question
        try:
            answer = Answer(name, serial, getattr(self._answers, name)(*arguments))
        except MazeError as error:
            answer = Answer(name, serial, refusal=str(error))
        self._link.send(answer)
        self._answered[name] = serial

    def _answer_forks(self, question: Question, start: int = 0, stop: int | None = 1) -> None:
        """Send the answers from `start` to before `stop`. Each improves on the last."""
        name, serial, arguments = question
        try:
            with needs_index("the tree of choices"):
                for forks in islice(self._answers.forks(*arguments), start, stop):
                    self._link.send(Answer(name, serial, forks, is_last=False))
        except MazeError as error:
            self._link.send(Answer(name, serial, refusal=str(error)))
        self._answered[name] = serial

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

    def _send_row(self, query: Query, place: int, number: int, path: Path) -> None:
        self._link.send(RowReply(query, place, number, SentRoute.of(Route(self._maze, path))))
        self._drop_rows(query, place, place)

    def _drop_rows(self, query: Query, first: int, last: float = inf) -> None:
        """Stop looking for the rows from `first` to `last`."""
        if query == self._request.query:
            rows = tuple(row for row in self._request.rows if not first <= row <= last)
            self._request = self._request._replace(rows=rows)
