"""Text with one symbol a cell, which may be drawn wide or spaced out."""

import re
import string
from collections import Counter

from mazescope.formats.dialect import Dialect, Origin
from mazescope.formats.draft import Draft, ReadContext, check_cells
from mazescope.formats.symbols.alphabet import EMOJI_WALLS, FLOORS, GOALS, STARTS, TRAILS, WALLS
from mazescope.formats.symbols.legend import quoted_symbol
from mazescope.formats.symbols.roles import read_symbols, sniff_roles
from mazescope.formats.text.page import TextPage
from mazescope.maze import MazeError

_DIGIT = re.compile(r"\d")
_ROW_NUMBER = re.compile(r" *+(\d{1,9}+):? ")


def draft_of_grid(page: TextPage, context: ReadContext) -> Draft:
    dialect = context.dialect
    if not any(page.rows):
        raise page.error_at(0, 0, "the rows are empty")
    is_literal = page.is_plain or dialect.format.value == "chars"
    if _has_lost_line_ends(page.rows) and not (is_literal or dialect.format.is_given):
        cause = "the maze is all on one line: break it into rows (--format text reads it as one row)"
        raise page.error_at(0, 0, cause)
    if not is_literal:
        _sniff_labels(page, dialect)
    _read_past_labels(page, dialect)
    walls = context.options.wall or _likely_walls(page.rows)
    dialect.cell_width.usual(1)
    if not is_literal:
        _sniff_cell_width(page.rows, walls, dialect)
    width = dialect.cell_width.value or 1
    rows = page.rows
    if width > 1:
        rows = [_one_of_each(row, width) for row in context.with_progress(rows)]
    elif walls and walls[0] in EMOJI_WALLS and not is_literal:
        rows = _with_emoji_width(rows)
    _sniff_row_length(rows, walls, page, dialect)
    draft = _read_rows(rows, walls[:1] or " ", context)
    draft.declared, draft.locate = page.declared, lambda row, column: page.locate(row, column * width)
    sniff_roles(draft, context)
    read_symbols(draft, dialect)
    return draft


def _has_lost_line_ends(rows: list[str]) -> bool:
    """Is it one long row that is cut by many walls?"""
    walls = _likely_walls(rows) if len(rows) == 1 else ""
    return len(rows[0]) > 50 and sum(map(rows[0].count, walls)) * 8 > len(rows[0])


def _sniff_labels(page: TextPage, dialect: Dialect) -> None:
    """Row and column numbers would be terrain, and open a way round. A maze with digits keeps them."""
    top = int(len(page.rows) > 2 and _counts_columns(page.rows[0]))
    rows = page.rows[top:]
    margin = _width_of_row_numbers(rows)
    if (top or margin) and not any(_DIGIT.search(row, margin) for row in rows) and _likely_walls(rows):
        if top:
            dialect.label_rows.infer(top, "since it counts the columns")
        if margin:
            dialect.label_columns.infer(margin, "since they count the rows")


def _read_past_labels(page: TextPage, dialect: Dialect) -> None:
    if top := dialect.label_rows.value:
        page.keep(list(range(top, len(page.rows))))
    if margin := dialect.label_columns.value:
        page.rows = [row[margin:] for row in page.rows]
        page.indent += margin
    if not any(page.rows):
        raise MazeError("nothing is left of the maze without its labels")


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


def _likely_walls(rows: list[str]) -> str:
    sample = "".join(rows[:3] + rows[-3:])
    usual = "".join(wall for wall in WALLS if wall in sample)
    top = rows[0].strip()
    is_solid = len(top) > 2 and top.count(top[0]) > 0.75 * len(top) and top[0] not in FLOORS + "-"
    return usual or next((wall for wall in "*+" if wall in sample), top[0] if is_solid else "")


def _sniff_cell_width(rows: list[str], walls: str, dialect: Dialect) -> None:
    if len(rows) < 2:
        return
    if step := next((step for step in (4, 3, 2) if _is_spaced(rows, step)), None):
        dialect.cell_width.infer(step, "since spaces separate the cells")
    elif walls and walls[0] not in EMOJI_WALLS:
        widths = [width for width in (3, 2) if _is_wide(rows, walls, width)]
        if widths:
            dialect.cell_width.infer(widths[0], "since every wall is that wide")


