"""`mazescope tree`: how the routes branch, with the number down each branch."""

import json
import sys
from collections.abc import Iterable
from itertools import chain
from typing import TYPE_CHECKING, Annotated

import typer

from mazescope.cli.console import EXIT_NO_ROUTE, progress_bar, remark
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
from mazescope.maze.formatting import counted, digits, percentage_of, place, shortened
from mazescope.routes import Budget, Filter
from mazescope.routes.budget import Meter
from mazescope.routes.errors import needs_index
from mazescope.routes.methods import routes_of
from mazescope.routes.tree.moves import moves_text

if TYPE_CHECKING:
    from mazescope.routes.tree.forks import Branch

Outline = Iterable[tuple[int, "Branch"]]
"""Nodes in DFS order, each with its level."""

_INDEX_SHARE = 0.7


@reads_maze
@filters_routes
@has_budget
def command(
    name: MazeName,
    *,
    via: Via = "",
    depth: Annotated[int, typer.Option(min=0, metavar="N", help="Show N levels of branches.")] = 3,
    seed: EstimateSeed = 0,
    filter: Filter,
    limits: Budget,
    options: ReadOptions,
    as_json: Json = False,
) -> None:
    """Show the tree of choices: each fork, and how many routes lie down each branch."""
    from mazescope.routes.tree.choice_tree import ChoiceTree  # loads NumPy, which --help does not need

    maze = read(name, options).maze
    remark_on(filter, maze)
    path = with_via(filter, via, maze).via or (maze.grid.start,)
    try:
        with progress_bar("Counting") as progress, needs_index("a tree that deep"):
            meter = Meter(limits, progress)
            routes = routes_of(maze, filter, meter, seed=seed)
            with meter.at_most(_INDEX_SHARE):
                tree = routes.tree()
            unfiltered = routes_of(maze, Filter(), meter) if filter else routes
            nodes = ChoiceTree(routes, unfiltered, tree).outline(path, depth)
            level, root = next(nodes)
        if routes.too_wide and not root.count.exact:
            why = f"too {routes.too_wide.excess} for the full index, which {routes.too_wide.cause}"
            remark(f"not every branch is counted: this maze is {why}{budget_advice(routes.too_wide)}")
        (_print_as_json if as_json else _print_as_text)(maze, chain([(level, root)], nodes))
    except MazeError as error:
        raise error.in_file(name) from None
    if root.count.is_zero:
        raise typer.Exit(EXIT_NO_ROUTE)


def _print_as_json(maze: Maze, outline: Outline) -> None:
    """Written a node at a time, since `json.dumps` can neither stream nor nest a thousand deep."""
    open_nodes = 0
    for level, node in outline:
        if level < open_nodes:
            sys.stdout.write("]}" * (open_nodes - level) + ", ")
        record = {
            "path": [maze.position(cell) for cell in node.cells],
            **count_fields(node.count, node.estimate),
            "first": None if node.first is None else digits(node.first),
            "fewest": node.fewest,
        }
        if node.count.exact:
            del record["exact"]
        sys.stdout.write(json.dumps(record).removesuffix("}") + ', "branches": [')
        open_nodes = level + 1
    print("]}" * open_nodes)


def _print_as_text(maze: Maze, outline: Outline) -> None:
    above: list[Branch] = []
    for level, node in outline:
        del above[level:]
        parent = above[-1] if above else None
        path = (parent.cells[-1], *node.cells) if parent else node.cells
        end = place(maze.position(path[-1]))
        where = f"{moves_text(maze, path)} to {end}" if len(path) > 1 else f"at {end}"
        print(f"{'  ' * level}{where}: {', '.join(_figures(node, parent))}")
        above.append(node)


def _figures(node: "Branch", parent: "Branch | None") -> list[str]:
    value, is_exact = node.count
    if not value:
        return ["no route" if is_exact else "perhaps a route"]
    if is_exact:
        size = counted(value, "route")
    elif node.estimate:
        size = f"{node.estimate} routes"
    else:
        size = "some routes (not counted)"
    if is_exact and parent and parent.count.exact:
        size += f" ({percentage_of(value, parent.count.value)})"
    is_one = is_exact and value == 1
    figures = [size]
    if node.first is not None:
        figures.append(f"{'' if is_one else 'first '}#{shortened(node.first, 27)}")
    if node.fewest is not None:
        figures.append(f"{'' if is_one else 'fewest '}{counted(node.fewest, 'move')}")
    return figures
