"""JSON with no plain list of rows: cells as objects, a flat list, one string, or a list of walls."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeGuard

from mazescope.formats.draft import Declarations, Draft, ReadContext, check_cells
from mazescope.formats.extras import extra_keys, extra_lines
from mazescope.formats.matrix.cells import CellCodes, draft_of_cells
from mazescope.formats.matrix.lists import MAZE_NAME, OTHER_NAME
from mazescope.formats.matrix.objects import draft_of_objects, rows_of_objects
from mazescope.formats.matrix.wall_list import (
    WALL_LIST_NAME,
    Entries,
    draft_of_wall_list,
    is_part_of_wall_list,
    is_wall_list,
    stated_size,
)
from mazescope.formats.names import WALL_LISTS
from mazescope.formats.text.declarations import declared_in, end_named
from mazescope.formats.text.page import TextPage
from mazescope.maze import MazeError

# A longer file of plain rows is not parsed, since finding its brackets needs a fraction of the memory.
_MOST_PLAIN = 1 << 21
_OPENING = re.compile(r"(?:[^\n\[{=,]{0,200}+\n){0,5}\s*+(?=[\[{])")
_SPARE_COMMA = re.compile(r",(?=\s*+[\]}])")
_NO_MAZE = (
    "this JSON holds no maze in a form that is read: give rows of cells, as in [[0, 1], [0, 0]], "
    'or "rows", "columns" and a list of the cells that are "walls"'
)


def draft_of_document(text: str, context: ReadContext) -> Draft | TextPage | None:
    """A draft, or a page for rows in one string. None if it is no JSON, or has a plain list of rows."""
    entries, around = _parsed(text)
    is_list_asked = context.dialect.format.value in WALL_LISTS
    if not entries or (any(_has_plain_rows(*entry) for entry in entries) and not is_list_asked):
        return None
    context.extras += extra_lines(around, "beside")
    grids = {name: rows for name, value in entries if (rows := _rows_in(name, value, entries))}
    if is_wall_list(entries) and (is_list_asked or not grids):
        context.extras += _extra_keys([entry for entry in entries if not is_part_of_wall_list(entry[0])])
        return draft_of_wall_list(entries, context.dialect)
    names = list(filter(MAZE_NAME.search, grids)) or list(grids)
    if len(names) != 1:
        if text.lstrip().startswith("{"):
            raise MazeError(_NO_MAZE)
        return None
    others = [entry for entry in entries if entry[0] != names[0]]
    context.extras += _extra_keys(others)
    return _read_rows(grids[names[0]], _declared(others), context)


def _parsed(text: str) -> tuple[Entries, str]:
    """The values of a JSON document, and the title, comment or code fence round it."""
    opening = _OPENING.match(text)
    is_plain = (
        len(text) > _MOST_PLAIN
        and text.count("{") < 100
        and not re.search(f'"{WALL_LIST_NAME.pattern}"', text)
    )
    if not opening or is_plain:
        return [], ""
    try:
        text = _SPARE_COMMA.sub("", text)
        document, end = json.JSONDecoder().raw_decode(text, opening.end())
        entries = list(_flattened("", document))
    except (ValueError, RecursionError):
        return [], ""
    return ([], "") if re.search(r"[\d\[\]{}#]", text[end:]) else (entries, f"{opening[0]}\n{text[end:]}")


def _flattened(name: str, value: object) -> Iterator[tuple[str, Any]]:
    """Each value with its key, but for the objects that only hold others."""
    if isinstance(value, dict) and not end_named(name):
        for key, inner in value.items():
            yield from _flattened(key, inner)
    elif _is_list_of(value, dict) and len(value) == 1 and not WALL_LIST_NAME.fullmatch(name):
        yield from _flattened(name, value[0])
    else:
        yield name, value


def _is_list_of(value: Any, *kinds: type) -> TypeGuard[list[Any]]:
    return isinstance(value, list) and bool(value) and set(map(type, value)) <= set(kinds)


def _could_name_maze(name: str) -> bool:
    return bool(MAZE_NAME.search(name) or not (OTHER_NAME.search(name) or end_named(name)))


def _has_plain_rows(name: str, value: Any) -> bool:
    if not (_could_name_maze(name) and _is_list_of(value, list, str)):
        return False
    if len(value[0]) == 2 or isinstance(value[0], str):
        return not WALL_LIST_NAME.fullmatch(name) and bool(
            MAZE_NAME.search(name) or len(value[0]) > 2 or not name
        )
    return not _is_list_of(value[0], list, dict)


def _rows_in(name: str, value: Any, entries: Entries) -> list[Any] | None:
    """The value as rows of cells, if it could be a maze."""
    if not _could_name_maze(name):
        return None
    if isinstance(value, str):
        return value.strip("\n").splitlines() if MAZE_NAME.search(name) and "\n" in value.strip() else None
    if _is_list_of(value, int):
        rows, columns = stated_size(entries)
        fits = columns > 2 and rows * columns == len(value) and len(set(value)) <= 4
        return [value[first : first + columns] for first in range(0, len(value), columns)] if fits else None
    if _is_list_of(value, dict):
        wrapped = [inner for row in value for inner in row.values()]
        if len(wrapped) > len(value):
            return rows_of_objects(value)
        value = wrapped
    is_rows = _is_list_of(value, str) or (_is_list_of(value, list) and all(value) and len(value[0]) != 2)
    is_rooms = _is_list_of(value, list) and (_is_list_of(value[0], dict) or _are_sides(value[0]))
    return value if is_rooms or (is_rows and not WALL_LIST_NAME.fullmatch(name)) else None


def _are_sides(row: Any) -> bool:
    return _is_list_of(row, list) and len(row[0]) == 4


def _read_rows(rows: list[Any], declared: Declarations, context: ReadContext) -> Draft | TextPage:
    check_cells(len(rows), max(map(len, rows)))
    if isinstance(rows[0], str):
        return TextPage(rows, [1] * len(rows), declared=declared, written=rows)
    context.dialect.format.usual("json")
    if isinstance(rows[0][0], dict | list):
        return draft_of_objects(rows, declared, context)
    codes = CellCodes()
    cells = [codes.row_of(list(map(str, row)), n, None) for n, row in enumerate(context.with_progress(rows))]
    return draft_of_cells(cells, codes, declared, None, context)


def _extra_keys(others: Entries) -> list[str]:
    """A phrase for the entries that are not the maze, or hold more than the cell of an end."""
    return extra_keys(
        name for name, value in others if not end_named(name) or (isinstance(value, dict) and len(value) > 2)
    )


def _declared(others: Entries) -> Declarations:
    return declared_in("\n".join(f'"{name}": {json.dumps(value)[:100_000]}' for name, value in others))
