"""`mazescope solve`: one route, by a built-in algorithm or the user's own."""

import os
from typing import Annotated

import typer

from mazescope.attempts import Attempt, attempt
from mazescope.cli.animation import animate
from mazescope.cli.console import EXIT_BAD_INPUT, EXIT_NO_ROUTE, print_json, remark
from mazescope.cli.files import read
from mazescope.cli.options import Json, MazeName, reads_maze, refuse_nan
from mazescope.cli.solver_options import SolverChoice, chooses_solver
from mazescope.formats import ReadOptions
from mazescope.maze import Maze, MazeError
from mazescope.maze.formatting import amount, counted
from mazescope.solvers import default_algorithm
from mazescope.solvers.algorithm import Algorithm

_IGNORES_COST = "ignores cost; -a dijkstra finds the cheapest"


@reads_maze
@chooses_solver
def command(
    name: MazeName,
    options: ReadOptions,
    choice: SolverChoice,
    animated: Annotated[bool, typer.Option("--animate", help="Walk the route on the terminal.")] = False,
    delay: Annotated[
        float | None,
        typer.Option(
            min=0, max=60, callback=refuse_nan, metavar="SECONDS", help="Between moves of --animate."
        ),
    ] = None,
    json: Json = False,
) -> None:
    """Find a cheapest route, or the route of the algorithm or solver that you name."""
    if choice.solver and choice.algorithm:
        raise MazeError("give --algorithm or --solver, not both")
    reading = read(name, options)
    extra: dict[str, object] = {}
    if choice.solver:
        result, extra, status = _own_attempt(choice, reading.maze, name)
    else:
        result = _built_in_attempt(
            choice.algorithm or default_algorithm(reading.maze.grid), reading.maze, json
        )
        status = 0 if result.route else EXIT_NO_ROUTE
    if reading.problem and (published := reading.problem.published_cost) is not None:
        extra["published_cost"] = published
        remark(f"cost {amount(result.route.cost) if result.route else 'none'}, published {amount(published)}")
    if json:
        print_json(result.as_json(with_path=True) | extra)
    elif result.route and animated:
        animate(result.route, delay)
    elif result.route:
        print(result.route)
    raise typer.Exit(status)


def _built_in_attempt(algorithm: Algorithm, maze: Maze, measured: bool) -> Attempt:
    result = attempt(maze, algorithm, measured)
    if not result.route:
        remark(f"{algorithm.name} gave up; a route may still exist" if result.gave_up else "no route")
        return result
    if maze.costs:
        measure = f"{counted(result.route.moves, 'move')}, cost {amount(result.route.cost)}"
        is_cheapest = algorithm.least_cost or (algorithm.name == "bfs" and maze.grid.has_equal_costs)
        remark(measure if is_cheapest else f"{measure}: {algorithm.name} {_IGNORES_COST}")
    if algorithm.label != algorithm.name:
        from mazescope.solvers.estimate_report import estimate_report

        if report := estimate_report(algorithm, result.route, result.expanded):
            remark(report)
    return result


def _own_attempt(choice: SolverChoice, maze: Maze, name: str) -> tuple[Attempt, dict[str, object], int]:
    """Run the user's solver. Returns its result, JSON fields that judge it, and the exit status."""
    import asyncio

    from mazescope.user_solvers import Outcome, trace

    assert choice.solver
    file = os.path.realpath(name) if os.path.isfile(name) else None
    run = asyncio.run(trace(choice.solver, maze, choice.time_limit, record_lines=False, file=file))
    if maze.walls is not None:
        remark("thin walls: the solver was given the block grid, and cells are counted in that")
    for line in (*run.notes, *run.output.splitlines(), run.sentence):
        remark(line)
    fields = {"found": run.found, "outcome": run.outcome, "judgement": run.sentence, "wrong": run.wrong}
    fields.update(reads=run.steps.reads, call=run.call)
    status = 0 if run.found else EXIT_NO_ROUTE
    if run.outcome is Outcome.UNFIT:
        status = EXIT_BAD_INPUT
    return Attempt(str(choice.name), run.route, run.expanded, gave_up=run.wrong), fields, status
