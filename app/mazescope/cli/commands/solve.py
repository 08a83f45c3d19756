"""`mazescope solve`: one route, by a built-in algorithm or the user's own."""

from typing import Annotated

import typer

from mazescope.attempts import Attempt, attempt
from mazescope.cli.animation import animate
from mazescope.cli.console import NO_ROUTE, print_json, remark
from mazescope.cli.options import AlgorithmName, Json, MazeName, OwnSolver, TimeLimit, reads_maze
from mazescope.cli.reading import read
from mazescope.formats import ReadOptions
from mazescope.maze import Maze, MazeError
from mazescope.maze.formatting import amount
from mazescope.solvers import algorithm_named


@reads_maze
def command(
    name: MazeName,
    options: ReadOptions,
    algorithm: AlgorithmName = None,
    animated: Annotated[bool, typer.Option("--animate", help="Walk the route on the terminal.")] = False,
    delay: Annotated[
        float | None, typer.Option(min=0, max=60, metavar="SECONDS", help="Between moves of --animate.")
    ] = None,
    solver: OwnSolver = None,
    time_limit: TimeLimit = 10,
    json: Json = False,
) -> None:
    """Find one route, by bfs unless told otherwise."""
    if solver and algorithm:
        raise MazeError("give --algorithm or --solver, not both")
    chosen = algorithm_named(algorithm or "bfs")
    reading = read(name, options)
    extra: dict[str, object] = {}
    if solver:
        result, extra = _own_attempt(solver, reading.maze, time_limit)
    else:
        result = attempt(reading.maze, chosen, measured=json)
        if not result.route:
            remark(f"{chosen.name} gave up; a route may still exist" if result.gave_up else "no route")
    if reading.problem and (published := reading.problem.published_cost) is not None:
        extra["published_cost"] = published
        remark(f"cost {amount(result.route.cost) if result.route else 'none'}, published {amount(published)}")
    if json:
        print_json(result.as_json(with_path=True) | extra)
    elif result.route and animated:
        animate(result.route, delay)
    elif result.route:
        print(result.route)
    if not result.route or extra.get("wrong"):
        raise typer.Exit(NO_ROUTE)


def _own_attempt(solver: str, maze: Maze, seconds: float) -> tuple[Attempt, dict[str, object]]:
    """Run the user's solver. Returns its result, and JSON fields that judge it."""
    import asyncio

    from mazescope.user_solvers import SolverFile, trace

    run = asyncio.run(trace(SolverFile.named(solver), maze, seconds))
    if maze.walls is not None:
        remark("thin walls: the solver was given the block grid, and cells are counted in that")
    for line in (*run.output.splitlines(), run.sentence):
        remark(line)
    gave_up = not run.route and run.wrong
    judgement = {"outcome": run.outcome, "judgement": run.sentence, "wrong": run.wrong}
    return Attempt(solver, run.route, run.expanded, gave_up=gave_up), judgement
