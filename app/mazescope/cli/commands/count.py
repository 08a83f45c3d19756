"""`mazescope count`: how many routes there are, how long they are and where they go."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import ceil, gcd
from typing import Annotated, NamedTuple

import typer

from mazescope.cli.console import EXIT_NO_ROUTE, print_json, progress_bar, remark
from mazescope.cli.files import read
from mazescope.cli.filters import (
    EstimateSeed,
    Via,
    budget_advice,
    count_fields,
    filters_routes,
    remark_on,
    with_via,
)
from mazescope.cli.options import Json, MazeName, has_budget, reads_maze
from mazescope.formats import ReadOptions
from mazescope.maze import Maze, MazeError
from mazescope.maze.formatting import digits, grouped, shortened
from mazescope.maze.text import drawn
from mazescope.maze.tiles import WALL
from mazescope.routes import Budget, Count, Filter
from mazescope.routes.budget import Meter, OverBudgetError
from mazescope.routes.errors import needs_index
from mazescope.routes.methods import routes_of
from mazescope.routes.query import Estimate
from mazescope.routes.route_set import RouteSet

_MOST_BARS, _BAR_WIDTH = 40, 36
_HEAT_LEGEND = "* every route   9 to 0 tenths of the routes, rounded down   blank none"


class _Findings(NamedTuple):
    routes: Count
    lengths: dict[int, int] | None = None
    heat: list[float] | None = None
    failure: OverBudgetError | None = None
    estimate: Estimate | None = None
    why_no_estimate: str | None = None


@reads_maze
@filters_routes
@has_budget
def command(
    name: MazeName,
    *,
    lengths: Annotated[bool, typer.Option("--lengths", help="Count by number of moves too.")] = False,
    heat: Annotated[bool, typer.Option("--heat", help="Show each cell's share of the routes.")] = False,
    via: Via = "",
    seed: EstimateSeed = 0,
    filter: Filter,
    limits: Budget,
    options: ReadOptions,
    as_json: Json = False,
) -> None:
    """Count the routes: exactly, or with an estimate and a lower bound when the maze is too wide."""
    maze = read(name, options).maze
    remark_on(filter, maze)
    filter = with_via(filter, via, maze)
    try:
        with progress_bar("Counting") as progress:
            found = _findings(routes_of(maze, filter, Meter(limits, progress), seed=seed), lengths, heat)
    except MazeError as error:
        raise error.in_file(name) from None
    print_findings = _print_as_json if as_json else _print_as_text
    print_findings(maze, found)
    if found.failure and found.routes.exact:
        raise MazeError(f"{found.failure.cause}{budget_advice(found.failure)}", name)
    if found.failure:
        remark(f"{found.failure.cause}{budget_advice(found.failure)}")
    if found.why_no_estimate:
        remark(f"there is no estimate, since {found.why_no_estimate}")
    if found.routes.is_zero:
        raise typer.Exit(EXIT_NO_ROUTE)


def _findings(routes: RouteSet, lengths: bool, heat: bool) -> _Findings:
    """Work out as much as one budget allows."""
    options = [name for name, wanted in (("--lengths", lengths), ("--heat", heat)) if wanted]
    found = _Findings(routes.count())
    if not found.routes.exact:
        with routes.meter.reporting_time():
            list(routes.estimates())
        found = found._replace(estimate=routes.estimate, why_no_estimate=_why_no_estimate(routes))
    try:
        with needs_index(" or ".join(["an exact count", *options])):
            routes.exact_count()
        with needs_index("--lengths"):
            found = found._replace(lengths=routes.lengths() if lengths else None)
        with needs_index("--heat"):
            return found._replace(heat=routes.index().heat().tolist() if heat else None)
    except OverBudgetError as error:
        return found._replace(failure=error)


def _why_no_estimate(routes: RouteSet) -> str | None:
    if routes.estimate:
        return None
    if routes.maze.rules.changing_the_routes:
        return f"sampling cannot follow {' or '.join(routes.maze.rules.changing_the_routes)}"
    if routes.filter.limits_moves or routes.filter.cheapest:
        return "sampling cannot follow a limit on moves or cost"
    if not routes.can_estimate:
        return "sampling is out of reach too"
    if not routes.estimator.has_begun:
        return "the budget allowed too few samples"
    return "the samples disagree too much to be trusted"


def _print_as_json(maze: Maze, found: _Findings) -> None:
    record = count_fields(found.routes, found.estimate)
    if found.lengths is not None:
        record["lengths"] = {moves: digits(count) for moves, count in found.lengths.items()}
    if found.heat is not None:
        record["heat"] = [
            found.heat[at : at + maze.columns] for at in range(0, len(found.heat), maze.columns)
        ]
    print_json(record)


def _print_as_text(maze: Maze, found: _Findings) -> None:
    value, exact = found.routes
    if found.estimate:
        print(f"{found.estimate} routes, estimated with a 95% interval")
    print(f"{'' if exact else 'at least '}{grouped(value)} {'route' if value == 1 else 'routes'}")
    if found.lengths:
        print("", *_histogram(found.lengths), sep="\n")
    if found.heat and value:
        print("", _heat_map(maze, found.heat), _HEAT_LEGEND, sep="\n")


def _histogram(lengths: dict[int, int]) -> list[str]:
    bars = _binned(lengths)
    tallest = max(count for _, count in bars)
    rows = [("moves", "routes", "")]
    for span, count in bars:
        rows.append((span, shortened(count, 19), "#" * ceil(Fraction(count * _BAR_WIDTH, tallest))))
    left, right = (max(len(row[column]) for row in rows) for column in (0, 1))
    return [f"{span:>{left}}  {count:>{right}}  {bar}".rstrip() for span, count, bar in rows]


def _binned(lengths: dict[int, int]) -> list[tuple[str, int]]:
    """A bar for each length, or for each of some equal spans when there are too many."""
    if len(lengths) <= _MOST_BARS:
        return [(str(moves), count) for moves, count in lengths.items()]
    fewest, most = min(lengths), max(lengths)
    stride = gcd(*(moves - fewest for moves in lengths))
    span = ((most - fewest) // stride // _MOST_BARS + 1) * stride
    totals = Counter[int]()
    for moves, count in lengths.items():
        totals[moves - (moves - fewest) % span] += count
    return [(f"{low}-{min(low + span - stride, most)}", totals[low]) for low in range(fewest, most + 1, span)]


def _heat_map(maze: Maze, heat: list[float]) -> str:
    def mark(share: float) -> str:
        return {0.0: " ", 1.0: "*"}.get(share, str(min(int(share * 10), 9)))

    marks = {cell: mark(share) for cell, share in enumerate(heat) if share or maze.tiles[cell] != WALL}
    # The file's own symbols could be mistaken for these marks.
    return drawn(replace(maze, symbols=None), marks)
