"""The estimates that `astar` and `greedy` can use."""

from collections.abc import Callable
from math import hypot

from mazescope.maze import Grid
from mazescope.maze.grid import DIAGONAL

# Each takes the numbers of rows and of columns between a cell and a goal.
HEURISTICS: dict[str, Callable[[int, int], float]] = {
    "manhattan": lambda down, across: down + across,
    "euclidean": hypot,
    "chebyshev": max,
    "octile": lambda down, across: max(down, across) + (DIAGONAL - 1) * min(down, across),
    "zero": lambda down, across: 0,
}


def default_heuristic(grid: Grid) -> str:
    """The one behind `Grid.estimate`: the highest that is never too high."""
    return "octile" if grid.diagonal else "manhattan"


class EstimatingGrid(Grid):
    """A grid whose estimate is a chosen heuristic times a weight."""

    def __init__(self, grid: Grid, heuristic: str | None, weight: float) -> None:
        vars(self).update(vars(grid))
        self._heuristic, self._weight = HEURISTICS[heuristic or default_heuristic(grid)], weight
        self._targets = [divmod(goal, grid.columns) for goal in grid.goals]

    def estimate(self, cell: int) -> float:
        row, column = divmod(cell, self.columns)
        return self._weight * min(self._heuristic(abs(row - r), abs(column - c)) for r, c in self._targets)

    @property
    def can_be_too_high(self) -> bool:
        """Is it more than the cost of one straight move, or of the cheapest way one cell aslant?"""
        aslant = DIAGONAL if self.diagonal else 2
        return (
            self._weight * self._heuristic(1, 0) > 1 or self._weight * self._heuristic(1, 1) > aslant + 1e-6
        )
