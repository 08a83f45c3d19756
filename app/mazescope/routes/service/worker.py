"""What the catalogue's two child processes have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

from mazescope.maze import Maze, Route
from mazescope.processes.child_side import Link
from mazescope.routes.budget import Meter
from mazescope.routes.graph.passages import Path
from mazescope.routes.query import Budget, Query
from mazescope.routes.service import messages
from mazescope.routes.service.messages import Wish

Task: TypeAlias = tuple[Callable[[Any], None], object]
"""A method and its argument."""


class _SupersededError(Exception):
    """A newer wish has made the work in hand pointless."""


class Worker(ABC):
    """Does the most urgent task that the latest wish calls for, and drops it if a new wish differs."""

    def __init__(self, link: Link, maze: Maze, budget: Budget) -> None:
        self._link, self._maze = link, maze
        self._meter = Meter(budget, self._report, self._poll)
        self._wish: Wish = link.inbox.get()
        self._task: Task | None = None

    @classmethod
    def serve(cls, link: Link, maze: Maze, budget: Budget) -> None:
        worker = cls(link, maze, budget)
        while True:
            worker._work()

    @abstractmethod
    def _next_task(self) -> Task | None: ...

    @abstractmethod
    def _report(self, share: float | None) -> None: ...

    def _is_worth_finishing(self) -> bool:
        return self._next_task() == self._task

    def _work(self) -> None:
        self._catch_up()
        self._task = self._next_task()
        if self._task is None:
            self._wish = self._link.inbox.get()
            return
        self._meter.restart()
        method, argument = self._task
        with suppress(_SupersededError):
            method(argument)
        self._report(None)

    def _catch_up(self) -> bool:
        is_behind = not self._link.inbox.empty()
        while not self._link.inbox.empty():
            self._wish = self._link.inbox.get()
        return is_behind

    def _poll(self) -> None:
        if self._catch_up() and not self._is_worth_finishing():
            raise _SupersededError

    def _send_row(self, query: Query, place: int, number: int, path: Path) -> None:
        self._link.send(messages.found(query, place, number, Route(self._maze, path)))
        self._drop_rows(query, lambda row: row == place)

    def _drop_rows(self, query: Query, is_settled: Callable[[int], bool]) -> None:
        if query == self._wish.query:
            self._wish = self._wish._replace(
                rows=tuple(row for row in self._wish.rows if not is_settled(row))
            )
