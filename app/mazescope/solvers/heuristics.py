"""The estimates that `astar` and `greedy` can use."""

from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from mazescope.maze import Grid
from mazescope.maze.grid import DIAGONAL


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


class EstimatingGrid(Grid):
    """A grid whose estimate is a chosen heuristic times a weight."""

    def __init__(self, grid: Grid, heuristic: str | None, weight: float) -> None:
        vars(self).update(vars(grid))
        self._heuristic, self._weight = HEURISTICS[heuristic or default_heuristic(grid)].distance, weight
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
