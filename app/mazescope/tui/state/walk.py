"""A walk through the maze by hand."""

from mazescope.maze import NOWHERE, Maze, Route
from mazescope.maze.refusals import why_not
from mazescope.maze.tiles import DELTAS, WALL


class Walk:
    def __init__(self, maze: Maze) -> None:
        self.maze, self._problem = maze, maze.problem
        self.path: tuple[int, ...] = (maze.grid.start,)
        self._states, self._passed = list[int](), self._problem.new_path()
        self.seen = bytearray(maze.grid.size)
        """1 for each cell that the walker has had in sight."""
        self.shows_counts, self.has_fog, self.shows_hint = True, False, False
        self.refusal = ""
        """Why the last move was not made."""
        self._enter(self._problem.start)

    @property
    def is_game(self) -> bool:
        """If so, nothing on the screen may give the way away."""
        return self.has_fog or not self.shows_counts

    @property
    def state(self) -> int:
        return self._states[-1]

    @property
    def route(self) -> Route | None:
        """Once the walker has arrived."""
        return Route(self.maze, self.path) if self.state in self._problem.goals else None

    def move(self, direction: int, to_next_fork: bool = False) -> None:
        """A move to the cell before undoes one, even against an arrow, unless the rules make it a new one."""
        path, reason = self.path, why_not(self.maze, self._passed, self.state, direction)
        is_back = len(path) > 1 and self.maze.grid.direction(path[-1], path[-2]) == direction
        if reason and is_back:
            self.undo(to_next_fork)
            return
        self.shows_hint, self.refusal = False, ""
        if self.maze.rules.slide and not why_not(self.maze, (), self.state, direction):
            self._slide(direction)
        elif reason:
            self.refusal = f"That move {reason}."
        else:
            self._enter(self._problem.towards(self.state, direction))
            while to_next_fork and len(ways := self._ways_on()) == 1:
                self._enter(ways[0])
        self._update_path()

    def undo(self, to_last_fork: bool = False) -> None:
        self.shows_hint, self.refusal = False, ""
        while len(self._states) > 1:
            self._leave()
            if not self._is_sliding(self.state) and (not to_last_fork or len(self._ways_on()) > 1):
                break
        self._update_path()

    def _slide(self, direction: int) -> None:
        """A slide that comes to rest where the walker has rested before takes the walk back to then."""
        states = [self._problem.towards(self.state, direction)]
        while self._is_sliding(states[-1]):
            states += self._problem.neighbours(states[-1])
        if states[-1] not in self._passed:
            for state in states:
                self._enter(state)
            return
        while self.maze.space.position_of(self.state) != self.maze.space.position_of(states[-1]):
            self._leave()

    def _is_sliding(self, state: int) -> bool:
        return self.maze.rules.slide and self.maze.space.is_sliding(state)

    def _ways_on(self) -> list[int]:
        onward = [] if self.state in self._problem.goals else self._problem.neighbours(self.state)
        return [near for near in onward if near not in self._passed]

    def _enter(self, state: int) -> None:
        self._states.append(state)
        self._passed.add(state)
        self._look_around(self._problem.cell_of(state))

    def _leave(self) -> None:
        self._passed.remove(self._states.pop())

    def _update_path(self) -> None:
        self.path = tuple(map(self._problem.cell_of, self._states))

    def _look_around(self, cell: int) -> None:
        """The walker sees along each straight corridor, and the walls that line it."""
        self._see(cell)
        for direction in range(len(DELTAS)):
            ahead = self.maze.grid.towards(cell, direction)
            while ahead != NOWHERE and self.maze.tiles[ahead] != WALL:
                self._see(ahead)
                ahead = self.maze.grid.towards(ahead, direction)

    def _see(self, cell: int) -> None:
        maze = self.maze
        reach = 1 if maze.walls is None else 0  # a thin wall is drawn with its room
        row, column = maze.position(cell)
        left, right = max(column - reach, 0), min(column + reach + 1, maze.columns)
        for y in range(max(row - reach, 0), min(row + reach + 1, maze.rows)):
            self.seen[y * maze.columns + left : y * maze.columns + right] = b"\1" * (right - left)
