"""The row and column numbers that a program may print beside a maze of symbols."""

import re
import string

from mazescope.formats.draft import Context
from mazescope.formats.page import Page

_DIGIT = re.compile(r"\d")
_ROW_NUMBER = re.compile(r" *+(\d{1,9}+):? ")


def drop_rulers(page: Page, context: Context) -> None:
    """Otherwise they would be terrain, and open a way round the outside. A maze with digits keeps them."""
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
