"""The public functions. Each imports what it needs when called, so that `import mazescope` is quick."""

from collections.abc import Iterable
from os import PathLike, fspath
from typing import TYPE_CHECKING

from mazescope.maze import Maze, Position, Route

if TYPE_CHECKING:
    from mazescope.routes.solutions import Solutions


def load(
    path: str | PathLike[str],
    *,
    start: Position | None = None,
    goals: Iterable[Position] = (),
    format: str | None = None,
    wall: str | None = None,
    moves: int | None = None,
    two_way: bool = False,
    problem: int | None = None,
    legend: str | None = None,
    encoding: str | None = None,
    lines: tuple[int, int] | None = None,
    separator: str | None = None,
    cell_width: int | None = None,
    margin: str | None = None,
    dialect: str | None = None,
) -> Maze:
    """Read a maze from a file, or a bundled example by its name. Raises MazeError if it cannot.

    The keywords override what the file says, like the command-line options of the same names.
    `maze.notes` tells what had to be assumed.
    """
    from mazescope.formats import ReadOptions, open_maze

    options = ReadOptions(
        start,
        tuple(goals),
        format,
        wall,
        moves,
        two_way,
        problem,
        legend,
        encoding,
        lines,
        separator,
        cell_width,
        margin,
        dialect,
    )
    return open_maze(fspath(path), options).maze


def parse(
    text: str | bytes,
    *,
    start: Position | None = None,
    goals: Iterable[Position] = (),
    format: str | None = None,
    wall: str | None = None,
    moves: int | None = None,
    two_way: bool = False,
    legend: str | None = None,
    encoding: str | None = None,
    lines: tuple[int, int] | None = None,
    separator: str | None = None,
    cell_width: int | None = None,
    margin: str | None = None,
    dialect: str | None = None,
) -> Maze:
    """Like `load`, but from a file's contents."""
    from mazescope.formats import ReadOptions, parse_maze

    options = ReadOptions(
        start,
        tuple(goals),
        format,
        wall,
        moves,
        two_way,
        None,
        legend,
        encoding,
        lines,
        separator,
        cell_width,
        margin,
        dialect,
    )
    return parse_maze(text, options).maze


def solve(maze: Maze, algorithm: str | None = None) -> Route | None:
    """A cheapest route, or the route that `algorithm` finds. None if it finds none."""
    from mazescope.attempts import attempt
    from mazescope.solvers import algorithm_named, default_algorithm

    chosen = default_algorithm(maze.grid) if algorithm is None else algorithm_named(algorithm)
    return attempt(maze, chosen, measured=False).route


def solutions(maze: Maze, *, seconds: float = 20, megabytes: int = 2048) -> "Solutions":
    """Every route in DFS order, lazily: iterate over it, index it from 0, or ask for its exact `count`.

    Iterating always works. Counting and jumping raise MazeError if the maze is too wide for the budget.
    """
    from mazescope.routes import Budget
    from mazescope.routes.solutions import Solutions

    return Solutions(maze, budget=Budget(seconds, megabytes))
