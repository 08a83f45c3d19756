"""The child process that finds nearby rows in DFS order at once, whatever the index is doing."""

from collections.abc import Iterator

from mazescope.maze import Maze, MazeError
from mazescope.processes.child_side import Link
from mazescope.routes.errors import needs_index
from mazescope.routes.graph.passages import Passages, Path
from mazescope.routes.listing.filtered_search import search
from mazescope.routes.listing.orders import LONGEST_WALK_A_SECOND
from mazescope.routes.query import Budget, Count
from mazescope.routes.service import messages
from mazescope.routes.service.messages import Placed, Wish
from mazescope.routes.service.worker import Task, Worker


class Walker(Worker):
    """Rows in DFS order, reached on foot from the nearest one known."""

    def __init__(self, link: Link, maze: Maze, budget: Budget) -> None:
        super().__init__(link, maze, budget)
        self._serving = self._wish
        self._passages: Passages | None = None
        self._here: Placed | None = None
        self._walk: tuple[int, Iterator[Path]] | None = None
        """The direction, 1 or -1, and the routes that way from `_here`."""

    def _next_task(self) -> Task | None:
        return (self._walk_to_row, self._wish) if self._wish.rows else None

    def _is_worth_finishing(self) -> bool:
        """A search may take long, so it goes on while its row is wanted and no nearer one is known."""
        old, new = self._serving, self._wish
        return (new.query, new.anchor) == (old.query, old.anchor) and old.rows[0] in new.rows

    def _report(self, share: float | None) -> None:
        """Only the index has progress to show."""

    def _walk_to_row(self, wish: Wish) -> None:
        self._serving = wish
        try:
            with needs_index("a jump that far"):
                self._walk_towards(wish, wish.rows[0])
        except MazeError as error:
            self._link.send(messages.Refused(wish.query, "row", wish.rows[0], str(error)))
            self._drop_rows(wish.query, lambda row: True)

    def _walk_towards(self, wish: Wish, target: int) -> None:
        if not self._passages or self._passages.filter != wish.query.filter:
            self._passages, self._here, self._walk = (
                Passages(self._maze, wish.query.filter, self._meter),
                None,
                None,
            )
        known = filter(None, [self._here, wish.anchor, Placed(-1, ())])
        origin = min(known, key=lambda known: abs(known.place - target))
        distance, step = abs(target - origin.place), 1 if target > origin.place else -1
        self._meter.check(min(distance, 10**15) / LONGEST_WALK_A_SECOND)
        if origin is self._here and self._walk and self._walk[0] == step:
            paths = self._walk[1]
        else:
            paths = search(self._passages, self._meter, origin.path or None, backwards=step < 0)
        self._walk = None  # a walk that is interrupted cannot go on
        if not distance:
            self._send_row(wish.query, target, target + 1, origin.path)
        for steps in self._meter.pace(distance):
            place = origin.place + step * (steps + 1)
            if (path := next(paths, None)) is None:
                self._link.send(messages.Counted(wish.query.filter, Count(place, exact=True)))
                self._drop_rows(wish.query, place.__le__)
                return
            self._here = Placed(place, path)
            if place in wish.rows:
                self._send_row(wish.query, place, place + 1, path)
        self._walk = (step, paths) if distance else None
