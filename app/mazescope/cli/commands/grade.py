"""`mazescope grade`: try solvers on many mazes, and report on each."""

from contextlib import aclosing
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from mazescope.cli.console import EXIT_NO_ROUTE
from mazescope.cli.files import files_named, read
from mazescope.cli.options import Json, reads_maze
from mazescope.cli.solver_options import CallCode, PythonPath, RunCommands, TaskText, TimeLimit, for_program
from mazescope.formats import ReadOptions
from mazescope.maze import Maze, MazeError, rules_from
from mazescope.maze.tiles import FLOOR


class Expectation(StrEnum):
    ANY = "any"
    SHORTEST = "shortest"


@reads_maze
def command(
    options: ReadOptions,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[SOLVER]...", help="FILE[:FUNCTION], or a folder of them.")
    ] = None,
    run: RunCommands = None,
    task: TaskText = None,
    mazes: Annotated[
        list[str] | None, typer.Option(metavar="PATH", help="Your own maze, or a folder of them; repeatable.")
    ] = None,
    expect: Annotated[
        Expectation, typer.Option(help="With shortest, a longer route fails.")
    ] = Expectation.ANY,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="For grades.csv and the failing mazes.")
    ] = None,
    junit: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write JUnit XML, a case a solver.")
    ] = None,
    call: CallCode = None,
    python: PythonPath = None,
    time_limit: TimeLimit = 10,
    json: Json = False,
) -> None:
    """Try solvers on many awkward mazes, and show the smallest on which each fails."""
    import asyncio

    from mazescope.cli.grade_report import GradeReport
    from mazescope.user_solvers import Program, Solver, SolverFile
    from mazescope.user_solvers.grading.grader import PASS, Exam, grade_all
    from mazescope.user_solvers.tasks import possible_moves, promises_from

    promises = None if task is None else promises_from(task)
    solvers: dict[str, Solver] = {
        **{
            name: SolverFile.named(name, call, python, task=promises)
            for name in files_named(names or [], "*.py")
        },
        **{command: Program(command, options.legend, options.separator, promises) for command in run or ()},
    }
    if not solvers:
        raise MazeError("name a solver or a folder of them, or give --run COMMAND")
    if options.moves not in (None, 4, 8):
        raise MazeError(f"--moves is 4 or 8, not {options.moves}")
    moves = possible_moves(
        None if options.moves is None else options.moves == 8, rules_from(options.rules or "")
    )
    moves[0].on(Maze(1, 1, bytes([FLOOR]), (0, 0), ((0, 0),)))  # refuses rules that need other moves
    own_mazes = [
        read(name, for_program(options) if run else options).maze for name in files_named(mazes or [], "*")
    ]
    exam = Exam(moves if task is None else moves[:1], own_mazes, expect is Expectation.SHORTEST, time_limit)
    report = GradeReport(out, junit, json)

    async def grade() -> None:
        async with aclosing(grade_all(list(solvers.values()), exam)) as grades:
            for name in solvers:
                report.add(name, await anext(grades))

    asyncio.run(grade())
    report.finish()
    if set(report.verdicts) != {PASS}:
        raise typer.Exit(EXIT_NO_ROUTE)
