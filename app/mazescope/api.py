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
    goals: Iterable[Position | str] | str = (),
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
    rules: str | None = None,
) -> Maze:
    """Read a maze from a file, or a bundled example by its name. Raises MazeError if it cannot.

    The keywords override what the file says, like the command-line options of the same names.
    A goal is a cell, or a side such as `"border"`. `maze.notes` tells what had to be assumed.
    """
    from mazescope.formats import ReadOptions, open_maze

    cells, sides = _cells_and_sides(goals)
    options = ReadOptions(
        start,
        cells,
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
        rules,
        sides,
    )
    return open_maze(fspath(path), options).maze


def parse(
    text: str | bytes,
    *,
    start: Position | None = None,
    goals: Iterable[Position | str] | str = (),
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
    rules: str | None = None,
) -> Maze:
    """Like `load`, but from a file's contents."""
    from mazescope.formats import ReadOptions, parse_maze

    cells, sides = _cells_and_sides(goals)
    options = ReadOptions(
        start,
        cells,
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
        rules,
        sides,
    )
    return parse_maze(text, options).maze


def _cells_and_sides(goals: Iterable[Position | str] | str) -> tuple[tuple[Position, ...], tuple[str, ...]]:
    each = [goals] if isinstance(goals, str) else list(goals)
    return tuple(goal for goal in each if not isinstance(goal, str)), tuple(
        goal for goal in each if isinstance(goal, str)
    )


def solve(
    maze: Maze,
    algorithm: str | None = None,
    *,
    nearest: bool = False,
    seconds: float = 20,
    megabytes: int = 2048,
) -> Route | None:
    """A cheapest route, or the route that `algorithm` finds. None if it finds none.

    With `nearest`, it gives instead the way to the reachable cell that is nearest to a goal. The budget is
    for rules that multiply the cells into states: past it, this raises MazeError.
    """
    from mazescope.attempts import attempt, cheapest_attempt, nearest_route
    from mazescope.maze.budget import Budget
    from mazescope.solvers import algorithm_named

    budget = Budget(seconds, megabytes)
    if algorithm is None:
        route = cheapest_attempt(maze, budget).route
    else:
        route = attempt(maze, algorithm_named(algorithm), measured=False, budget=budget).route
    return nearest_route(maze, budget) if nearest and route is None else route


def solutions(maze: Maze, *, seconds: float = 20, megabytes: int = 2048) -> "Solutions":
    """Every route in DFS order, lazily: iterate over it, index it from 0, or ask for its exact `count`.

    Iterating always works. Counting and jumping raise MazeError if the maze is too wide for the budget.
    """
    from mazescope.routes import Budget
    from mazescope.routes.solutions import Solutions

    return Solutions(maze, budget=Budget(seconds, megabytes))
