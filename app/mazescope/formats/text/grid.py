"""Text with one symbol a cell, which may be drawn wide or spaced out."""

import re
import string

from mazescope.formats.dialect import Dialect
from mazescope.formats.draft import Draft, ReadContext
from mazescope.formats.symbols.alphabet import EMOJI_WALLS, FLOORS, GOALS, STARTS, TRAILS, WALLS
from mazescope.formats.text.page import TextPage
from mazescope.formats.text.ragged import draft_of_rows
from mazescope.maze import MazeError

_DIGIT = re.compile(r"\d")
_ROW_NUMBER = re.compile(r" *+(\d{1,9}+):? ")


def draft_of_grid(page: TextPage, context: ReadContext) -> Draft:
    dialect = context.dialect
    if not any(page.rows):
        raise page.error_at(0, 0, "the rows are empty")
    dialect.cell_width.usual(1)
    is_literal = page.is_plain or dialect.format.value == "chars"
    if not is_literal:
        _check_has_line_ends(page, dialect)
        _sniff_labels(page, dialect)
    _read_past_labels(page, dialect)
    walls = context.options.wall or _likely_walls(page.rows)
    rows = page.rows if is_literal else _with_emoji_width(page.rows, walls)
    if not is_literal:
        _sniff_cell_width(rows, walls, dialect)
    width = dialect.cell_width.value or 1
    if width > 1:
        rows = [_one_of_each(row, width) for row in context.with_progress(rows)]
    draft = draft_of_rows(rows, walls, page, context)
    draft.locate = lambda row, column: page.locate(row, column * width)
    return draft


def _check_has_line_ends(page: TextPage, dialect: Dialect) -> None:
    """Refuse one long row that is cut by many walls."""
    row, walls = page.rows[0], _likely_walls(page.rows)
    if len(page.rows) == 1 and sum(map(row.count, walls)) * 8 > len(row) > 50 and not dialect.format.is_given:
        cause = "the maze is all on one line: break it into rows (--format text reads it as one row)"
        raise page.error_at(0, 0, cause)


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
    commonest = max(top[:200], key=top[:200].count, default=" ")
    is_solid = top.count(commonest) > max(0.75 * len(top), 2) and commonest not in FLOORS + "-"
    return usual or next((wall for wall in "*+" if wall in sample), commonest * is_solid)


def _sniff_cell_width(rows: list[str], walls: str, dialect: Dialect) -> None:
    if step := next((step for step in (4, 3, 2) if len(rows) > 1 and _is_spaced(rows, step)), None):
        dialect.cell_width.usual(step)
    elif width := next((width for width in (3, 2) if _is_wide(rows, walls, width)), None):
        dialect.cell_width.infer(width, "since every wall is that wide")


def _is_spaced(rows: list[str], step: int) -> bool:
    """Whether there is nothing but spaces between every `step`th character."""
    between = (row[offset::step] for row in rows for offset in range(1, step))
    least = step if step == 2 else 2 * step
    return not any(text.strip(" ") for text in between) and any(len(row) > least for row in rows)


def _is_wide(rows: list[str], walls: str, width: int) -> bool:
    """Whether all the walls come in runs of `width`, while the top one is a single row."""
    least = width * (3 if "█" in walls else 5)
    if walls[:1] in EMOJI_WALLS or len(rows) < 3 or len(rows[0]) < least or rows[0] == rows[1]:
        return False
    wall = re.escape(walls)
    plain = rf"[^{wall}1-9L<>^v]{{{width}}}" + (r"| [1-9] " if width == 3 else "")
    whole_cells = re.compile(rf"(?:[{wall}]{{{width}}}|{plain})*+[^{wall}]{{0,{width - 1}}}")
    if not all(map(whole_cells.fullmatch, rows)):
        return False
    checked = [rows[0], rows[-1], *rows]
    is_walled = sum(row.startswith(tuple(walls)) for row in checked) * 3 > 2 * len(checked)
    crowded = re.compile(f"[{STARTS}].{{0,{width - 2}}}[{GOALS}]|[{GOALS}].{{0,{width - 2}}}[{STARTS}]")
    return is_walled and not any(map(crowded.search, rows))


def _one_of_each(row: str, width: int) -> str:
    """The first character of each cell, or a later one if the first is only floor."""
    cells = list(row[::width])
    for offset in range(1, width):
        if (later := row[offset::width]) != row[: len(later) * width : width]:
            for column, symbol in enumerate(later):
                if cells[column] in FLOORS + TRAILS and symbol not in FLOORS:
                    cells[column] = symbol
    return "".join(cells)


def _with_emoji_width(rows: list[str], walls: str) -> list[str]:
    """An emoji is as wide as two ordinary characters, so those are paired up if that evens the rows."""
    if set(walls).isdisjoint(EMOJI_WALLS):
        return rows
    paired = [re.sub("([!-~]) | ([ -~])", r"\1\2", row) for row in rows]
    return paired if len(set(map(len, paired))) < len(set(map(len, rows))) else rows
