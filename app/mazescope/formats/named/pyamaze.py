"""pyamaze's CSV: a line for each room, counted from 1, with a 1 for each open side."""

import re

from mazescope.formats.draft import Custom, Draft, ReadContext, check_cells, excerpt
from mazescope.formats.extras import extra_lines
from mazescope.formats.lattice import rooms_of
from mazescope.formats.matrix.cells import CellCodes
from mazescope.formats.strings import rows_of
from mazescope.maze import MazeError
from mazescope.maze.tiles import FLOOR, WALL

_COLUMNS = "CELL", "E", "W", "N", "S"
HEADER = re.compile("^" + "".join(rf"(?=.{{0,99}}\b{name}\b)" for name in _COLUMNS) + r".*+\n", re.I | re.M)

_ROOM = re.compile(r"\( *+([1-9]\d{0,8})[,;] *+([1-9]\d{0,8}) *+\)")
_SIDES = {"0": WALL, "1": FLOOR}
_UNSET = 0


def read_pyamaze(text: str, context: ReadContext) -> Draft:
    header = HEADER.search(text)
    separator = max(",;\t|", key=header[0].count) if header else ","
    names = [name.strip(" \t\n\"'").upper() for name in header[0].split(separator)] if header else []
    if not header or not set(_COLUMNS) <= set(names):
        raise MazeError("expected pyamaze's header: cell,E,W,N,S", None, 1)
    first, lines = text.count("\n", 0, header.end()) + 1, text[header.end() :].rstrip().split("\n")
    rows, columns = _size(lines, first)
    width, codes, places = 2 * columns + 1, CellCodes(), [names.index(side) for side in _COLUMNS[1:]]
    lattice = bytearray(width * (2 * rows + 1))
    for number, line in enumerate(context.with_progress(lines), first):
        if room := _ROOM.search(line):
            fields = line.replace(room[0], "").split(separator) + [""] * len(names)
            sides = [_SIDES.get(codes[fields[place]], _UNSET) for place in places]
            if _UNSET in sides:
                raise MazeError(f"E, W, N and S must each be 0 or 1 in {excerpt(line)}", None, number)
            if not _enter(lattice, (2 * int(room[1]) - 1) * width + 2 * int(room[2]) - 1, width, sides):
                raise MazeError("this room disagrees with an earlier line about a wall", None, number)
    context.extras += extra_lines("\n".join(line for line in lines if not _ROOM.search(line)), "beside")
    if set(names) - {"", *_COLUMNS}:
        context.extras.append("the other columns")
    draft = rooms_of(rows_of(bytes(lattice), width))
    if _UNSET in draft.tiles:
        raise _incomplete(rows, columns, first + len(lines) - 1)
    draft.custom = Custom((rows - 1, columns - 1), ((0, 0),), "as pyamaze does")
    return draft


def _size(lines: list[str], first: int) -> tuple[int, int]:
    rows = columns = 1
    for room in filter(None, map(_ROOM.search, lines)):
        rows, columns = max(rows, int(room[1])), max(columns, int(room[2]))
    check_cells(rows, columns)
    if len(lines) < rows * columns:
        raise _incomplete(rows, columns, first + len(lines) - 1)
    return rows, columns


def _enter(lattice: bytearray, centre: int, width: int, sides: list[int]) -> bool:
    lattice[centre] = FLOOR
    for offset, tile in zip((1, -1, -width, width), sides, strict=True):
        if lattice[centre + offset] not in (_UNSET, tile):
            return False
        lattice[centre + offset] = tile
    return True


def _incomplete(rows: int, columns: int, line: int) -> MazeError:
    return MazeError(f"some of the {rows} x {columns} rooms have no line: is it cut short?", None, line)
