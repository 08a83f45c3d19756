"""Thin walls stored as bits: hexadecimal rows, the mms simulator's .num, binary .maz, and two matrices."""

import re
from itertools import permutations
from math import isqrt

from mazescope.formats.dialect import Dialect
from mazescope.formats.draft import Draft, ReadContext, check_cells, excerpt
from mazescope.formats.extras import extra_lines
from mazescope.maze import MazeError, Position
from mazescope.maze.formatting import place
from mazescope.maze.tiles import EAST_WALL, FLOOR, SOUTH_WALL, WALL

_USUAL = "NESW"
_MAZ_SIZES = 256, 1024
_HEAD = 4096
_BEYOND_CHANCE = 12
"""Fewer rooms than this can agree about their walls by chance."""
_HEX_ROWS = re.compile(r"(?:^[ \t]*+[0-9A-Fa-f]{2,}+[ \t]*+(?:\n|\Z)){2,}+", re.M)
_HEX_ENDS = re.compile(r"\s*+" + r"\(?(\d{1,9})[, ] *+(\d{1,9})\)?\s*+" * 2)
_SIZE_ABOVE_BITS = re.compile(r"\s*+([1-9][0-9]{0,3}) ++([1-9][0-9]{0,3}) *+\n(?=\s*+[01]\s)")
_HEX_VALUES = bytes.maketrans(b"0123456789ABCDEF", bytes(range(16)))
_NUM_ROOM = re.compile(r"\s*+(\d{1,9})[ \t,]++(\d{1,9})" + r"[ \t,]++([01])" * 4 + r"\s*+")


def _plane(cells: bytes, bit: int, if_set: int = 1, if_clear: int = 0) -> bytes:
    return cells.translate(bytes(if_set if value >> bit & 1 else if_clear for value in range(256)))


def _disagreement(cells: bytes, columns: int, sides: str) -> Position | None:
    """A room that disagrees with its east or south neighbour about the wall between them."""
    north, east, south, west = map(sides.upper().index, _USUAL)
    for here, there, step in (east, west, 1), (south, north, columns):
        ours, theirs = bytearray(_plane(cells[:-step], here)), bytearray(_plane(cells[step:], there))
        if here == east:
            ours[columns - 1 :: columns] = theirs[columns - 1 :: columns]
        if ours != theirs:
            return divmod(next(cell for cell in range(len(ours)) if ours[cell] != theirs[cell]), columns)
    return None


