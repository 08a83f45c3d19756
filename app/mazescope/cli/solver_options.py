"""The options that choose what solves a maze: a built-in algorithm, or the user's own solver."""

from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from mazescope.cli.options import AlgorithmName, option_group, refuse_nan
from mazescope.maze import MazeError
from mazescope.solvers import algorithm_named
from mazescope.solvers.algorithm import Algorithm
from mazescope.solvers.heuristics import HEURISTICS

if TYPE_CHECKING:
    from mazescope.user_solvers import SolverFile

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


class SolverChoice(NamedTuple):
    algorithm: Algorithm | None
    solver: "SolverFile | None"
    name: str | None
    """The solver as the user wrote it."""
    time_limit: float


def _solver_choice(
    algorithm: AlgorithmName = None,
    heuristic: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"For astar and greedy: {', '.join(HEURISTICS)}.")
    ] = None,
    weight: Annotated[float | None, typer.Option(metavar="W", help="Multiplies astar's estimate.")] = None,
    solver: Annotated[
        list[str] | None, typer.Option(metavar="FILE[:FUNCTION]", help="Run your own solver.")
    ] = None,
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
    if not solver:
        if call or python or twice:
            raise MazeError("--call, --python and --twice go with --solver")
        return SolverChoice(chosen, None, None, time_limit)
    if len(solver) > 1:
        raise MazeError("give --solver once; `mazescope grade` takes several solvers")
    from mazescope.user_solvers import SolverFile

    return SolverChoice(chosen, SolverFile.named(solver[0], call, python, twice), solver[0], time_limit)


chooses_solver = option_group(_solver_choice, "choice")
"""Gives a command with a `choice: SolverChoice` parameter --algorithm, --solver and their settings."""
