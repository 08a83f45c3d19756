"""The filter options that `list`, `count` and `tree` share."""

from dataclasses import replace
from decimal import ROUND_CEILING, ROUND_FLOOR
from typing import Annotated

import typer

from mazescope.cli.console import remark
from mazescope.cli.options import option_group, position_from
from mazescope.maze import Maze, MazeError
from mazescope.maze.formatting import digits
from mazescope.maze.tiles import LETTER
from mazescope.routes import Count, Filter
from mazescope.routes.budget import BeyondAnyBudgetError
from mazescope.routes.query import Estimate, scientific
from mazescope.routes.tree.moves import path_from


def _filter(
    through: Annotated[
        list[str] | None, typer.Option(metavar="R,C", help="Only routes through this cell; repeatable.")
    ] = None,
    avoid: Annotated[
        list[str] | None, typer.Option(metavar="R,C", help="Only routes that miss this cell; repeatable.")
    ] = None,
    collect: Annotated[bool, typer.Option("--collect", help="Only routes through every L.")] = False,
    cover: Annotated[bool, typer.Option("--cover", help="Only routes through every open cell.")] = False,
    min_moves: Annotated[int | None, typer.Option(min=0, metavar="N", help="At least N moves.")] = None,
    max_moves: Annotated[int | None, typer.Option(min=0, metavar="N", help="At most N moves.")] = None,
    cheapest: Annotated[bool, typer.Option("--cheapest", help="Of those, only the least costly.")] = False,
) -> Filter:
    if min_moves is not None and max_moves is not None and min_moves > max_moves:
        raise MazeError(f"--min-moves {min_moves} is more than --max-moves {max_moves}")
    return Filter(
        through=frozenset(position_from(text, "--through") for text in through or ()),
        avoid=frozenset(position_from(text, "--avoid") for text in avoid or ()),
        collect=collect,
        cover=cover,
        min_moves=min_moves,
        max_moves=max_moves,
        cheapest=cheapest,
    )


filters_routes = option_group(_filter, "filter")
"""Gives a command with a `filter: Filter` parameter --through, --avoid and the rest."""

Via = Annotated[
    str,
    typer.Option(
        metavar="MOVES", help="Only routes that begin so, such as R2D3 or (UR).", show_default=False
    ),
]


EstimateSeed = Annotated[int, typer.Option("--seed", metavar="S", help="Picks an estimate's random samples.")]


def with_via(filter: Filter, moves: str, maze: Maze) -> Filter:
    try:
        return replace(filter, via=path_from(maze, moves))
    except MazeError as error:
        raise MazeError(f"--via: {error.cause}") from None


def count_fields(count: Count, estimate: Estimate | None) -> dict[str, object]:
    """A count as JSON fields."""
    fields: dict[str, object] = {"count": digits(count.value), "exact": count.exact}
    if estimate and not count.exact:
        fields["estimate"] = scientific(estimate.value, 3)
        fields["low"] = scientific(estimate.low, 3, ROUND_FLOOR)
        fields["high"] = scientific(estimate.high, 3, ROUND_CEILING)
    return fields


def budget_advice(error: MazeError) -> str:
    """To follow the error's cause."""
    return "" if isinstance(error, BeyondAnyBudgetError) else " (--budget SECONDS and --memory MB allow more)"


def remark_on(filter: Filter, maze: Maze) -> None:
    if filter.collect and LETTER not in maze.tiles:
        remark("the maze has no L, so --collect keeps every route")
