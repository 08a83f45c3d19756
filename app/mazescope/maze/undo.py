"""Undo and redo."""

from collections import deque
from collections.abc import Callable

from mazescope.maze import Maze

_MOST_CELLS_KEPT = 200_000_000


class History:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._earlier: deque[Maze] = deque(maxlen=max(_MOST_CELLS_KEPT // len(maze.tiles), 10))
        self._later: list[Maze] = []
        self._in_stroke = False

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def latest_where(self, holds: Callable[[Maze], bool]) -> Maze | None:
        """Among the mazes that undo would go back through."""
        return next(filter(holds, reversed(self._earlier)), None)

    def change(self, maze: Maze, carry_on: bool = False) -> None:
        """Record an edit. With `carry_on`, it is undone together with the one before."""
        self._in_stroke &= carry_on
        if maze != self.maze:
            if not self._in_stroke:
                self._earlier.append(self.maze)
            self.maze, self._in_stroke = maze, True
            self._later.clear()

    def undo(self) -> None:
        if self._earlier:
            self._later.append(self.maze)
            self.maze, self._in_stroke = self._earlier.pop(), False

    def redo(self) -> None:
        if self._later:
            self._earlier.append(self.maze)
            self.maze, self._in_stroke = self._later.pop(), False
