"""pyamaze's CSV: a line for each room, counted from 1, with a 1 for each open side."""

import re

from mazescope.formats.draft import Context, Draft, excerpt
from mazescope.formats.lattice import rooms_of
from mazescope.formats.limits import check_cells
from mazescope.maze import MazeError
from mazescope.maze.tiles import FLOOR, WALL

_NEXT = r"""[ "']*+[,;\t|][ "']*+"""
HEADER = re.compile(rf"\bcell{_NEXT}([EWNS]){_NEXT}([EWNS]){_NEXT}([EWNS]){_NEXT}([EWNS])\b.*+\n", re.I)
_ROOM = re.compile(
    r"""[\s,;"']*+\(\s*+([1-9]\d{0,8})[,;]\s*+([1-9]\d{0,8})\s*+\)"""
    + rf"{_NEXT}([01])(?:[.,]0+(?=[;\t\"]|$)|\.0+)?" * 4
    + r"""[\s,;"']*+"""
)
_STEPS = {"E": (0, 1), "W": (0, -1), "N": (-1, 0), "S": (1, 0)}
_UNSET = 0


def read_pyamaze(text: str, context: Context) -> Draft:
    header = HEADER.search(text)
    if not header or len(set(sides := "".join(header.groups()).upper())) < 4:
        raise MazeError("expected pyamaze's header: cell,E,W,N,S", None, 1)
    first = text.count("\n", 0, header.end()) + 1
    rows, columns = (
        max(map(int, re.findall(side, text)), default=1) for side in (r"\( *(\d{1,9})", r"(\d{1,9}) *\)")
    )
    check_cells(rows, columns)
    lines = text[header.end() :].split("\n")
    if len(lines) < rows * columns:
        raise _incomplete(rows, columns, first + len(lines) - 1)
    width = 2 * columns + 1
    lattice = bytearray(width * (2 * rows + 1))
    offsets = [_STEPS[side][0] * width + _STEPS[side][1] for side in sides]
    for number, line in enumerate(context.paced(lines), first):
        if room := _ROOM.fullmatch(line):
            centre = (2 * int(room[1]) - 1) * width + 2 * int(room[2]) - 1
            if centre >= len(lattice) - width or not _enter(lattice, centre, offsets, room.groups()[2:]):
                raise MazeError("this room disagrees with an earlier line about a wall", None, number)
        elif line.strip(' \t,;"') and (lattice.count(FLOOR) < rows * columns or "(" in line):
            cause = f'{excerpt(line)} is not a room such as "(1, 1)",0,1,0,1'
            raise MazeError(cause, None, number, 1)
    draft = rooms_of([bytes(lattice[start : start + width]) for start in range(0, len(lattice), width)])
    if _UNSET in draft.tiles:
        raise _incomplete(rows, columns, first + len(lines) - 1)
    return draft


def _enter(lattice: bytearray, centre: int, offsets: list[int], sides: tuple[str, ...]) -> bool:
    lattice[centre] = FLOOR
    for offset, side in zip(offsets, sides, strict=True):
        tile = FLOOR if side == "1" else WALL
        if lattice[centre + offset] not in (_UNSET, tile):
            return False
        lattice[centre + offset] = tile
    return True


def _incomplete(rows: int, columns: int, line: int) -> MazeError:
    return MazeError(f"some of the {rows} x {columns} rooms have no line: is it cut short?", None, line)
