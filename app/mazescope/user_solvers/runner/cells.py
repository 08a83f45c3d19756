"""Say what each cell of a watched script's grid is, also when it is an object."""

from __future__ import annotations

import re
from collections import Counter
from enum import Enum
from itertools import chain
from typing import Any

from mazescope.user_solvers.runner.values import attributes_of, is_numpy

_TELLING_NAME = re.compile("wall|obstacle|block|barrier|reachable|walkable|passable|type|value|state", re.I)
_COORDINATE_NAME = re.compile("_*([xyrcij]|row|col|column)", re.I)
_MOST_KINDS = 12


def is_a_cell(value: Any) -> bool:
    """A list or a plain tuple is more likely a position, or an entry of a queue."""
    return not isinstance(value, (list, tuple)) or len(getattr(value, "_fields", ())) == 1


def _fields(cell: Any) -> dict[str, Any]:
    if isinstance(cell, tuple):
        return dict(zip(getattr(cell, "_fields", ()), cell))
    return cell if isinstance(cell, dict) else attributes_of(cell)


def _is_plain(value: Any) -> bool:
    return value is None or isinstance(value, (int, str, float, Enum)) or is_numpy(value)


def telling_attribute(grid: Any) -> str:
    """Of those that sort its cells into a few kinds, one that is named for that, or else the only one."""
    if not len(grid[0]) or _is_plain(grid[0][0]):
        return ""
    cells, telling = [_fields(cell) for row in grid for cell in row], []
    for name in cells[0]:
        kinds = {symbol_of(cell.get(name)) for cell in cells}
        if 1 < len(kinds) <= _MOST_KINDS and not _COORDINATE_NAME.fullmatch(str(name)):
            telling.append(name)
    named = [name for name in telling if _TELLING_NAME.search(str(name))]
    return next(iter(named or telling), "") if named or len(telling) == 1 else ""


def symbol_of(cell: Any, attribute: str = "") -> Any:
    """A plain value that stands for a cell."""
    if attribute and not _is_plain(cell):
        cell = _fields(cell).get(attribute)
    if cell is None or type(cell) in (int, str, bool, float):
        return cell
    if isinstance(cell, Enum):
        return cell.name
    return symbol_of(cell.item()) if is_numpy(cell) and cell.ndim == 0 else type(cell).__name__


def opaque_class(grid: Any, attribute: str) -> str:
    """The class of its cells, if they are objects of one class that no attribute tells apart."""
    if (
        attribute
        or not len(grid[0])
        or _is_plain(grid[0][0])
        or len({type(cell) for row in grid for cell in row}) > 1
    ):
        return ""
    return type(grid[0][0]).__name__


def are_copies(original: list[list[Any]], rows: list[list[Any]]) -> bool:
    """Whether a common symbol of the original, such as its wall, is in just the same cells of both."""
    if list(map(len, original)) != list(map(len, rows)):
        return False
    pairs = Counter(zip(chain(*original), chain(*rows)))
    changed = {
        symbol for old, new in pairs if old != new or type(old) is not type(new) for symbol in (old, new)
    }
    return len(pairs) > 1 and any(count > 1 and old not in changed for (old, _), count in pairs.items())
