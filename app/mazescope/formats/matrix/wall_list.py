"""A maze given as its size and a list of the cells that are walls."""

import re
from typing import Any

from mazescope.formats.dialect import Dialect
from mazescope.formats.draft import Draft, check_cells
from mazescope.formats.matrix.objects import position_in
from mazescope.formats.text.declarations import end_named
from mazescope.maze import MazeError, Position
from mazescope.maze.tiles import FLOOR, WALL

Entries = list[tuple[str, Any]]
"""The values of a document, each with its key."""

WALL_LIST_NAME = re.compile(
    r"(?:walls?|obstacles?|blocked|blocks|barriers|paredes|muro?s)(?:_?(?:cells|list|positions|coords))?",
    re.I,
)
_ROWS = re.compile(r"(?:n|num|grid|maze)?_?(?:rows|height)|h|filas|linhas|lignes|alto|altura|hauteur", re.I)
_COLUMNS = re.compile(
    r"(?:n|num|grid|maze)?_?(?:cols|columns|width)|w|colum?nas|colonnes|ancho|largura|largeur", re.I
)
_SIZE = re.compile(r"(?:grid|maze)?_?(?:size|shape|dim|dimensions?)|n", re.I)
_NUMBERS = int, float, str
_AXES = {"walls-rc": "row,column", "walls-xy": "x,y"}


def _value(entries: Entries, name: re.Pattern[str], *kinds: type) -> Any:
    return next((value for key, value in entries if name.fullmatch(key) and type(value) in kinds), None)


def stated_size(entries: Entries) -> Position:
    """The rows and columns that the entries give by those names, or 0 for each that they lack."""
    return _value(entries, _ROWS, int) or 0, _value(entries, _COLUMNS, int) or 0


def is_wall_list(entries: Entries) -> bool:
    walls = _value(entries, WALL_LIST_NAME, list)
    return walls is not None and (bool(walls) or _value(entries, _ROWS, int) is not None)


def is_part_of_wall_list(name: str) -> bool:
    return any(pattern.fullmatch(name) for pattern in (WALL_LIST_NAME, _ROWS, _COLUMNS, _SIZE))


def draft_of_wall_list(entries: Entries, dialect: Dialect) -> Draft:
    """Try each way of writing a cell. One must fit the size, and any that fit must give the same maze."""
    formats = [dialect.format.value] if dialect.format.value in _AXES else list(_AXES)
    drafts = {}
    for format in formats:
        for first in 0, 1:
            if dialect.coordinates.value not in (None, f"{_AXES[str(format)]} from {first}"):
                continue
            if draft := _read(entries, swapped=format == "walls-xy", first=first):
                drafts[format] = draft, first
                break
    if not drafts:
        raise MazeError(
            "the walls and the ends do not fit the size, as row,column or as x,y, from 0 or from 1"
        )
    format, (draft, first) = next(iter(drafts.items()))
    dialect.format.usual(format)
    dialect.coordinates.infer(f"{_AXES[str(format)]} from {first}", "since that fits the size")
    # On a square, one reading is the mirror image of the other.
    other = drafts.get("walls-xy", (draft, first))[0]
    if draft.rows != draft.columns and other.rows == draft.rows and other != draft:
        dialect.format.doubt(
            format, "the cells could be row,column (--format walls-rc) or x,y (--format walls-xy)"
        )
        dialect.format.choices = tuple(_AXES)
    return draft


def _read(entries: Entries, swapped: bool, first: int) -> Draft | None:
    """The maze, or None if a cell falls outside it or an end on a wall."""

    def cell(value: object) -> Position:
        position = position_in(value) if isinstance(value, dict) else _pair(value, swapped)
        if position is None:
            raise MazeError(
                f"expected a cell such as [2, 3], not {str(value)[:40]}: only whole cells are read as walls"
            )
        return position[0] - first, position[1] - first

    rows, columns = _size(entries, swapped)
    draft, tiles = Draft(rows, columns), bytearray([FLOOR]) * (rows * columns)
    walls = [cell(wall) for wall in _value(entries, WALL_LIST_NAME, list)]
    for name, value in entries:
        if (end := end_named(name)) and value:
            are_several = isinstance(value, list) and isinstance(value[0], list | dict)
            (draft.starts if end == "start" else draft.goals).extend(
                map(cell, value if are_several else [value])
            )
    ends = draft.starts + draft.goals
    if not all(0 <= row < rows and 0 <= column < columns for row, column in walls + ends) or set(ends) & set(
        walls
    ):
        return None
    for row, column in walls:
        tiles[row * columns + column] = WALL
    draft.tiles = bytes(tiles)
    return draft


def _pair(value: object, swapped: bool) -> Position | None:
    """Two whole numbers, from a list or a text such as `2,3`."""
    numbers = re.split(r"[\s,;x]+", value.strip("()[] ")) if isinstance(value, str) else value
    if not isinstance(numbers, list) or len(numbers) != 2:
        return None
    if not all(re.fullmatch(r"-?[0-9]{1,9}(?:\.0*)?", str(number)) for number in numbers):
        return None
    first, second = (int(float(number)) for number in numbers)
    return (second, first) if swapped else (first, second)


def _size(entries: Entries, swapped: bool) -> Position:
    size = _value(entries, _SIZE, *_NUMBERS, list)
    rows, columns = _pair(size, swapped) or (size, size)
    sides = [_value(entries, _ROWS, *_NUMBERS) or rows, _value(entries, _COLUMNS, *_NUMBERS) or columns]
    rows, columns = _pair(sides, swapped=False) or (0, 0)
    if min(rows, columns) < 1:
        raise MazeError('a list of walls needs the size of the maze: give whole "rows" and "columns"')
    check_cells(rows, columns)
    return rows, columns
