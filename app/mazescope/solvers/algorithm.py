"""The description of a built-in algorithm, with its settings."""

from collections.abc import Callable
from importlib import import_module
from typing import Literal, NamedTuple

from mazescope.maze import Grid, MazeError, Rules, SearchProblem
from mazescope.maze.state_space import StateSpace
from mazescope.solvers.events import Search
from mazescope.solvers.heuristics import HEURISTICS, with_heuristic

Frontier = Literal["queue", "stack", "heap", "path"]
Rank = Callable[[float, float], tuple[float, ...]]

WITH_A_HEURISTIC = ("astar", "greedy")
_HEAVIEST = 1000


class Algorithm(NamedTuple):
    name: str
    frontier: Frontier
    """The container of the cells waiting to be expanded."""
    rank: Rank | None = None
    """For a heap: a cell's priority and tie-breaks, from its distance and estimate. Then the oldest wins."""
    least_cost: bool = False
    needs_grid: bool = False
    """It uses more of a grid than a `SearchProblem` has, so it cannot search over states."""
    heuristic: str | None = None
    weight: float = 1

    @property
    def function(self) -> Callable[[SearchProblem], Search]:
        function: Callable[[SearchProblem], Search] = getattr(
            import_module(f"{__package__}.{self.name}"), self.name
        )
        return function

    @property
    def summary(self) -> str:
        return self.function.__doc__ or ""

    @property
    def label(self) -> str:
        """The name with any settings: `astar euclidean ×2`."""
        weight = f"×{self.weight:g}" if self.weight != 1 else None
        return " ".join(filter(None, (self.name, self.heuristic, weight)))

    def why_not(self, rules: Rules) -> str | None:
        """Why it cannot search under these rules, if it cannot."""
        if not (self.needs_grid and rules.beyond_the_grid):
            return None
        return f"{self.name} cannot obey {' or '.join(rules.beyond_the_grid)}"

    def check_obeys(self, rules: Rules) -> None:
        if reason := self.why_not(rules):
            raise MazeError(
                f"{reason}, since it knows only cells: backtrack, bfs, dfs, dijkstra, astar and greedy can"
            )

    def search(self, problem: Grid | StateSpace) -> Search:
        if isinstance(problem, StateSpace):
            self.check_obeys(problem.maze.rules)
        return self.function(self.estimating(problem))

    def estimating(self, problem: Grid | StateSpace) -> SearchProblem:
        """The problem with the estimate that this algorithm goes by."""
        return with_heuristic(problem, self.heuristic, self.weight) if self.label != self.name else problem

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
        return self._replace(heuristic=heuristic, weight=1 if weight is None else weight)
