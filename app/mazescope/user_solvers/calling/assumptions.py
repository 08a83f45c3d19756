"""Which mazes can be put to a solver, and how to add the walls that it needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mazescope.maze import Maze, Position
from mazescope.maze.formatting import place
from mazescope.maze.tiles import FLOOR, WALL
from mazescope.user_solvers.tasks import ANY, Corners, Promise, Promises, gaps_in_border


@dataclass(frozen=True)
class Assumptions:
    """What a solver's call leaves no way to vary. Any other maze says nothing about it."""

    corners: Corners = Corners.OUTER
    """Where its ends were in the probes that it got through."""
    fixed_start: bool = False
    fixed_goal: bool = False
    shape: tuple[int, int] | None = None
    largest: tuple[int, int] | None = None
    """The size of its own tables, where that is fixed."""

    @property
    def promises(self) -> Promises:
        """What a task must promise for its mazes to suit these ends."""
        if not (self.fixed_start or self.fixed_goal):
            return ANY
        return frozenset([Promise.CORNERS, *[Promise.WALLED] * (self.corners is not Corners.OUTER)])

    def objection(self, maze: Maze) -> str | None:
        """Why the solver cannot be judged on this maze, and what would settle it."""
        start, goal = self.corners.ends(*maze.shape)
        size = f"{maze.rows}x{maze.columns}"
        if self.shape and maze.shape != self.shape:
            return f"it is written for a maze of {self.shape[0]}x{self.shape[1]}, and this one is {size}."
        if self.largest and (maze.rows > self.largest[0] or maze.columns > self.largest[1]):
            return f"its tables have room for {self.largest[0]}x{self.largest[1]}, and this maze is {size}."
        if self.fixed_start and maze.start != start:
            return _fixed_end("starts at", start, maze.start, "--start", maze)
        if self.fixed_goal and maze.goals[0] != goal:
            return _fixed_end("heads for", goal, maze.goals[0], "--goal", maze)
        return None

    def suited(self, maze: Maze, needs: Promises) -> tuple[Maze, list[str]]:
        """The maze with walls added to make it square or walled, which changes no route; and a note."""
        margin = int(Promise.WALLED in needs and bool(gaps_in_border(maze)))
        least = maze.rows + 2 * margin, maze.columns + 2 * margin
        rows, columns = self.shape or ((max(least), max(least)) if Promise.SQUARE in needs else least)
        is_possible = not self.promises and not maze.rules.breaks and rows >= least[0] and columns >= least[1]
        if (rows, columns) == maze.shape or not is_possible:
            return maze, []
        counted_in = ", and cells are counted in that" if margin else ""
        note = f"It was given the maze with walls added to make {rows}x{columns}{counted_in}."
        return _padded(maze, rows, columns, margin), [note]

    def describe(self, needs: Promises) -> list[str]:
        assumed = {
            f"its start is fixed (in the {self.corners})": self.fixed_start and not self.fixed_goal,
            f"its goal is fixed (in the {self.corners})": self.fixed_goal and not self.fixed_start,
            f"its ends are fixed in the {self.corners}": self.fixed_start and self.fixed_goal,
            "the maze is square": Promise.SQUARE in needs,
            "there is a wall all round": Promise.WALLED in needs,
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

    def spread(layer: Sequence[int], filler: int) -> list[int]:
        cells = [filler] * (rows * columns)
        for row in range(maze.rows):
            first = (row + margin) * columns + margin
            cells[first : first + maze.columns] = layer[row * maze.columns : (row + 1) * maze.columns]
        return cells

    start, goal = ((row + margin, column + margin) for row, column in (maze.start, maze.goals[0]))
    tiles, costs = bytes(spread(maze.tiles, WALL)), maze.costs and spread(maze.costs, 1)
    padded = rows, columns, tiles, start, (goal,), costs, None, maze.diagonal, maze.two_way
    return Maze(*padded, rules=maze.rules, letters=maze.letters and bytes(spread(maze.letters, 0)))


def enclosed(maze: Maze, corners: Corners) -> Maze:
    """With a wall all round. For DOORS, an end that was in its corner moves out into that wall."""
    maze = _padded(maze, maze.rows + 2, maze.columns + 2, 1)
    if corners is not Corners.DOORS:
        return maze
    inner, doors = Corners.INNER.ends(*maze.shape), corners.ends(*maze.shape)
    start = doors[0] if maze.start == inner[0] else maze.start
    return with_ends(maze, start, doors[1] if maze.goals[0] == inner[1] else maze.goals[0])


def with_ends(maze: Maze, start: Position, goal: Position) -> Maze:
    """Any wall that is in their place is taken out."""
    tiles = bytearray(maze.tiles)
    tiles[maze.cell(start)] = tiles[maze.cell(goal)] = FLOOR
    return replace(maze, tiles=bytes(tiles), start=start, goals=(goal,))
