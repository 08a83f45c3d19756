"""Run a user's own `solve(maze, start, end)`, record what it looks at, and judge what it returns.

Two processes keep it at arm's length: `worker` runs the user's code, and `supervisor` outlives it.
"""

from mazescope.user_solvers.result import Outcome, Trace
from mazescope.user_solvers.solver_file import SolverFile
from mazescope.user_solvers.supervisor import trace

__all__ = ["Outcome", "SolverFile", "Trace", "trace"]
