"""The child process that finds nearby rows in DFS order at once, whatever the index is doing."""

from collections.abc import Iterator

from mazescope.maze import Maze, MazeError
from mazescope.processes.child_side import Link
from mazescope.routes.errors import needs_index
from mazescope.routes.graph.passages import Passages, Path
from mazescope.routes.listing.filtered_search import search
from mazescope.routes.listing.orders import ROUTES_WALKED_PER_SECOND
from mazescope.routes.query import Budget, Count
from mazescope.routes.service import messages
from mazescope.routes.service.messages import PlacedPath, Request
from mazescope.routes.service.worker import Task, Worker


class DfsWorker(Worker):
    """Finds rows in DFS order by searching on from the nearest known row."""

    def __init__(self, link: Link, maze: Maze, budget: Budget) -> None:
        super().__init__(link, maze, budget)
        self._serving = self._request
        self._passages: Passages | None = None
        self._last_row: PlacedPath | None = None
        self._walk: tuple[int, Iterator[Path]] | None = None
        """The direction, 1 or -1, and the routes in that direction from `_last_row`."""

    def _next_task(self) -> Task | None:
        return (self._walk_to_row, self._request) if self._request.rows else None

    def _is_worth_finishing(self) -> bool:
        """A search may take long, so it goes on while its row is wanted and no nearer one is known."""
        old, new = self._serving, self._request
        return (new.query, new.anchor) == (old.query, old.anchor) and old.rows[0] in new.rows

    def _walk_to_row(self, request: Request) -> None:
        self._serving = request
        try:
            with needs_index("a jump that far"):
                self._walk_towards(request, request.rows[0])
        except MazeError as error:
            self._link.send(messages.Refusal(request.query, "row", request.rows[0], str(error)))
            self._drop_rows(request.query, first=0)

    def _walk_towards(self, request: Request, target: int) -> None:
        if not self._passages or self._passages.filter != request.query.filter:
            self._passages = Passages(self._maze, request.query.filter, self._meter)
            self._last_row = self._walk = None
        known = filter(None, [self._last_row, request.anchor, PlacedPath(-1, ())])
        origin = min(known, key=lambda known: abs(known.place - target))
        distance, step = abs(target - origin.place), 1 if target > origin.place else -1
        self._meter.check(min(distance, 10**15) / ROUTES_WALKED_PER_SECOND)
        if origin is self._last_row and self._walk and self._walk[0] == step:
            paths = self._walk[1]
        else:
            paths = search(self._passages, self._meter, origin.path or None, backwards=step < 0)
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
