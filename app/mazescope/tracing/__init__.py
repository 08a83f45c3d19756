"""Run a user's own `solve(maze, start, end)`, record what it looks at, and judge what it returns.

Two processes keep it at arm's length: `worker` runs the user's code, and `supervisor` outlives it.
"""

from mazescope.tracing.result import Outcome, Trace
from mazescope.tracing.solver_file import SolverFile
from mazescope.tracing.supervisor import trace

__all__ = ["Outcome", "SolverFile", "Trace", "trace"]
