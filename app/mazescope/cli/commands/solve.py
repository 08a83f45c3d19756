"""`mazescope solve`: one route, by a built-in algorithm or the user's own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from mazescope.attempts import Attempt, attempt, cheapest_attempt, nearest_route
from mazescope.cli.animation import animate
from mazescope.cli.console import EXIT_BAD_INPUT, EXIT_NO_ROUTE, print_json, remark
from mazescope.cli.files import read
from mazescope.cli.options import Json, MazeName, has_budget, reads_maze, refuse_nan
from mazescope.cli.solver_options import SolverChoice, chooses_solver
from mazescope.formats import ReadOptions
from mazescope.maze import Maze, MazeError, Route
from mazescope.maze.budget import Budget
from mazescope.maze.formatting import amount, counted, place
from mazescope.solvers import default_algorithm
from mazescope.solvers.algorithm import Algorithm

_IGNORES_COST = "ignores cost; -a dijkstra finds the cheapest"


@reads_maze
@chooses_solver
@has_budget
def command(
    name: MazeName,
    options: ReadOptions,
    choice: SolverChoice,
    limits: Budget,
    nearest: Annotated[
        bool, typer.Option("--nearest", help="With no route, go as near to a goal as can be.")
    ] = False,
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
    if choice.solver and nearest:
        raise MazeError("--nearest is for the built-in algorithms, not --solver")
    choice, options = choice.with_options(options)
    reading = read(name, options)
    extra: dict[str, object] = {}
    if choice.solver:
        result, extra, status = _own_attempt(choice, reading.maze, name)
    else:
        with _advising_on_budget(name):
            result = _built_in_attempt(choice.algorithm, reading.maze, json, limits)
        status = 0 if result.route else EXIT_NO_ROUTE
    route = result.route
    if not (route or choice.solver):
        with _advising_on_budget(name):
            route = _explain_no_route(result, reading.maze, nearest, limits)
        if route:
            extra["nearest"] = {"path": route.cells, "moves": route.moves, "cost": route.cost}
    if reading.problem and (published := reading.problem.published_cost) is not None:
        extra["published_cost"] = published
        remark(f"cost {amount(result.route.cost) if result.route else 'none'}, published {amount(published)}")
    if json:
        print_json(result.as_json(with_path=True) | extra)
    elif route and animated:
        animate(route, delay)
    elif route:
        print(route)
    raise typer.Exit(status)


@contextmanager
def _advising_on_budget(name: str) -> Iterator[None]:
    try:
        yield
    except MazeError as error:
        from mazescope.cli.filters import budget_advice
        from mazescope.routes.budget import OverBudgetError

        advice = budget_advice(error) if isinstance(error, OverBudgetError) else ""
        raise MazeError(f"{error.cause}{advice}", name) from None


def _explain_no_route(result: Attempt, maze: Maze, nearest: bool, budget: Budget) -> Route | None:
    """Returns the way to the nearest cell, if that is wanted."""
    if result.gave_up:
        remark(f"{result.algorithm} gave up; a route may still exist")
        return None
    if not nearest:
        remark(
            "no route (--nearest gives the way to the nearest cell that can be reached)"
            if maze.goals
            else "no route"
        )
        return None
    route = nearest_route(maze, budget)
    remark(f"no route; the nearest cell that can be reached is {place(route.cells[-1])}: {route.measure()}")
    return route


def _built_in_attempt(algorithm: Algorithm | None, maze: Maze, measured: bool, budget: Budget) -> Attempt:
    result = attempt(maze, algorithm, measured, budget) if algorithm else cheapest_attempt(maze, budget)
    if not result.route:
        return result
    if maze.costs or maze.rules.turn:
        measure = f"{counted(result.route.moves, 'move')}, cost {amount(result.route.cost)}"
        is_cheapest = not algorithm or algorithm.least_cost or algorithm == default_algorithm(maze)
        remark(measure if is_cheapest else f"{measure}: {result.algorithm} {_IGNORES_COST}")
    if algorithm and algorithm.label != algorithm.name:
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
