"""`mazescope compare`: every algorithm on one maze."""

import typer

from mazescope.attempts import Attempt, attempt
from mazescope.cli.console import EXIT_NO_ROUTE, print_json, remark
from mazescope.cli.files import read
from mazescope.cli.options import Json, MazeName, reads_maze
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
        if reason := algorithm.why_not(maze.rules):
            remark(reason)
            continue
        result = attempt(maze, algorithm)
        found |= result.route is not None
        if json:
            print_json(result.as_json(with_path=False))
        else:
            print(_row(result), flush=True)
    if not found:
        raise typer.Exit(EXIT_NO_ROUTE)


def _row(result: Attempt) -> str:
    moves, cost = "gave up" if result.gave_up else "no route", "-"
    if result.route:
        moves, cost = grouped(result.route.moves), amount(result.route.cost)
    more = "+" if result.cut_short else ""
    expanded, peak = grouped(result.expanded) + more, grouped(result.peak_frontier) + more
    return _ROW.format(result.algorithm, moves, cost, expanded, peak)
