"""Thin walls written in digits: a hexadecimal one for each room, or two matrices of 0 and 1."""

import re

from mazescope.formats.draft import Draft, ReadContext, check_cells
from mazescope.formats.extras import extra_lines
from mazescope.formats.text.body import choose_lines
from mazescope.formats.text.lines import text_fits
from mazescope.formats.thin.bits import USUAL_SIDES, plane, read_bits, rooms_if_bits
from mazescope.maze import MazeError
from mazescope.maze.tiles import EAST_WALL, SOUTH_WALL

_HEAD = 1 << 16
_HEX_ROWS = re.compile(r"(?:^[ \t]*+[0-9A-Fa-f]{2,}+[ \t]*+(?:\n|\Z)){2,}+", re.M)
_HEX_ENDS = re.compile(r"\s*+" + r"\(?(\d{1,9})[, ] *+(\d{1,9})\)?\s*+" * 2)
_HEX_VALUES = bytes.maketrans(b"0123456789ABCDEF", bytes(range(16)))
_SIZE_ABOVE_BITS = re.compile(r"\s*+([1-9][0-9]{0,3}) ++([1-9][0-9]{0,3}) *+\n(?=\s*+[01]\s)")


def draft_of_hex(text: str, context: ReadContext) -> Draft | None:
    """Rows of digits, and then perhaps the entry and the exit as `x,y`. None if the text is not that."""
    dialect, is_asked = context.dialect, context.dialect.format.is_given
    blocks = _hex_blocks(text, is_asked)
    if not blocks:
        return None
    found, rows = blocks[0], blocks[0][0].upper().split()
    check_cells(len(rows), columns := len(rows[0]))
    cells, ends = "".join(rows).encode().translate(_HEX_VALUES), _HEX_ENDS.match(text, found.end())
    is_expected = is_asked or bool(ends and max(cells) > 9)
    draft = rooms_if_bits(cells, columns, dialect, is_expected)
    if not (draft or is_expected):
        return None
    draft = draft or read_bits(cells, columns, USUAL_SIDES)
    dialect.format.usual("hex")
    if dialect.wall_bits.value in (None, USUAL_SIDES):
        dialect.wall_bits.usual(USUAL_SIDES)
    choose_lines([_lines_of(block) for block in blocks[:100]], dialect)
    context.extras += extra_lines(text[: found.start()], "above")
    context.extras += extra_lines(text[(ends or found).end() :], "under")
    if ends:
        start_x, start_y, goal_x, goal_y = map(int, ends.groups())
        draft.declared.starts, draft.declared.goals = [(start_x, start_y)], [(goal_x, goal_y)]
        dialect.coordinates.usual("x,y from 0")
    return draft


def _hex_blocks(text: str, is_asked: bool) -> list[re.Match[str]]:
    """The rectangles of hexadecimal digits, unless a row of other symbols fits the first."""
    head = _HEX_ROWS.search(text, 0, _HEAD)
    if not (head and (is_asked or re.search("[89A-Fa-f]", head[0]))):
        return []
    blocks = [block for block in _HEX_ROWS.finditer(text) if len(block[0]) * 2 > len(head[0])]
    lengths = set(map(len, blocks[0][0].split()))
    before, after = text[: blocks[0].start()].split("\n")[-2:-1], text[blocks[0].end() :].split("\n", 1)[:1]
    has_other_rows = any(text_fits(line, blocks[0][0].split()[:9]) for line in before + after)
    is_small_part = len(blocks[0][0]) < 16 < len(text) // 2 and not _HEX_ENDS.match(text, blocks[0].end())
    return blocks if len(lengths) == 1 and (is_asked or not (has_other_rows or is_small_part)) else []


def _lines_of(block: re.Match[str]) -> range:
    first = block.string.count("\n", 0, block.start()) + 1
    return range(first, first + len(block[0].split()))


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
            walls = int.from_bytes(plane(east, 0, EAST_WALL)) | int.from_bytes(plane(south, 0, SOUTH_WALL))
            return Draft(rows, columns, b"." * count, walls=walls.to_bytes(count), doors=b"")
    if format.is_given:
        raise MazeError("expected the numbers of rows and columns, and then two matrices of 0 and 1")
    return None
