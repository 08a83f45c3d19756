"""Matrices whose cells are objects, such as `{"wall": true}` or `{"top": true, "right": false, ...}`."""

import re
from functools import lru_cache
from itertools import chain
from typing import Any

from mazescope.formats.draft import Declarations, Draft, ReadContext
from mazescope.formats.extras import extra_keys
from mazescope.formats.matrix.cells import CellCodes, draft_of_cells
from mazescope.formats.strings import positions_of
from mazescope.formats.symbols.alphabet import spelt
from mazescope.formats.thin.bits import rooms_if_bits
from mazescope.maze import MazeError, Position

Cell = dict[str, Any]
"""An object's values, each under the meaning of its key."""

_SIDE = "(?:has|is)?_?(?:wall)?_?(?:{})_?(?:wall)?"
_MEANINGS = {
    "start": "(?:is_?)?(?:start|entrance|entry|source)_?(?:point|node|cell)?",
    "goal": "(?:is_?)?(?:end|goal|exit|finish|target)_?(?:point|node|cell)?",
    "wall": "(?:is_?)?(?:wall|blocked|block|obstacle|solid)",
    "floor": "(?:is_?)?(?:walkable|passable|open|floor|free)",
    "kind": "type|kind|value|state|tile",
    "row": "row|r|y|i",
    "column": "col|column|c|x|j",
    "walls": "walls",
    "neighbours": "neighbou?rs|links|connections",
    "north": _SIDE.format("north|top|up|n"),
    "east": _SIDE.format("east|right|e"),
    "south": _SIDE.format("south|bottom|down|s"),
    "west": _SIDE.format("west|left|w"),
}
"""The keys that are understood."""
_STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


@lru_cache(256)
def _meaning(key: str) -> str | None:
    return next((name for name, pattern in _MEANINGS.items() if re.fullmatch(pattern, key, re.I)), None)


def _understood(value: object) -> Cell:
    """A list is taken for the four walls."""
    if not isinstance(value, dict):
        return {"walls": value}
    return {meaning: inner for key, inner in value.items() if (meaning := _meaning(key))}


def position_in(value: object) -> Position | None:
    """The row and column that an object gives by name."""
    place = [str(_understood(value).get(axis)) for axis in ("row", "column")]
    if not all(re.fullmatch(r"-?[0-9]{1,9}(?:\.0)?", number) for number in place):
        return None
    return int(float(place[0])), int(float(place[1]))


def rows_of_objects(cells: list[Cell]) -> list[list[Cell]] | None:
    """A flat list of objects that give their own positions, as rows. None unless they fill a grid."""
    placed = {position: cell for cell in cells if len(cell) > 2 and (position := position_in(cell))}
    rows, columns = sorted({row for row, _ in placed}), sorted({column for _, column in placed})
    if not len(placed) == len(cells) == len(rows) * len(columns) >= 4:
        return None
    return [[placed[row, column] for column in columns] for row in rows]


def draft_of_objects(rows: list[list[Any]], declared: Declarations, context: ReadContext) -> Draft:
    if len(set(map(len, rows))) > 1:
        raise MazeError("the rows of objects are not all of one length")
    keys = chain(*(value for value in chain(*rows) if isinstance(value, dict)))
    context.extras += extra_keys((key for key in keys if not _meaning(key)), "the cells'")
    cells = [list(map(_understood, row)) for row in context.with_progress(rows)]
    if isinstance(rows[0][0], list) or _sides(cells[0][0]) is not None:
        return _draft_of_rooms(list(chain(*cells)), len(rows[0]), declared, context)
    if not any(map(_symbol, chain(*cells))):
        raise MazeError('the cells have no key that is understood, such as "wall", "type" or "top"')
    codes = CellCodes()
    symbols = [codes.row_of([_symbol(cell) or "." for cell in row], n, None) for n, row in enumerate(cells)]
    return draft_of_cells(symbols, codes, declared, None, context)


def _symbol(cell: Cell) -> str:
    """How a text would write the cell. Empty if none of its keys says."""
    for meaning, if_set, if_clear in (
        ("start", "S", ""),
        ("goal", "E", ""),
        ("wall", "#", "."),
        ("floor", ".", "#"),
    ):
        if meaning in cell and (symbol := if_set if cell[meaning] else if_clear):
            return symbol
    return str(cell.get("kind", ""))


def _sides(cell: Cell) -> int | None:
    """A bit for each of north, east, south and west that the cell sets. None if it does not give all four."""
    sides, position = cell.get("walls", list(map(cell.get, _STEPS))), position_in(cell)
    if isinstance(sides, dict):
        return _sides(_understood(sides))
    if position and isinstance(cell.get("neighbours"), list) and "walls" not in cell:
        joined = set(map(position_in, cell["neighbours"]))
        beside = [(position[0] + down, position[1] + across) for down, across in _STEPS.values()]
        sides = [side not in joined for side in beside] if joined <= set(beside) else None
    bits = "".join(map(spelt, map(str, sides))) if isinstance(sides, list) else ""
    return int(bits[::-1], 2) if re.fullmatch("[01]{4}", bits) else None


def _draft_of_rooms(cells: list[Cell], columns: int, declared: Declarations, context: ReadContext) -> Draft:
    bits = bytes(side for side in map(_sides, cells) if side is not None)
    draft = rooms_if_bits(bits, columns, context.dialect, True) if len(bits) == len(cells) else None
    if not draft:
        raise MazeError("each room needs four sides, and neighbours must agree about the wall between them")
    marks = "".join(symbol if symbol in ("S", "E") else " " for symbol in map(_symbol, cells))
    draft.starts, draft.goals = positions_of(marks, "S", columns), positions_of(marks, "E", columns)
    draft.declared = declared
    return draft