def sniff_bits(cells: bytes, columns: int, dialect: Dialect, is_expected: bool = False) -> bool:
    """Find the order of the bits in which neighbours agree and the border is closed, if there is one.

    Unless bits are expected, the maze must be large and varied enough to rule out chance.
    """
    if dialect.wall_bits.is_given:
        return True
    is_expected = is_expected or dialect.format.value == "hex"
    if not is_expected and (
        min(columns, len(cells) // columns) < 2 or not any(n in cells for n in range(8, 16))
    ):
        return False
    sample = cells[: max(_HEAD // columns, 2) * columns]
    orders = map("".join, permutations(_USUAL)) if is_expected or len(cells) >= _BEYOND_CHANCE else [_USUAL]
    for order in orders:
        if _disagreement(sample, columns, order) or _disagreement(cells, columns, order):
            continue
        for sides in order, order.lower():
            border = read_bits(cells, columns, sides).doors or b""
            if border.count(FLOOR) <= max(2, len(border) // (3 if is_expected else 10)):
                dialect.wall_bits.infer(sides, "since neighbours then agree about their walls")
                return True
    return False


def read_bits(cells: bytes, columns: int, sides: str) -> Draft:
    """Rooms from a byte each, in reading order. `sides` is as in `Dialect.wall_bits`."""
    if room := _disagreement(cells, columns, sides):
        raise MazeError(f"room {place(room)} disagrees with a neighbour about the wall between them")

    def side(name: str, rooms: bytes, wall: int = WALL, opening: int = FLOOR) -> bytes:
        bit = sides.upper().index(name)
        return _plane(rooms, bit, wall, opening) if sides.isupper() else _plane(rooms, bit, opening, wall)

    walls = int.from_bytes(side("E", cells, EAST_WALL, 0)) | int.from_bytes(side("S", cells, SOUTH_WALL, 0))
    top, right = side("N", cells[:columns]), side("E", cells[columns - 1 :: columns])
    bottom, left = side("S", cells[-columns:]), side("W", cells[::columns])
    doors = top + right + bottom[::-1] + left[::-1]
    return Draft(
        len(cells) // columns, columns, b"." * len(cells), walls=walls.to_bytes(len(cells)), doors=doors
    )


def is_hex(text: str) -> bool:
    """Does the text begin with rows of hexadecimal digits other than 0 and 1?"""
    rows = _HEX_ROWS.search(text, 0, 1 << 16)
    return bool(rows and rows.start() < _HEAD and re.search("[89A-Fa-f]", rows[0]))


def draft_of_hex(text: str, context: ReadContext) -> Draft | None:
    """Rows of digits, and then perhaps the entry and the exit as `x,y`. None if the digits are not walls."""
    found, dialect = _HEX_ROWS.search(text), context.dialect
    rows = found[0].upper().split() if found else []
    if not found or len(set(map(len, rows))) > 1:
        return None
    check_cells(len(rows), columns := len(rows[0]))
    cells, ends = "".join(rows).encode().translate(_HEX_VALUES), _HEX_ENDS.match(text, found.end())
    is_expected = dialect.format.value == "hex" or bool(ends and max(cells) > 9)
    if not is_expected and len(cells) < _BEYOND_CHANCE and len(found[0]) * 2 < len(text):
        return None  # a few numbers beside some other maze
    if not sniff_bits(cells, columns, dialect, is_expected) and not is_expected:
        return None
    first = text.count("\n", 0, found.start()) + 1
    dialect.format.usual("hex")
    dialect.lines.usual(range(first, first + len(rows)))
    context.extras += extra_lines(text[: found.start()], "above")
    context.extras += extra_lines(text[(ends or found).end() :], "under")
    if dialect.wall_bits.value in (None, _USUAL):
        dialect.wall_bits.usual(_USUAL)
    draft = read_bits(cells, columns, str(dialect.wall_bits.value))
    if ends:
        start_x, start_y, goal_x, goal_y = map(int, ends.groups())
        fits = max(start_x, goal_x) < draft.columns and max(start_y, goal_y) < draft.rows
        if fits and not dialect.coordinates.is_given:
            dialect.coordinates.usual("x,y from 0")
            draft.starts, draft.goals = [(start_y, start_x)], [(goal_y, goal_x)]
        else:
            draft.declared.starts, draft.declared.goals = [(start_x, start_y)], [(goal_x, goal_y)]
            draft.declared.numbers_line = first + len(rows)
    return draft


def draft_of_wall_matrices(text: str, context: ReadContext) -> Draft | None:
    """A size, a 0/1 matrix of the east walls, and one of the south walls. None if it is not that."""
    size, format = _SIZE_ABOVE_BITS.match(text), context.dialect.format
    if size:
        rows, columns = int(size[1]), int(size[2])
        check_cells(rows, columns)
        digits, count = text[size.end() :].encode().translate(None, b" \t\n"), rows * columns
        east, south = digits[:count], digits[count:]
        is_closed = set(east[columns - 1 :: columns] + south[-columns:]) == set(b"1")
        if len(south) == count and not digits.translate(None, b"01") and (is_closed or format.is_given):
            format.infer("wall-matrices", "since two matrices could be the east and the south walls")
            walls = int.from_bytes(_plane(east, 0, EAST_WALL)) | int.from_bytes(_plane(south, 0, SOUTH_WALL))
            return Draft(rows, columns, b"." * count, walls=walls.to_bytes(count), doors=b"")
    if format.is_given:
        raise MazeError("expected the numbers of rows and columns, and then two matrices of 0 and 1")
    return None


def is_num(head: str) -> bool:
    """Is each line `X Y N E S W`, for a different room?"""
    rooms = [_NUM_ROOM.fullmatch(line) for line in head.strip().split("\n", 40)[1:40]]
    places = {room.group(1, 2) for room in rooms if room}
    return len(places) >= max(len(rooms) - 1, 8)


def read_num(text: str, context: ReadContext) -> Draft:
    """Y counts up from the bottom. Lines without a digit are captions."""
    rooms, captions = {}, []
    for number, line in enumerate(context.with_progress(text.split("\n")), 1):
        if room := _NUM_ROOM.fullmatch(line):
            x, y, north, east, south, west = map(int, room.groups())
            rooms[x, y] = north | east << 1 | south << 2 | west << 3
        elif re.match(r"\s*+\d", line):
            raise MazeError(f"expected X Y N E S W, not {excerpt(line)}", None, number)
        else:
            captions.append(line)
    context.extras += extra_lines("\n".join(captions), "beside")
    columns, rows = (max((room[axis] for room in rooms), default=0) + 1 for axis in (0, 1))
    check_cells(rows, columns)
    if len(rooms) < rows * columns:
        raise MazeError(f"some of the {rows} x {columns} rooms have no line: is it cut short?")
    return read_bits(
        bytes(rooms[x, y] for y in reversed(range(rows)) for x in range(columns)), columns, _USUAL
    )


def is_maz(content: bytes) -> bool:
    return len(content) in _MAZ_SIZES and max(content) < 16 and not content.isspace()


def read_maz(content: bytes, dialect: Dialect) -> Draft:
    """A byte a room, a column at a time from the bottom left."""
    if len(content) not in _MAZ_SIZES:
        raise MazeError("a binary .maz file has 256 or 1,024 bytes")
    side = isqrt(len(content))
    return read_bits(
        b"".join(content[y::side] for y in reversed(range(side))), side, dialect.wall_bits.value or _USUAL
    )
