"""The options that choose what solves a maze: a built-in algorithm, or the user's own solver."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from mazescope.cli.options import AlgorithmName, option_group, refuse_nan
from mazescope.formats import ReadOptions
from mazescope.maze import MazeError
from mazescope.solvers import algorithm_named
from mazescope.solvers.algorithm import Algorithm
from mazescope.solvers.heuristics import HEURISTICS

if TYPE_CHECKING:
    from mazescope.user_solvers import Solver

TimeLimit = Annotated[
    float, typer.Option(min=0.01, callback=refuse_nan, metavar="SECONDS", help="How long your code may run.")
]
CallCode = Annotated[
    str | None,
    typer.Option(
        "--call",
        metavar="EXPRESSION",
        help="Python that calls your solver, with {grid}, {text}, {file}, {start} and {end} for values.",
    ),
]
PythonPath = Annotated[
    str | None, typer.Option("--python", metavar="PATH", help="Run your code in this Python.")
]
RunCommands = Annotated[
    list[str] | None,
    typer.Option("--run", metavar="COMMAND", help="A program that reads a maze and prints its answer."),
]
TaskText = Annotated[
    str | None,
    typer.Option(
        "--task",
        metavar="TEXT",
        help="What your solver may assume: any, or some of square, walled, corners, solvable, perfect.",
    ),
]


def for_program(options: ReadOptions) -> ReadOptions:
    """The options to read a maze with, when --legend and --separator say how a program wants it written."""
    return replace(options, legend=None, separator=None)


class SolverChoice(NamedTuple):
    algorithm: Algorithm | None
    solver: "Solver | None"
    name: str | None
    """The solver as the user wrote it."""
    time_limit: float

    def with_options(self, options: ReadOptions) -> tuple["SolverChoice", ReadOptions]:
        """A program takes the options that are about it. Those that are left are for reading the maze."""
        if self.solver is None:
            return self, options
        from mazescope.user_solvers import Program

        if not isinstance(self.solver, Program):
            return self, options
        program = replace(self.solver, legend=options.legend, separator=options.separator)
        return self._replace(solver=program), for_program(options)


def _solver_choice(
    algorithm: AlgorithmName = None,
    heuristic: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"For astar and greedy: {', '.join(HEURISTICS)}.")
    ] = None,
    weight: Annotated[float | None, typer.Option(metavar="W", help="Multiplies astar's estimate.")] = None,
    solver: Annotated[
        list[str] | None, typer.Option(metavar="FILE[:FUNCTION]", help="Run your own solver.")
    ] = None,
    run: RunCommands = None,
    task: TaskText = None,
    call: CallCode = None,
    python: PythonPath = None,
    twice: Annotated[
        bool, typer.Option("--twice", help="Call your solver twice, and judge the second call.")
    ] = False,
    time_limit: TimeLimit = 10,
) -> SolverChoice:
    chosen = None
    if algorithm:
        chosen = algorithm_named(algorithm).with_settings(heuristic, weight)
    elif heuristic is not None or weight is not None:
        raise MazeError("--heuristic goes with -a astar or -a greedy, and --weight with -a astar")
    if (call or python or twice) and not solver:
        raise MazeError("--call, --python and --twice go with --solver")
    names = [*(solver or ()), *(run or ())]
    if not names:
        if task is not None:
            raise MazeError("--task goes with --solver or --run")
        return SolverChoice(chosen, None, None, time_limit)
    if len(names) > 1:
        raise MazeError("give --solver or --run once; `mazescope grade` takes several solvers")
    from mazescope.user_solvers import Program, SolverFile
    from mazescope.user_solvers.tasks import promises_from

    promises = None if task is None else promises_from(task)
    own = (
        Program(names[0], task=promises) if run else SolverFile.named(names[0], call, python, twice, promises)
    )
    return SolverChoice(chosen, own, names[0], time_limit)


chooses_solver = option_group(_solver_choice, "choice")
"""Gives a command with a `choice: SolverChoice` parameter --algorithm, --solver and their settings."""
