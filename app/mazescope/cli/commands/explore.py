"""`mazescope [MAZE]`: the explorer."""

from typing import Annotated

import typer

from mazescope.cli.launching import launch
from mazescope.cli.options import AlgorithmName, OwnSolver, TimeLimit, reads_maze
from mazescope.formats import ReadOptions


@reads_maze
def command(
    options: ReadOptions,
    name: Annotated[
        str | None,
        typer.Argument(metavar="[MAZE]", help="A file, - for standard input, or a bundled example."),
    ] = None,
    algorithm: AlgorithmName = None,
    solver: OwnSolver = None,
    time_limit: TimeLimit = 10,
    light: Annotated[bool, typer.Option("--light", help="Start in the light theme.")] = False,
) -> None:
    """Open the explorer. This is what `mazescope` does when given no command."""
    launch(name, options, algorithm, solver, time_limit, light)
