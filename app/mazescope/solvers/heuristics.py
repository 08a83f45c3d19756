"""The estimates that `astar` and `greedy` can use."""

from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from mazescope.maze import Grid, SearchProblem
from mazescope.maze.grid import DIAGONAL
from mazescope.maze.problem import altered
from mazescope.maze.state_space import StateSpace


class Heuristic(NamedTuple):
    distance: Callable[[int, int], float]
    """From the numbers of rows and of columns between a cell and a goal."""
    summary: str


def _octile(down: int, across: int) -> float:
    return max(down, across) + (DIAGONAL - 1) * min(down, across)


HEURISTICS = {
    "manhattan": Heuristic(lambda down, across: down + across, "Rows plus columns. Too high with diagonals."),
    "octile": Heuristic(_octile, "The cost with diagonals and no walls."),
    "euclidean": Heuristic(hypot, "The straight line."),
    "chebyshev": Heuristic(max, "The larger of rows and columns."),
    "zero": Heuristic(lambda down, across: 0, "No estimate, which makes it Dijkstra."),
}


def default_heuristic(grid: Grid) -> str:
    """The one behind `Grid.estimate`: the highest that is never too high."""
    return "octile" if grid.diagonal else "manhattan"


def with_heuristic(problem: Grid | StateSpace, heuristic: str | None, weight: float) -> SearchProblem:
    """The problem with a chosen heuristic times a weight as its estimate."""
    grid = problem if isinstance(problem, Grid) else problem.grid
    distance = HEURISTICS[heuristic or default_heuristic(grid)].distance
    return altered(problem, estimate=lambda state: weight * problem.estimate_by(distance, state))


def can_be_too_high(grid: Grid, heuristic: str | None, weight: float) -> bool:
    """Is it more than the cost of one straight move, or of the cheapest way one cell aslant?"""
    distance = HEURISTICS[heuristic or default_heuristic(grid)].distance
    aslant = DIAGONAL if grid.diagonal else 2
    return weight * distance(1, 0) > 1 or weight * distance(1, 1) > aslant + 1e-6
