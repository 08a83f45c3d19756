"""Run a user's own `solve(maze, start, end)`, record the cells it reads, and judge its answer."""

from mazescope.user_solvers.result import Outcome, Trace
from mazescope.user_solvers.running import trace
from mazescope.user_solvers.solver_file import SolverFile

__all__ = ["Outcome", "SolverFile", "Trace", "trace"]
