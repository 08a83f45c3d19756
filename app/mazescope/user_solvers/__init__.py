"""Run, record, judge and grade a solver or a script that a user wrote."""

from mazescope.user_solvers.programs.program import Program
from mazescope.user_solvers.result import Outcome, Trace
from mazescope.user_solvers.running import trace
from mazescope.user_solvers.solver_file import SolverFile
from mazescope.user_solvers.solvers import Solver
from mazescope.user_solvers.watching import watch

__all__ = ["Outcome", "Program", "Solver", "SolverFile", "Trace", "trace", "watch"]
