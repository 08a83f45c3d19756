"""Read text with one symbol a cell, which may be drawn wide or spaced out."""

import re
import string
from collections import Counter

from mazescope.formats.draft import Draft, ReadContext, check_cells
from mazescope.formats.symbols import EMOJI_WALLS, FLOORS, GOALS, STARTS, TRAILS, WALLS
from mazescope.formats.text.cells import read_cells
from mazescope.formats.text.page import TextPage

_ONE_CELL = "use --format chars for one character a cell"
_DIGIT = re.compile(r"\d")
_ROW_NUMBER = re.compile(r" *+(\d{1,9}+):? ")


def read_block_text(page: TextPage, context: ReadContext) -> Draft:
    if not any(page.rows):
        raise page.error_at(0, 0, "the rows are empty")
    is_literal = context.options.format == "chars"
    if not is_literal:
        _drop_rulers(page, context)
    walls = context.options.wall or _likely_walls(page.rows)
    rows, pitch = (page.rows, 1) if is_literal else _narrowed(page.rows, walls, context)
    _note_second_maze(rows, walls, page, context)
    rows, columns = _padded(rows, walls, page, context)
    cells = "".join(rows)
    return read_cells(cells, columns, lambda row, column: page.locate(row, column * pitch), context)


def _likely_walls(rows: list[str]) -> str:
    sample = "".join(rows[:3] + rows[-3:])
    usual = "".join(wall for wall in WALLS if wall in sample)
    return usual or next((wall for wall in "*+" if wall in sample), "")


def _narrowed(rows: list[str], walls: str, context: ReadContext) -> tuple[list[str], int]:
    """The rows with one character a cell, and how many each cell had."""
    if not walls or len(rows) < 2:
        return rows, 1
    for step in 4, 3, 2:
        if _is_spaced(rows, step):
            context.assume(f"the cells are separated by spaces ({_ONE_CELL})")
            return [row[::step] for row in rows], step
    if walls[0] in EMOJI_WALLS:
        # An emoji is as wide as two ordinary characters.
        paired = [re.sub("([!-~]) | ([ -~])", r"\1\2", row) for row in rows]
        return paired if len(set(map(len, paired))) < len(set(map(len, rows))) else rows, 1
    for width in 3, 2:
        if _is_wide(rows, walls, width):
            context.assume(f"each cell is {width} characters wide ({_ONE_CELL})")
            return [_one_of_each(row, width) for row in context.with_progress(rows)], width
    return rows, 1


def _is_spaced(rows: list[str], step: int) -> bool:
    """Is there nothing but spaces between every `step`th character?"""
    between = (row[offset::step] for row in rows for offset in range(1, step))
    least = step if step == 2 else 2 * step
    return not any(text.strip(" ") for text in between) and any(len(row) > least for row in rows)


def _is_wide(rows: list[str], walls: str, width: int) -> bool:
    """Do all the walls come in runs of `width`, while the top one is a single row?"""
    wall = re.escape(walls)
    plain = rf"[^{wall}1-9L<>^v]{{{width}}}"
    whole_cells = re.compile(rf"(?:[{wall}]{{{width}}}|{plain})*+[^{wall}]{{0,{width - 1}}}")
    if (
        len(rows) < 3
        or len(rows[0]) < width * (3 if "█" in walls else 5)
        or not all(map(whole_cells.fullmatch, rows))
    ):
        return False
    checked = [rows[0], rows[-1], *rows]
    walled = sum(row.startswith(tuple(walls)) for row in checked) * 3 > 2 * len(checked)
    crowded = re.compile(f"[{STARTS}].{{0,{width - 2}}}[{GOALS}]|[{GOALS}].{{0,{width - 2}}}[{STARTS}]")
    return walled and not any(map(crowded.search, rows)) and rows[0] != rows[1]


def _one_of_each(row: str, width: int) -> str:
    """The first character of each cell, or a later one if the first is only floor."""
    cells = list(row[::width])
    for offset in range(1, width):
        if (later := row[offset::width]) != row[: len(later) * width : width]:
            for column, symbol in enumerate(later):
                if cells[column] in FLOORS + TRAILS and symbol not in FLOORS:
                    cells[column] = symbol
    return "".join(cells)


def _note_second_maze(rows: list[str], walls: str, page: TextPage, context: ReadContext) -> None:
    """Warn of a blank line between two closed mazes, since it is read as a row."""
    if "" in rows[3:-3]:
        blank = rows.index("", 3)
        is_solid = [bool(row) and not row.strip(walls) for row in rows[blank - 2 : blank + 3]]
        if is_solid == [False, True, False, True, False]:
            context.assume(f"line {page.lines[blank]} is read as a row: if a second maze follows, remove it")


def _padded(rows: list[str], walls: str, page: TextPage, context: ReadContext) -> tuple[list[str], int]:
    """Pad the rows to one length: with floor up to the usual length, and with wall beyond."""
    lengths = Counter(map(len, rows))
    columns, (usual, times) = max(lengths), lengths.most_common(1)[0]
    longer = [number for number, row in enumerate(rows) if len(row) > usual]
    if not (walls and usual and longer and times > len(longer) and len(longer) <= max(2, len(rows) // 10)):
        usual = columns
    elif all(rows[n][usual - 1] in walls and not rows[n][usual:].strip(walls + FLOORS) for n in longer):
        context.assume(f"line {page.lines[longer[0]]} is too long: cut it at the border")
        rows, columns = [row[:usual] for row in rows], usual
    else:
        context.assume(
            f"line {page.lines[longer[0]]} is too long: filled the space beside the others with wall"
        )
    check_cells(len(rows), columns)
    return [row.ljust(usual).ljust(columns, walls[:1] or " ") for row in context.with_progress(rows)], columns


def _drop_rulers(page: TextPage, context: ReadContext) -> None:
    """Remove row and column numbers, which would be terrain, unless the maze has digits too."""
    top = int(len(page.rows) > 2 and _counts_columns(page.rows[0]))
    rows = page.rows[top:]
    margin = _width_of_row_numbers(rows)
    if (top or margin) and not any(_DIGIT.search(row, margin) for row in rows) and "#" in rows[0]:
        page.rows, page.lines = [row[margin:] for row in rows], page.lines[top:]
        page.indent += margin
        context.assume("the numbers beside the maze: read as labels")


def _counts_columns(row: str) -> bool:
    digits = row.replace(" ", "")
    return len(digits) > 3 and digits[0] in "01" and digits in string.digits * (len(digits) // 10 + 2)


def _width_of_row_numbers(rows: list[str]) -> int:
    """0 unless every row begins with its number, counted from 0 or 1."""
    first, last = _ROW_NUMBER.match(rows[0]), _ROW_NUMBER.match(rows[-1])
    if len(rows) < 3 or not (first and last) or int(first[1]) > 1:
        return 0
    margin = last.end()
    numbered = (row[:margin].strip(" :") == str(number) for number, row in enumerate(rows, int(first[1])))
    return margin if all(numbered) else 0
