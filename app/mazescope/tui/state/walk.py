"""A walk through the maze by hand."""

from mazescope.maze import NOWHERE, Maze, Route
from mazescope.maze.tiles import DELTAS
from mazescope.routes.tree.moves import why_not


class Walk:
    def __init__(self, maze: Maze) -> None:
        self.maze, self._grid = maze, maze.grid
        self.path: tuple[int, ...] = (maze.grid.start,)
        self.seen = bytearray(maze.grid.size)
        """1 for each cell that the walker has had in sight."""
        self.shows_counts, self.has_fog, self.shows_hint = True, False, False
        self.refusal = ""
        """Why the last move was not made."""
        self._look_around(maze.grid.start)

    @property
    def is_game(self) -> bool:
        """If so, nothing on the screen may give the way away."""
        return self.has_fog or not self.shows_counts

    @property
    def route(self) -> Route | None:
        """Once the walker has arrived."""
        return Route(self.maze, self.path) if self.path[-1] in self._grid.goals else None

    def move(self, direction: int, to_next_fork: bool = False) -> None:
        """Moving to the cell before undoes a move, even against a one-way arrow."""
        path, grid = self.path, self._grid
        if len(path) > 1 and grid.direction(path[-1], path[-2]) == direction:
            self.undo(to_next_fork)
            return
        self.shows_hint, self.refusal = False, ""
        visited, ways = dict.fromkeys(path), [grid.towards(path[-1], direction)]
        if reason := why_not(self.maze, visited, path[-1], direction):
            self.refusal = f"That move {reason}."
            return
        while len(ways) == 1:
            visited[cell := ways[0]] = None
            self._look_around(cell)
            goes_on = to_next_fork and cell not in grid.goals
            ways = [near for near in grid.neighbours(cell) if near not in visited] if goes_on else []
        self.path = tuple(visited)

    def undo(self, to_last_fork: bool = False) -> None:
        path, visited = list(self.path), set(self.path)
        self.shows_hint, self.refusal = False, ""
        while len(path) > 1:
            visited.remove(path.pop())
            ways = [near for near in self._grid.neighbours(path[-1]) if near not in visited]
            if not to_last_fork or len(ways) > 1:
                break
        self.path = tuple(path)

    def _look_around(self, cell: int) -> None:
        """The walker sees along each straight corridor, and the walls that line it."""
        for direction in range(len(DELTAS)):
            ahead = cell
            while ahead != NOWHERE:
                self._see(ahead)
                ahead = self._grid.towards(ahead, direction)

    def _see(self, cell: int) -> None:
        maze = self.maze
        reach = 1 if maze.walls is None else 0  # a thin wall is drawn with its room
        row, column = maze.position(cell)
        left, right = max(column - reach, 0), min(column + reach + 1, maze.columns)
        for y in range(max(row - reach, 0), min(row + reach + 1, maze.rows)):
            self.seen[y * maze.columns + left : y * maze.columns + right] = b"\1" * (right - left)
