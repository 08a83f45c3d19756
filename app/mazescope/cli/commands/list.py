"""`mazescope list`: stream routes."""

from collections.abc import Iterable, Iterator
from itertools import starmap
from typing import Annotated

import typer

from mazescope.cli.console import EXIT_NO_ROUTE, progress_bar, remark
from mazescope.cli.files import read
from mazescope.cli.filters import Via, budget_advice, filters_routes, remark_on, with_via
from mazescope.cli.options import Json, MazeName, has_budget, number_from, reads_maze
from mazescope.formats import ReadOptions
from mazescope.maze import Maze, MazeError, Route
from mazescope.maze.formatting import digits, grouped, shortened
from mazescope.maze.route import cells_text, drawn_route
from mazescope.routes import Budget, Filter, Order, Query
from mazescope.routes.budget import OverBudgetError
from mazescope.routes.errors import no_such_route
from mazescope.routes.solutions import Solutions

Numbered = tuple[int, Route]
_GAP = "   "


@reads_maze
@filters_routes
@has_budget
def command(
    name: MazeName,
    *,
    first: Annotated[str, typer.Option("--from", metavar="N", help="Begin at route N, such as 1e15.")] = "1",
    limit: Annotated[str | None, typer.Option(metavar="K", help="Stop after K routes.")] = None,
    order: Annotated[
        Order, typer.Option(help="shortest and longest go by cost; varied shares the fewest cells.")
    ] = Order.DFS,
    seed: Annotated[int, typer.Option(metavar="S", help="Picks the random order.")] = 0,
    across: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Draw N routes side by side.")
    ] = None,
    via: Via = "",
    filter: Filter,
    limits: Budget,
    options: ReadOptions,
    as_json: Json = False,
) -> None:
    """Print the routes one after another."""
    number = number_from(first, "--from", least=1)
    most = None if limit is None else number_from(limit, "--limit", least=0)
    if across and as_json:
        raise MazeError("give --across or --json, not both")
    maze, printed = read(name, options).maze, False
    remark_on(filter, maze)
    filter = with_via(filter, via, maze)
    if most == 0:
        return
    rows = _rows(maze, Query(filter, order, seed), limits, number)
    if most is not None:
        rows = (row for _, row in zip(range(most), rows, strict=False))  # `islice` stops at 2^63
    if across:
        texts: Iterable[str] = map(_side_by_side, _batches(rows, across))
    elif as_json:
        texts = starmap(_as_json, rows)
    else:
        texts = (str(route) for _, route in rows)
    try:
        for text in texts:
            print(text, flush=True)  # the next route may take a while
            printed = True
    except OverBudgetError as error:
        raise MazeError(f"{error.cause}{budget_advice(error)}", name) from None
    except MazeError as error:
        raise error.in_file(name) from None
    if not printed:
        remark("no route passes the filter" if filter else "no route")
        raise typer.Exit(EXIT_NO_ROUTE)


def _rows(maze: Maze, query: Query, budget: Budget, number: int) -> Iterator[Numbered]:
    """Yield the routes from `number` on. A progress bar is removed before each is printed."""

    def show_on_present_bar(share: float) -> None:
        show(share)

    solutions = Solutions(maze, query, budget, show_on_present_bar)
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


def _batches(rows: Iterator[Numbered], size: int) -> Iterator[list[Numbered]]:
    """Group the routes. Those found before an error are still yielded."""
    batch: list[Numbered] = []
    try:
        for row in rows:
            batch.append(row)
            if len(batch) == size:
                yield batch
                batch = []
    except MazeError:
        if batch:
            yield batch
        raise
    if batch:
        yield batch


def _side_by_side(batch: list[Numbered]) -> str:
    """Each route's picture under its number and length, aligned by width on the screen."""
    from rich.cells import cell_len, set_cell_size

    blocks = [
        [f"#{grouped(number)}: {route.measure()}", *drawn_route(route).split("\n")] for number, route in batch
    ]
    width = max(cell_len(line) for block in blocks for line in block)
    lines = (_GAP.join(set_cell_size(part, width) for part in parts) for parts in zip(*blocks, strict=True))
    return "".join(line.rstrip(" ") + "\n" for line in lines)


def _as_json(number: int, route: Route) -> str:
    """What `json.dumps` would write, several times faster."""
    figures = f'"number": "{digits(number)}", "moves": {route.moves}, "cost": {route.cost}'
    return f'{{{figures}, "path": [{cells_text(route, "[]", ", ")}]}}'
