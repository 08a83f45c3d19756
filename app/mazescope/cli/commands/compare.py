"""`mazescope compare`: every algorithm on one maze."""

import typer

from mazescope.attempts import Attempt, attempt
from mazescope.cli.attempts import record_of
from mazescope.cli.console import NO_ROUTE, print_json
from mazescope.cli.options import Json, MazeName, reads_maze
from mazescope.cli.reading import read
from mazescope.formats import ReadOptions
from mazescope.maze.formatting import amount, grouped
from mazescope.solvers import ALGORITHMS

_ROW = "{:<13} {:>9} {:>11} {:>11} {:>14}"


@reads_maze
def command(name: MazeName, options: ReadOptions, json: Json = False) -> None:
    """Run every algorithm to its first route, and show what each found and what it took."""
    maze, found = read(name, options).maze, False
    if not json:
        print(_ROW.format("algorithm", "moves", "cost", "expanded", "peak frontier"))
    for algorithm in ALGORITHMS.values():
        result = attempt(maze, algorithm)
        found |= result.route is not None
        if json:
            print_json(record_of(result, with_path=False))
        else:
            print(_row(result), flush=True)
    if not found:
        raise typer.Exit(NO_ROUTE)


def _row(result: Attempt) -> str:
    route, more = result.route, "+" * result.cut_short
    found = (
        (grouped(route.moves), amount(route.cost))
        if route
        else ("gave up" if result.gave_up else "no route", "-")
    )
    return _ROW.format(
        result.algorithm, *found, grouped(result.expanded) + more, grouped(result.peak_frontier) + more
    )