def _is_spaced(rows: list[str], step: int) -> bool:
    """Is there nothing but spaces between every `step`th character?"""
    between = (row[offset::step] for row in rows for offset in range(1, step))
    least = step if step == 2 else 2 * step
    return not any(text.strip(" ") for text in between) and any(len(row) > least for row in rows)


def _is_wide(rows: list[str], walls: str, width: int) -> bool:
    """Do all the walls come in runs of `width`, while the top one is a single row?"""
    wall = re.escape(walls)
    plain = rf"[^{wall}1-9L<>^v]{{{width}}}" + (r"| [1-9] " if width == 3 else "")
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


def _with_emoji_width(rows: list[str]) -> list[str]:
    """An emoji is as wide as two ordinary characters, so those are paired up if that evens the rows."""
    paired = [re.sub("([!-~]) | ([ -~])", r"\1\2", row) for row in rows]
    return paired if len(set(map(len, paired))) < len(set(map(len, rows))) else rows


def _sniff_row_length(rows: list[str], walls: str, page: TextPage, dialect: Dialect) -> None:
    """Editors strip trailing spaces, so short rows get floor. A long row must not open a way round."""
    lengths = Counter(map(len, rows))
    longest, (usual, times) = max(lengths), lengths.most_common(1)[0]
    dialect.columns.usual(longest)
    if len(lengths) == 1:
        return
    # A row that was written out in full with spaces is not short.
    full = longest * (dialect.cell_width.value or 1) + page.indent
    is_spaced_out = sum(len(line) == full for line in page.written) * 4 > len(rows) * 3
    longer = [number for number, row in enumerate(rows) if len(row) > usual]
    are_few = (
        not is_spaced_out
        and walls
        and usual
        and longer
        and times > len(longer)
        and len(longer) <= max(2, len(rows) // 10)
    )
    if are_few:
        too_long = f"since line {page.lines[longer[0]]} is too long"
        ends_at_border = all(
            rows[n][usual - 1] in walls and not rows[n][usual:].strip(walls + FLOORS) for n in longer
        )
        if ends_at_border and dialect.format.value != "chars":
            _check_surplus_is_at_end(rows, longer, walls, page, dialect)
            dialect.columns.infer(usual, too_long)
        else:
            dialect.padded_to.infer(usual, f"and with wall beyond, {too_long}")
            return
    columns = dialect.columns.value or longest
    dialect.padded_to.usual(columns)
    spaced_out = {
        number
        for number, line in enumerate(page.written)
        if len(line) - page.indent >= columns * (dialect.cell_width.value or 1)
    }
    short = [number for number, row in enumerate(rows) if len(row) < columns and number not in spaced_out]
    closed = sum(len(row) >= columns and row[columns - 1] in walls for row in rows)
    if short and (closed * 2 > len(rows) or not any(" " in row for row in rows)):
        dialect.padded_to.propose(
            columns, Origin.INFERRED, f"since line {page.lines[short[0]]} is short: that opens the border"
        )


def _check_surplus_is_at_end(
    rows: list[str], longer: list[int], walls: str, page: TextPage, dialect: Dialect
) -> None:
    """A long row that alone begins with no wall has been pushed aside, and cutting it would not mend it."""
    unwalled = [number for number, row in enumerate(rows) if not row.startswith(tuple(walls))]
    is_pushed_aside = unwalled in ([0], [len(rows) - 1]) and unwalled[0] in longer
    if is_pushed_aside and not dialect.columns.is_given:
        symbol = quoted_symbol(rows[unwalled[0]][0])
        cause = f"this row is too long, and its first symbol, {symbol}, seems stray: remove it"
        raise page.error_at(unwalled[0], 0, cause)


def _read_rows(rows: list[str], wall: str, context: ReadContext) -> Draft:
    columns = context.dialect.columns.value or 0
    padded_to = min(context.dialect.padded_to.value or columns, columns)
    check_cells(len(rows), columns)
    cells = "".join(
        row[:columns].ljust(padded_to).ljust(columns, wall) for row in context.with_progress(rows)
    )
    return Draft(len(rows), columns, symbols=cells)
