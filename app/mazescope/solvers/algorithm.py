"""The description of a built-in algorithm, with its settings."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Literal

from mazescope.maze import Grid, MazeError
from mazescope.solvers.events import Search
from mazescope.solvers.heuristics import HEURISTICS, EstimatingGrid

Frontier = Literal["queue", "stack", "heap", "path"]
Rank = Callable[[float, float], tuple[float, ...]]

WITH_A_HEURISTIC = ("astar", "greedy")
_HEAVIEST = 1000


@dataclass(frozen=True)
class Algorithm:
    name: str
    frontier: Frontier
    """The container of the cells waiting to be expanded."""
    rank: Rank | None = None
    """For a heap: a cell's priority and tie-breaks, from its distance and estimate. Then the oldest wins."""
    least_cost: bool = False
    heuristic: str | None = None
    weight: float = 1

    @property
    def function(self) -> Callable[[Grid], Search]:
        function: Callable[[Grid], Search] = getattr(import_module(f"{__package__}.{self.name}"), self.name)
        return function

    @property
    def summary(self) -> str:
        return self.function.__doc__ or ""

    @property
    def label(self) -> str:
        """The name with any settings: `astar euclidean ×2`."""
        weight = f"×{self.weight:g}" if self.weight != 1 else None
        return " ".join(filter(None, (self.name, self.heuristic, weight)))

    def search(self, grid: Grid) -> Search:
        return self.function(self.estimating(grid))

    def estimating(self, grid: Grid) -> Grid:
        """The grid with the estimate that this algorithm goes by."""
        return EstimatingGrid(grid, self.heuristic, self.weight) if self.label != self.name else grid

    def with_settings(self, heuristic: str | None = None, weight: float | None = None) -> "Algorithm":
        if heuristic is not None and self.name not in WITH_A_HEURISTIC:
            raise MazeError(f"--heuristic is for astar and greedy, not {self.name}")
        if weight is not None and self.name != "astar":
            raise MazeError(f"--weight is for astar, not {self.name}")
        if heuristic is not None and heuristic not in HEURISTICS:
            raise MazeError(
                f"there is no heuristic called '{heuristic}'; choose from {', '.join(HEURISTICS)}"
            )
        if weight is not None and not 0 <= weight <= _HEAVIEST:
            raise MazeError(f"the weight must be from 0 to {_HEAVIEST:,}, not {weight:g}")
        return replace(self, heuristic=heuristic, weight=1 if weight is None else weight)
