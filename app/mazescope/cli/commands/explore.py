"""`mazescope [MAZE]`: the explorer."""

from typing import Annotated

import typer

from mazescope.cli.launching import Appearance, launch
from mazescope.cli.options import Ascii, Light, number_from, reads_maze
from mazescope.cli.solver_options import SolverChoice, chooses_solver
from mazescope.formats import ReadOptions

_MOST_STEPS_BACK = 10**7  # as many as the tape holds


@reads_maze
@chooses_solver
def command(
    options: ReadOptions,
    choice: SolverChoice,
    name: Annotated[
        str | None,
        typer.Argument(metavar="[MAZE]", help="A file, - for standard input, or a bundled example."),
    ] = None,
    step: Annotated[str | None, typer.Option(metavar="N", help="Open at this step.")] = None,
    solution: Annotated[
        str | None,
        typer.Option(metavar="N", help="Open at this solution. With backtrack, --step then counts from it."),
    ] = None,
    light: Light = None,
    ascii_only: Ascii = False,
) -> None:
    """Open the explorer. This is what `mazescope` does when given no command."""
    solution_number = None if solution is None else number_from(solution, "--solution", least=1)
    is_backtrack = not choice.solver and (not choice.algorithm or choice.algorithm.name == "backtrack")
    counts_from_solution = solution is not None and is_backtrack
    least_step = -_MOST_STEPS_BACK if counts_from_solution else 0
    step_number = None if step is None else number_from(step, "--step", least_step)
    choice, options = choice.with_options(options)
    launch(name, options, choice, Appearance(light, ascii_only), solution_number, step_number)
