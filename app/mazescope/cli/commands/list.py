"""`mazescope list`: stream routes."""

import sys
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Annotated

import typer

from mazescope.cli.console import NO_ROUTE, progress_bar, remark
from mazescope.cli.filters import MORE_BUDGET, filters_routes, has_budget, remark_on
from mazescope.cli.options import Json, MazeName, number_from, reads_maze
from mazescope.cli.reading import read
from mazescope.formats import ReadOptions
from mazescope.maze import Maze, MazeError, Route
from mazescope.maze.formatting import digits, shortened
from mazescope.routes import Budget, Filter, Order, Query
from mazescope.routes.budget import OverBudgetError
from mazescope.routes.errors import no_such_route
from mazescope.routes.solutions import Solutions


@reads_maze
@filters_routes
@has_budget
def command(
    name: MazeName,
    *,
    first: Annotated[str, typer.Option("--from", metavar="N", help="Begin at route N, such as 10^15.")] = "1",
    limit: Annotated[str | None, typer.Option(metavar="K", help="Stop after K routes.")] = None,
    order: Annotated[Order, typer.Option(help="shortest and longest go by cost.")] = Order.DFS,
    seed: Annotated[int, typer.Option(metavar="S", help="Picks the random order.")] = 0,
    filter: Filter,
    limits: Budget,
    options: ReadOptions,
    as_json: Json = False,
) -> None:
    """Print the routes one after another."""
    number = number_from(first, "--from", least=1)
    most = None if limit is None else number_from(limit, "--limit", least=0)
    reading = read(name, options)
    maze, printed = reading.maze, 0
    remark_on(filter, maze)
    if most == 0:
        return
    text_of = _json_writer(maze) if as_json else lambda _, route: str(route)
    try:
        for printed, row in enumerate(_rows(maze, Query(filter, order, seed), limits, number), 1):
            sys.stdout.write(text_of(*row) + "\n")
            sys.stdout.flush()  # the next route may take a while
            if printed == most:
                break
    except OverBudgetError as error:
        raise MazeError(f"{error.cause} ({MORE_BUDGET})", name) from None
    except MazeError as error:
        raise error.in_file(name) from None
    if not printed:
        remark("no route passes the filter" if filter else "no route")
        raise typer.Exit(NO_ROUTE)


def _rows(maze: Maze, query: Query, budget: Budget, number: int) -> Iterator[tuple[int, Route]]:
    """Yield the routes from `number` on. A progress bar is removed before each is printed."""
    solutions = Solutions(maze, query, budget, lambda share: show(share))
    rows, is_empty = solutions.numbered(number - 1), True
    while True:
        with progress_bar("Indexing") as show:
            row = next(rows, None)
            if row is None and is_empty and number > 1 and solutions.count:
                raise no_such_route(f"route {shortened(number, 80)}", solutions.count, query.filter)
        if row is None:
            return
        is_empty = False
        yield row


def _json_writer(maze: Maze) -> Callable[[int, Route], str]:
    """Format routes as `json.dumps` would, but faster, by caching each cell's text."""
    cell_text = lru_cache(1 << 16)(lambda cell: str(list(maze.position(cell))))

    def text_of(number: int, route: Route) -> str:
        path = ", ".join(map(cell_text, route.path))
        figures = f'"number": "{digits(number)}", "moves": {route.moves}, "cost": {route.cost}'
        return f'{{{figures}, "path": [{path}]}}'

    return text_of
