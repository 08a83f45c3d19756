"""`mazescope watch`: any script, shown on the grid that it works on."""

import sys
from dataclasses import replace
from typing import Annotated

import typer

from mazescope.cli.console import EXIT_BAD_INPUT, EXIT_NO_ROUTE, print_json, remark
from mazescope.cli.launching import Appearance, launch_on_script
from mazescope.cli.options import Ascii, Light
from mazescope.cli.solver_options import PythonPath, TimeLimit


def command(
    script: Annotated[str, typer.Argument(metavar="SCRIPT", help="A Python file that solves a maze.")],
    arguments: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ARGUMENTS]...", help="For the script; put -- before options."),
    ] = None,
    python: PythonPath = None,
    wall: Annotated[str | None, typer.Option(metavar="CHARS", help="The symbols that are walls.")] = None,
    time_limit: TimeLimit = 10,
    step: Annotated[int | None, typer.Option(min=0, metavar="N", help="Open at this step.")] = None,
    light: Light = None,
    ascii_only: Ascii = False,
    json: Annotated[
        bool, typer.Option("--json", help="Run it without the explorer, and print JSON.")
    ] = False,
) -> None:
    """Run a script as python would, and step through it on its own maze."""
    import asyncio

    from mazescope.user_solvers import Outcome, SolverFile, watch
    from mazescope.user_solvers.watching import READS_INPUT

    file = SolverFile.named(script, python=python)
    piped = None
    if sys.stdin and not sys.stdin.isatty() and READS_INPUT.search(file.source()):
        piped = sys.stdin.buffer.read()
    file = replace(file, script_arguments=tuple(arguments or ()), standard_input=piped or None, wall=wall)
    if not json:
        launch_on_script(file, time_limit, Appearance(light, ascii_only), step)
    run = asyncio.run(watch(file, time_limit))
    for line in (*run.notes, *run.output.splitlines(), run.sentence, *run.hints):
        remark(line)
    record = {
        "rows": run.maze.rows,
        "columns": run.maze.columns,
        "reads": run.steps.reads,
        "depth": run.depth,
    }
    verdict = {"outcome": run.outcome, "judgement": run.sentence, "wrong": run.wrong or run.is_mistaken}
    print_json(record | verdict | {"hints": run.hints})
    if run.outcome is not Outcome.FINISHED:
        raise typer.Exit(EXIT_NO_ROUTE if run.wrong else EXIT_BAD_INPUT)
