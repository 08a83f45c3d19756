"""The values that `{maze}`, `{start}` and the other placeholders in a call stand for."""

from __future__ import annotations

import re
from collections.abc import Callable
from enum import Enum
from pathlib import Path
from typing import Any

from mazescope.user_solvers.runner.environment import Stub
from mazescope.user_solvers.runner.messages import FILES, Container, Puzzle, Style


class Given(Enum):
    MAZE = "maze"
    GRID = "grid"
    COSTS = "costs"
    TEXT = "text"
    FILE = "file"
    START = "start"
    END = "end"
    ROWS = "rows"
    COLUMNS = "columns"
    WINDOW = "window"


PLACEHOLDER = re.compile(rf"\{{({'|'.join(given.value for given in Given)})\}}")
Cell = tuple[int, int]


def symbol_rows(puzzle: Puzzle, style: Style) -> list[list[Any]]:
    """The maze in the style's symbols. Where the floor is 1, a dearer cell holds its cost."""
    symbols = [style.wall if wall else style.floor for wall in puzzle.walls]
    if puzzle.costs and style.floor in (1, "1"):
        for cell, cost in enumerate(puzzle.costs):
            if cost > 1:
                symbols[cell] = str(min(cost, 9)) if style.floor == "1" else cost
    for cell, letter in enumerate(puzzle.letters or b""):
        if letter:
            symbols[cell] = chr(letter)
    for (row, column), mark in ((puzzle.start, style.start), (puzzle.end, style.goal)):
        if mark is not None:
            symbols[row * puzzle.columns + column] = mark
    return [symbols[first : first + puzzle.columns] for first in range(0, len(symbols), puzzle.columns)]


def _strings(puzzle: Puzzle, style: Style) -> list[str]:
    return ["".join(map(str, row)) for row in symbol_rows(puzzle, style)]


def _array(puzzle: Puzzle, style: Style) -> Any:
    import numpy

    return numpy.array(symbol_rows(puzzle, style))


def _by_cell(puzzle: Puzzle, style: Style) -> dict[Cell, Any]:
    rows = symbol_rows(puzzle, style)
    return {
        (row, column): rows[row][column] for row in range(puzzle.rows) for column in range(puzzle.columns)
    }


def _weighted_graph(puzzle: Puzzle, _: Style) -> dict[Cell, dict[Cell, int]]:
    costs = _by_cell(puzzle, Style(0, 1))
    graph = {}
    for (row, column), cost in costs.items():
        if cost:
            around = (row - 1, column), (row + 1, column), (row, column + 1), (row, column - 1)
            graph[row, column] = {near: costs[near] for near in around if costs.get(near)}
    return graph


def _graph(neighbours: Callable[[dict[Cell, int]], object]) -> Callable[[Puzzle, Style], object]:
    return lambda puzzle, style: {cell: neighbours(to) for cell, to in _weighted_graph(puzzle, style).items()}


def _wall_cells(puzzle: Puzzle, _: Style) -> set[Cell]:
    return {divmod(cell, puzzle.columns) for cell, wall in enumerate(puzzle.walls) if wall}


def _separated(separator: str) -> Callable[[Puzzle, Style], str]:
    return lambda puzzle, style: "\n".join(
        separator.join(map(str, row)) for row in symbol_rows(puzzle, style)
    )


CONTAINERS: dict[Container, Callable[[Puzzle, Style], Any]] = {
    Container.LISTS: symbol_rows,
    Container.STRINGS: _strings,
    Container.ARRAY: _array,
    Container.ONE_STRING: _separated(""),
    Container.FILE: _separated(""),
    Container.SPACED_FILE: _separated(" "),
    Container.COMMA_FILE: _separated(","),
    Container.BY_CELL: _by_cell,
    Container.NEIGHBOURS: _graph(list),
    Container.NEIGHBOUR_COSTS: _weighted_graph,
    Container.NEIGHBOUR_PAIRS: _graph(lambda costs: list(costs.items())),
    Container.WALL_SET: _wall_cells,
}


def value_of(placeholder: str, puzzle: Puzzle, style: Style, folder: Path) -> Any:
    if placeholder == "maze":
        maze = CONTAINERS[style.container](puzzle, style)
        return _saved(maze, folder) if style.container in FILES else maze
    if placeholder == "grid":
        return symbol_rows(puzzle, Style())
    if placeholder == "costs":
        return symbol_rows(puzzle, Style(0, 1))
    if placeholder == "file":
        return puzzle.file or _saved(puzzle.text, folder)
    if placeholder == "window":
        return Stub()
    return getattr(puzzle, placeholder)


def _saved(text: str, folder: Path) -> str:
    path = folder / "maze.txt"
    path.write_bytes(f"{text}\n".encode())
    return str(path)
