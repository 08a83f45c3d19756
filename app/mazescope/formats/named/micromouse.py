"""Micromouse files: the mms simulator's `X Y N E S W`, and binary .maz. Y counts from the bottom."""

import re
from contextlib import suppress
from math import isqrt

from mazescope.formats.dialect import Dialect
from mazescope.formats.draft import Draft, ReadContext, check_cells, excerpt
from mazescope.formats.extras import extra_lines
from mazescope.formats.judging.ends import micromouse_ends
from mazescope.formats.thin.bits import USUAL_SIDES, read_bits
from mazescope.maze import MazeError
from mazescope.maze.tiles import FLOOR

Rooms = dict[tuple[int, int], int]
"""The bits of the walls at each x and y."""

_MAZ_SIZES = 256, 1024
_ROOM = re.compile(r"\s*+(\d{1,9})[ \t,]++(\d{1,9})" + r"[ \t,]++([01])" * 4 + r"\s*+")
_BEYOND_CHANCE = 8


def is_num(head: str) -> bool:
    """Whether its lines are for different rooms. A few must also fill a grid, agree, and close the border."""
    lines = head.strip().split("\n", 40)[:40]
    rooms = dict(map(_room, filter(None, map(_ROOM.fullmatch, lines))))
    if len(rooms) >= _BEYOND_CHANCE:
        return len(rooms) >= len(lines) - 2
    with suppress(MazeError):
        is_all = len(rooms) == sum(line.lstrip()[:1].isdigit() for line in lines) > 1
        return is_all and FLOOR not in (_draft_of_rooms(rooms).doors or b"")
    return False


def _room(line: re.Match[str]) -> tuple[tuple[int, int], int]:
    x, y, north, east, south, west = map(int, line.groups())
    return (x, y), north | east << 1 | south << 2 | west << 3


def read_num(text: str, context: ReadContext) -> Draft:
    """Lines that begin with no digit are captions."""
    rooms: Rooms = {}
    captions = []
    for number, line in enumerate(context.with_progress(text.split("\n")), 1):
        if room := _ROOM.fullmatch(line):
            rooms.update([_room(room)])
        elif re.match(r"\s*+\d", line):
            raise MazeError(f"expected X Y N E S W, not {excerpt(line)}", None, number)
        else:
            captions.append(line)
    context.extras += extra_lines("\n".join(captions), "beside")
    return _draft_of_rooms(rooms)


def _draft_of_rooms(rooms: Rooms) -> Draft:
    columns, rows = (max((room[axis] for room in rooms), default=0) + 1 for axis in (0, 1))
    check_cells(rows, columns)
    if len(rooms) < rows * columns:
        raise MazeError(f"some of the {rows} x {columns} rooms have no line: is it cut short?")
    return _draft(
        bytes(rooms[x, y] for y in reversed(range(rows)) for x in range(columns)), columns, USUAL_SIDES
    )


def read_maz(content: bytes, dialect: Dialect) -> Draft:
    """A byte a room, a column at a time from the bottom left."""
    if len(content) not in _MAZ_SIZES:
        raise MazeError("a binary .maz file has 256 or 1,024 bytes")
    side = isqrt(len(content))
    cells = b"".join(content[y::side] for y in reversed(range(side)))
    return _draft(cells, side, dialect.wall_bits.value or USUAL_SIDES)


def _draft(cells: bytes, columns: int, sides: str) -> Draft:
    draft = read_bits(cells, columns, sides)
    draft.custom = micromouse_ends(draft)
    return draft
