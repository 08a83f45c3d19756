"""The two kinds of solver, Python and any program, behind one way of running them."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from mazescope.maze import Maze
from mazescope.user_solvers.calling.learning import Learner
from mazescope.user_solvers.connection import Connection, connected, connected_to_command
from mazescope.user_solvers.programs.learning import ProgramLearner
from mazescope.user_solvers.programs.program import Program
from mazescope.user_solvers.solver_file import SolverFile
from mazescope.user_solvers.tasks import FOUR_WAYS, RIGHT_AND_DOWN, MoveSet

Solver = SolverFile | Program
AnyLearner = Learner | ProgramLearner


@asynccontextmanager
async def started(
    solver: Solver, seconds: float, moves: Sequence[MoveSet], sample: Maze | None = None
) -> AsyncIterator[tuple[Connection, AnyLearner]]:
    """`moves` and `sample` are as for `Learner`."""
    if moves[0] == FOUR_WAYS:  # fewer moves may be a fault, but knowing them helps to find the call
        moves = *moves, RIGHT_AND_DOWN
    if isinstance(solver, Program):
        async with connected_to_command(solver.name, seconds) as connection:
            yield connection, ProgramLearner(connection, solver.style, moves)
    else:
        async with connected(solver, seconds) as connection:
            yield connection, Learner(connection, solver, moves, sample)
