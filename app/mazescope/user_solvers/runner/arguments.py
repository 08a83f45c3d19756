"""The values that `{maze}`, `{start}` and the other placeholders in a call stand for."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mazescope.user_solvers.runner.environment import Stub
from mazescope.user_solvers.runner.messages import Puzzle, Style

PLACEHOLDER = re.compile(r"\{(maze|grid|costs|text|file|start|end|rows|columns|window)\}")
Cell = tuple[int, int]


def symbol_rows(puzzle: Puzzle, style: Style) -> list[list[Any]]:
    """The maze in the style's symbols. Where the floor is 1, a dearer cell holds its cost."""
    symbols = [style.wall if wall else style.floor for wall in puzzle.walls]
    if puzzle.costs and style.floor in (1, "1"):
        for cell, cost in enumerate(puzzle.costs):
            if cost > 1:
                symbols[cell] = str(min(cost, 9)) if style.floor == "1" else cost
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


CONTAINERS: dict[str, Callable[[Puzzle, Style], Any]] = {
    "lists": symbol_rows,
    "strings": _strings,
    "a NumPy array": _array,
    "one string": _separated(""),
    "a text file": _separated(""),
    "a text file with spaces": _separated(" "),
    "a text file with commas": _separated(","),
    "a dictionary of cells": _by_cell,
    "a dictionary of neighbours": _graph(list),
    "a dictionary of neighbours and costs": _weighted_graph,
    "a dictionary of (neighbour, cost) pairs": _graph(lambda costs: list(costs.items())),
    "a set of walls": _wall_cells,
}


def value_of(placeholder: str, puzzle: Puzzle, style: Style, folder: Path) -> Any:
    if placeholder == "maze":
        maze = CONTAINERS[style.container](puzzle, style)
        return _saved(maze, folder) if "file" in style.container else maze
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
