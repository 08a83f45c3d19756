"""Matrices whose cells are objects, such as `{"wall": true}` or `{"top": true, "right": false, ...}`."""

import re
from itertools import chain
from typing import Any

from mazescope.formats.draft import Declarations, Draft, ReadContext
from mazescope.formats.extras import extra_keys
from mazescope.formats.matrix.cells import CellCodes, draft_of_cells
from mazescope.formats.strings import rows_of
from mazescope.formats.thin.bits import rooms_if_bits
from mazescope.maze import MazeError, Position

_FLAGS = {
    "S": re.compile(r"(?:is_?)?(?:start|entrance|entry|source)_?(?:point|node|cell)?"),
    "E": re.compile(r"(?:is_?)?(?:end|goal|exit|finish|target)_?(?:point|node|cell)?"),
    "#": re.compile(r"(?:is_?)?(?:wall|blocked|block|obstacle|solid)"),
    ".": re.compile(r"(?:is_?)?(?:walkable|passable|open|floor|free)"),
}
_POSITION_KEYS = ("row", "col"), ("row", "column"), ("r", "c"), ("y", "x"), ("Y", "X"), ("i", "j")
_KIND_KEYS = "type", "kind", "value", "state", "tile"
_NEIGHBOUR_KEYS = "neighbors", "neighbours", "links", "connections"
_STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)
_SIDE_NAMES = "north|top|up|n", "east|right|e", "south|bottom|down|s", "west|left|w"
_SIDES = [re.compile(rf"(?:has|is)?_?(?:wall)?_?(?:{names})_?(?:wall)?") for names in _SIDE_NAMES]


def position_in(cell: dict[str, Any]) -> Position | None:
    """The row and column that an object gives by name."""
    for row_key, column_key in _POSITION_KEYS:
        row, column = cell.get(row_key), cell.get(column_key)
        if isinstance(row, int | float) and isinstance(column, int | float) and row % 1 == column % 1 == 0:
            return int(row), int(column)
    return None


def rows_of_objects(cells: list[dict[str, Any]]) -> list[list[dict[str, Any]]] | None:
    """A flat list of objects that give their own positions, as rows. None unless they fill a grid."""
    placed = {position: cell for cell in cells if len(cell) > 2 and (position := position_in(cell))}
    rows, columns = sorted({row for row, _ in placed}), sorted({column for _, column in placed})
    if len(placed) < max(len(cells), 4) or len(rows) * len(columns) != len(cells):
        return None
    return [[placed[row, column] for column in columns] for row in rows]


def draft_of_objects(rows: list[list[Any]], declared: Declarations, context: ReadContext) -> Draft:
    columns, cells = len(rows[0]), [cell for row in rows for cell in row]
    if any(len(row) != columns for row in rows):
        raise MazeError("the rows of objects are not all of one length")
    keys = dict.fromkeys(key for cell in cells if isinstance(cell, dict) for key in cell)
    context.extras += extra_keys((key for key in keys if not _is_understood(key)), "the cells'")
    if isinstance(cells[0], list) or _sides(cells[0]) is not None:
        return _draft_of_rooms(cells, columns, declared, context)
    symbols = [_symbol(cell) for cell in context.with_progress(cells)]
    if not any(symbols):
        raise MazeError('the cells have no key that is understood, such as "wall", "type" or "top"')
    codes = CellCodes()
    joined = "".join(
        codes.row_of([symbol or "." for symbol in symbols[first : first + columns]], first // columns, None)
        for first in range(0, len(cells), columns)
    )
    return draft_of_cells(rows_of(joined, columns), codes, declared, None, context)


def _is_understood(key: str) -> bool:
    if key in chain(*_POSITION_KEYS) or key.lower() in (*_KIND_KEYS, *_NEIGHBOUR_KEYS, "walls"):
        return True
    return any(name.fullmatch(key.lower()) for name in (*_FLAGS.values(), *_SIDES))


def _symbol(cell: object) -> str:
    """How a text would write the cell. Empty if none of its keys says."""
    if not isinstance(cell, dict):
        return ""
    values = {key.lower(): value for key, value in cell.items()}
    flags = {
        symbol: value
        for key, value in values.items()
        for symbol, name in _FLAGS.items()
        if name.fullmatch(key)
    }
    if symbol := next((symbol for symbol in _FLAGS if flags.get(symbol)), None):
        return symbol
    if "#" in flags or "." in flags:
        return "." if "#" in flags else "#"
    return next((str(values[key]) for key in _KIND_KEYS if key in values), "")


def _sides(cell: object) -> int | None:
    """A bit for each of north, east, south and west that the cell sets. None if it does not give all four."""
    if isinstance(cell, dict):
        values = {key.lower(): value for key, value in cell.items()}
        if isinstance(inner := values.get("walls"), dict | list):
            return _sides(inner)
        if (position := position_in(cell)) and isinstance(near := _neighbours(values), list):
            joined = [position_in(other) if isinstance(other, dict) else None for other in near]
            beside = [(position[0] + down, position[1] + across) for down, across in _STEPS]
            return _sides([side not in joined for side in beside]) if set(joined) <= set(beside) else None
        cell = [value for side in _SIDES for key, value in values.items() if side.fullmatch(key)]
    if not (isinstance(cell, list) and len(cell) == 4 and all(side in (0, 1) for side in cell)):
        return None
    return sum(1 << bit for bit, side in enumerate(cell) if side)


def _neighbours(values: dict[str, Any]) -> object:
    """The rooms that a room says it is joined to."""
    return next((values[key] for key in _NEIGHBOUR_KEYS if key in values), None)


def _draft_of_rooms(cells: list[Any], columns: int, declared: Declarations, context: ReadContext) -> Draft:
    sides = [_sides(cell) for cell in context.with_progress(cells)]
    bits = bytes(side for side in sides if side is not None)
    draft = (
        rooms_if_bits(bits, columns, context.dialect, is_expected=True) if len(bits) == len(cells) else None
    )
    if not draft:
        raise MazeError("each room needs four sides, and neighbours must agree about the wall between them")
    for cell, symbol in enumerate(map(_symbol, cells)):
        if symbol in ("S", "E"):
            (draft.starts if symbol == "S" else draft.goals).append(divmod(cell, columns))
    draft.declared = declared
    return draft
