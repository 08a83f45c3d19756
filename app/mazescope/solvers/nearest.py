"""Where a search can get to, in a maze that has no route."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import compress

from mazescope.maze import Maze, MazeError
from mazescope.maze.tiles import WALL
from mazescope.solvers.flood import UNREACHED, flood
from mazescope.solvers.quick.result import Check

_STATES_PER_CHECK = 1024


def reachable_cells(maze: Maze, check: Check) -> Iterable[int]:
    """The open cells on which a route from the start could end."""
    if not maze.rules.changing_the_routes:
        return compress(range(len(maze.tiles)), map(UNREACHED.__ne__, flood(maze.grid, goals=()).parent))
    space = maze.space
    states, seen = [space.start], {space.start}
    for number, state in enumerate(states):
        if not number % _STATES_PER_CHECK:
            check(0)
        fresh = [near for near in space.neighbours(state) if near not in seen]
        seen.update(fresh)
        states += fresh
    cells = {space.cell_of(state) for state in states if space.may_end(state)}
    return sorted(cell for cell in cells if maze.tiles[cell] != WALL)


def with_nearest_goals(maze: Maze, check: Check) -> Maze:
    """The maze with, as its goals, the reachable cells that are nearest to its own if walls are ignored."""
    if not maze.goals:
        raise MazeError("a route here ends on the last key, so there is no goal to come near")
    import numpy as np

    rows, columns = np.divmod(np.fromiter(reachable_cells(maze, check), np.intp), maze.columns)
    distance: Callable[..., np.ndarray] = np.hypot if maze.diagonal else np.add
    distances = np.full(len(rows), np.inf)
    for row, column in maze.goals:
        np.minimum(distances, distance(abs(rows - row), abs(columns - column)), out=distances)
    nearest = distances == distances.min()
    return replace(maze, goals=tuple(zip(rows[nearest].tolist(), columns[nearest].tolist(), strict=True)))
