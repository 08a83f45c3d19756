"""The child process that finds nearby rows in DFS or varied order at once, whatever the index is doing."""

from collections.abc import Iterator

from mazescope.maze import Maze, MazeError
from mazescope.processes.child_side import Link
from mazescope.routes.errors import needs_index
from mazescope.routes.graph.passages import Path
from mazescope.routes.listing.orders import ROUTES_WALKED_PER_SECOND
from mazescope.routes.query import Budget, Count, Order, Query
from mazescope.routes.service import messages
from mazescope.routes.service.messages import PlacedPath, Request
from mazescope.routes.service.questions import Urgency
from mazescope.routes.service.worker import Task, Worker


class DfsWorker(Worker):
    """Finds rows in DFS order by searching on from the nearest known row.

    Until the index is ready, it also gives the answers about a path that need none.
    """

    _MAY_INDEX = False

    def __init__(self, link: Link, maze: Maze, budget: Budget) -> None:
        super().__init__(link, maze, budget)
        self._serving = self._request
        self._last_row: PlacedPath | None = None
        self._walk: tuple[int, Iterator[Path]] | None = None
        """The direction, 1 or -1, and the routes in that direction from `_last_row`."""

    def _next_task(self) -> Task | None:
        request = self._request
        if request.query != self._queried.query:
            return self._set_query, request.query
        rows = self._finding_row(request) if request.rows else None
        if request.focus in request.rows:
            return rows
        return self._unanswered(Urgency.TREE, Urgency.CHOICE) or rows or self._unanswered(Urgency.DETAIL)

    def _finding_row(self, request: Request) -> Task:
        if request.query.order == Order.VARIED:
            return self._find_row, request.rows[0]
        return self._walk_to_row, request

    def _set_query(self, query: Query) -> None:
        if query.filter != self._queried.query.filter:
            self._last_row = self._walk = None
        super()._set_query(query)

    def _is_worth_finishing(self) -> bool:
        """A search may take long, so it goes on while its row is wanted and no nearer one is known."""
        old, new = self._serving, self._request
        if not self._queried.whole.is_reduced:
            return new.query.filter.without_via == self._queried.whole.filter
        if self._task and self._task[0] != self._walk_to_row:
            return super()._is_worth_finishing()
        return (new.query, new.anchor) == (old.query, old.anchor) and old.rows[0] in new.rows

    def _walk_to_row(self, request: Request) -> None:
        self._serving = request
        try:
            with needs_index("a jump that far"):
                self._walk_towards(request, request.rows[0])
        except MazeError as error:
            self._link.send(messages.RowRefusal(request.query, request.rows[0], str(error)))
            self._drop_rows(request.query, first=0)

    def _walk_towards(self, request: Request, target: int) -> None:
        known = filter(None, [self._last_row, request.anchor, PlacedPath(-1, ())])
        origin = min(known, key=lambda known: abs(known.place - target))
        distance, step = abs(target - origin.place), 1 if target > origin.place else -1
        self._meter.check(min(distance, 10**15) / ROUTES_WALKED_PER_SECOND)
        if origin is self._last_row and self._walk and self._walk[0] == step:
            paths = self._walk[1]
        else:
            paths = self._queried.routes.search(self._meter, origin.path or None, backwards=step < 0)
        self._walk = None  # a walk that is interrupted cannot go on
        if not distance:
            self._send_row(request.query, target, target + 1, origin.path)
        for steps in self._meter.pace(distance):
            place = origin.place + step * (steps + 1)
            if (path := next(paths, None)) is None:
                self._link.send(messages.CountReply(request.query.filter, Count(place, exact=True)))
                self._drop_rows(request.query, first=place)
                return
            self._last_row = PlacedPath(place, path)
            if place in request.rows:
                self._send_row(request.query, place, place + 1, path)
        self._walk = (step, paths) if distance else None
