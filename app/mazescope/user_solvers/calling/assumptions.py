"""What a solver may take for granted about its maze, and how to give it such a maze."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from mazescope.maze import Maze, Position
from mazescope.maze.formatting import place
from mazescope.maze.tiles import FLOOR, WALL

# Where a solver with fixed ends takes them to be, given the numbers of rows and columns.
LAYOUTS: dict[str, Callable[[int, int], tuple[Position, Position]]] = {
    "corners": lambda rows, columns: ((0, 0), (rows - 1, columns - 1)),
    "inner corners": lambda rows, columns: ((1, 1), (rows - 2, columns - 2)),
    "doors": lambda rows, columns: ((0, 1), (rows - 1, columns - 2)),
}


@dataclass(frozen=True)
class Assumptions:
    """What a solver takes for granted. A maze that is otherwise says nothing against it."""

    layout: str = "corners"
    fixed_start: bool = False
    fixed_goal: bool = False
    square: bool = False
    enclosed: bool = False
    shape: tuple[int, int] | None = None
    largest: tuple[int, int] | None = None
    """The size of its own tables, where that is fixed."""

    def objection(self, maze: Maze) -> str | None:
        """Why the solver cannot be judged on this maze, and what would settle it."""
        start, goal = LAYOUTS[self.layout](maze.rows, maze.columns)
        size = f"{maze.rows}x{maze.columns}"
        if self.shape and maze.shape != self.shape:
            return f"it is written for a maze of {self.shape[0]}x{self.shape[1]}, and this one is {size}."
        if self.largest and (maze.rows > self.largest[0] or maze.columns > self.largest[1]):
            return f"its tables have room for {self.largest[0]}x{self.largest[1]}, and this maze is {size}."
        if self.square and maze.rows != maze.columns:
            return f"it is written for square mazes, and this one is {size}."
        if self.fixed_start and maze.start != start:
            return _fixed_end("starts at", start, maze.start, "--start", maze)
        if self.fixed_goal and maze.goals[0] != goal:
            return _fixed_end("heads for", goal, maze.goals[0], "--goal", maze)
        if self.enclosed and (gap := next(iter(self.gaps(maze)), None)):
            return (
                f"it expects a wall all round the maze, as its own has, and this one is open at {place(gap)}."
            )
        return None

    def suited(self, maze: Maze) -> tuple[Maze, list[str]]:
        """The maze with walls added round it, if that is all that the solver needs; and a note on that."""
        if not self.objection(maze) or self.fixed_start or self.fixed_goal:
            return maze, []
        if self.largest and not replace(self, largest=None).objection(maze):
            return maze, []
        margin = 1 if self.enclosed and self.gaps(maze) else 0
        shape = maze.rows + 2 * margin, maze.columns + 2 * margin
        shape = self.shape or ((max(shape), max(shape)) if self.square else shape)
        if shape[0] < maze.rows + 2 * margin or shape[1] < maze.columns + 2 * margin:
            return maze, []
        counted_in = ", and cells are counted in that" if margin else ""
        note = f"It was given the maze with walls added to make {shape[0]}x{shape[1]}{counted_in}."
        return _padded(maze, *shape, margin), [note]

    def gaps(self, maze: Maze) -> list[Position]:
        """The open cells on the border, but for the doors that the solver expects."""
        border = [(row, column) for row in (0, maze.rows - 1) for column in range(maze.columns)]
        border += [(row, column) for row in range(maze.rows) for column in (0, maze.columns - 1)]
        doors = LAYOUTS["doors"](maze.rows, maze.columns) if self.layout == "doors" else ()
        return [at for at in border if maze.tiles[maze.cell(at)] != WALL and at not in doors]

    def describe(self) -> list[str]:
        assumed = {
            f"its start is fixed (in the {self.layout})": self.fixed_start and not self.fixed_goal,
            f"its goal is fixed (in the {self.layout})": self.fixed_goal and not self.fixed_start,
            f"its ends are fixed in the {self.layout}": self.fixed_start and self.fixed_goal,
            "the maze is square": self.square,
            "there is a wall all round": self.enclosed,
            "the maze has the size of its own": self.shape is not None,
            "the maze fits its tables": self.largest is not None,
        }
        words = [words for words, holds in assumed.items() if holds]
        return [f"It assumes that {' and that '.join(words)}."] if words else []


def _fixed_end(verb: str, fixed: Position, actual: Position, option: str, maze: Maze) -> str:
    is_open = maze.holds(fixed) and maze.tiles[maze.cell(fixed)] != WALL
    remedy = f"Give {option} {place(fixed)}" if is_open else "Use a maze that is open there"
    return f"it always {verb} {place(fixed)}, not {place(actual)}. {remedy}, or pass it the ends with --call."


def _padded(maze: Maze, rows: int, columns: int, margin: int) -> Maze:
    """The maze in a larger block of wall, `margin` cells from the top and the left."""
    tiles, costs = bytearray([WALL]) * (rows * columns), [1] * (rows * columns)
    for row in range(maze.rows):
        source = slice(row * maze.columns, (row + 1) * maze.columns)
        first = (row + margin) * columns + margin
        tiles[first : first + maze.columns] = maze.tiles[source]
        if maze.costs:
            costs[first : first + maze.columns] = maze.costs[source]
    start, goal = ((row + margin, column + margin) for row, column in (maze.start, maze.goals[0]))
    return Maze(rows, columns, bytes(tiles), start, (goal,), costs, None, maze.diagonal, maze.two_way)


def enclosed(maze: Maze, doors: bool = False) -> Maze:
    """With a wall all round. With `doors`, an end that was in its corner moves out into that wall."""
    maze = _padded(maze, maze.rows + 2, maze.columns + 2, 1)
    if not doors:
        return maze
    corners, gaps = LAYOUTS["inner corners"](*maze.shape), LAYOUTS["doors"](*maze.shape)
    start = gaps[0] if maze.start == corners[0] else maze.start
    goal = gaps[1] if maze.goals[0] == corners[1] else maze.goals[0]
    tiles = bytearray(maze.tiles)
    tiles[maze.cell(start)] = tiles[maze.cell(goal)] = FLOOR
    return replace(maze, tiles=bytes(tiles), start=start, goals=(goal,))
