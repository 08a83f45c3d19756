"""Rows of cells split by comma, semicolon, tab, space or nothing."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from string import ascii_uppercase

from mazescope.formats.draft import Draft, Locator, ReadContext, check_cells, distinct, excerpt
from mazescope.formats.matrix.numbers import read_numbers
from mazescope.formats.symbols import GOALS, STARTS, TRAILS, WORDS
from mazescope.formats.text.cells import read_cells
from mazescope.formats.text.declarations import Declarations
from mazescope.formats.text.page import TextPage
from mazescope.maze import MazeError
from mazescope.maze.maze import MOST_CELLS

_NUMBER = re.compile(r"[+-]?\d{1,18}(?:[.,]\d{0,30})?(?:e[+-]?\d{1,2})?", re.I)
_EMPTY_CELL = re.compile(r"[^\s,;] ?([,;\t]) *+(?:\1 *+)++[^\s,;]")
_FIRST_CODE, _LAST_CODE = 0x20000, 0x10FFFF
_UNKNOWN, _BLANK = "\0", " "


class CellCodes(dict[str, str]):
    """Gives each spelling of a cell one character, so that a whole matrix fits in a string."""

    def __init__(self) -> None:
        super().__init__()
        self.symbols = {number: str(number) for number in range(10)}

    def __missing__(self, spelling: str) -> str:
        word = spelling.strip().strip("\"'").strip()
        if _NUMBER.fullmatch(word):
            number = int(word) if word.isdigit() else float(word.replace(",", "."))
            code = _FIRST_CODE + len(self.symbols)
            whole = number == int(number) and code <= _LAST_CODE
            symbol = self.symbols.setdefault(int(number), chr(code)) if whole else _UNKNOWN
        else:
            symbol = (word or _BLANK) if len(word) < 2 else WORDS.get(word.lower(), _UNKNOWN)
        self[spelling] = symbol
        return symbol


def is_table(page: TextPage) -> bool:
    sample = [row[:2000] for row in page.rows[:3] + page.rows[-3:] if row]
    if separator_of(sample):
        return True
    symbols = set("".join(sample))
    if symbols <= set(f"0123456789 {STARTS}{GOALS}"):
        return not symbols.isdisjoint("023456789")
    if {"0", "1"} <= symbols <= set(f"01 {STARTS}{GOALS}{TRAILS}"):
        return True
    words = {word for row in sample for word in row.split()[:-1]}
    spelt_out = any(len(word) > 1 for word in words) and _UNKNOWN not in map(CellCodes().__getitem__, words)
    return spelt_out and len({len(row.split()) for row in sample if len(row) < 2000}) < 2


def separator_of(rows: Sequence[str]) -> str | None:
    """The separator that most rows have."""
    return next((mark for mark in "\t;,|" if sum(mark in row for row in rows) * 2 > len(rows)), None)


def read_table(page: TextPage, context: ReadContext) -> Draft:
    kept = [number for number, row in enumerate(page.rows) if row.strip(" \t,;")]
    # Where floor is an empty cell, a row of nothing is a row of floor.
    if 0 < len(kept) < len(page.rows) and not any(_EMPTY_CELL.search(page.rows[number]) for number in kept):
        context.assume("blank lines between the rows: not read as rows")
        page.rows, page.lines = [page.rows[n] for n in kept], [page.lines[n] for n in kept]
    return read_rows(page.rows, page.locate, context, page.declared)


def read_rows(texts: list[str], locate: Locator, context: ReadContext, declared: Declarations) -> Draft:
    """A draft from the text of each row. `locate` takes a row and an offset into its text."""
    sample = texts[:3] + texts[-3:]
    separator = separator_of(sample) or (" " if any(" " in text.strip() for text in sample) else "")
    codes, rows, count = CellCodes(), [], 0

    def locate_cell(row: int, column: int) -> tuple[int, int]:
        row = min(row, len(texts) - 1)
        return locate(row, _offset_of(texts[row], separator, column))

    for number, text in enumerate(context.with_progress(texts)):
        rows.append(row := _symbols_of(text, separator, codes))
        if (column := row.find(_UNKNOWN)) >= 0:
            cell = excerpt(_split(text, separator)[column])
            cause = f"{cell} is not a cell: expected a whole number, a boolean or one symbol"
            raise MazeError(cause, None, *locate_cell(number, column))
        if (count := count + len(row)) > MOST_CELLS:
            check_cells(len(texts), count // len(rows) + 1)
    rows, top, left = _without_labels(rows, codes, context)
    return _draft_of(
        rows, codes, lambda row, column: locate_cell(row + top, column + left), context, declared
    )


def _split(text: str, separator: str) -> list[str]:
    if not separator:
        return list(text.strip())
    return text.split(None if separator == " " else separator)


def _offset_of(text: str, separator: str, column: int) -> int:
    field = {"": r"\S", " ": r"\S+"}.get(separator) or rf"(?:^|(?<=[{separator}]))\s*+()[^{separator}]*"
    found = next(islice(re.finditer(field, text), column, None), None)
    return found.start(found.lastindex or 0) if found else len(text)


def _symbols_of(text: str, separator: str, codes: CellCodes) -> str:
    text = text.rstrip()
    # Most rows are single digits at a fixed step, which a slice picks out at once.
    for gap in (separator, separator + " ") if separator else ("",):
        cells = text[:: len(gap) + 1]
        if cells.isascii() and cells.isdigit() and gap.join(cells) == text:
            return cells
    return "".join(map(codes.__getitem__, _split(text, separator))).rstrip(_BLANK)


def _without_labels(rows: list[str], codes: CellCodes, context: ReadContext) -> tuple[list[str], int, int]:
    """Drop empty left columns and a spreadsheet's labels. Also returns how many rows and columns went."""

    def are_labels(symbols: str, body: Iterable[str]) -> bool:
        numbers = [codes.symbols.get(number) for number in range(len(symbols) + 1)]
        if len(symbols) < 3 or not any(run == [*symbols] for run in (numbers[:-1], numbers[1:])):
            return False
        # Terrain can count up by chance, so ask for a blank corner or a body that is not terrain.
        return blank_corner or (len(symbols) > 3 and len(distinct("".join(body)) - set("01#X. SE")) <= 2)

    margin = min((len(row) - len(row.lstrip(_BLANK)) for row in rows if row), default=0)
    rows = [row[margin:] for row in rows]
    blank_corner, names = rows[0].startswith(_BLANK), rows[0].lstrip()
    lettered = len(names) > 2 and ascii_uppercase.startswith(names[:26].upper())
    top = int(len(rows) > 2 and (lettered or are_labels(names, rows[1:])))
    left = int(are_labels("".join(row[:1] for row in rows[top:]), (row[1:] for row in rows[top:])))
    if top or left:
        dropped = [name for name, count in (("row", top), ("column", left)) if count]
        context.assume(f"the first {' and '.join(dropped)}: read as labels")
    return [row[left:] for row in rows[top:]], top, margin + left


def _draft_of(
    rows: list[str], codes: CellCodes, locate: Locator, context: ReadContext, declared: Declarations
) -> Draft:
    columns = max(map(len, rows), default=0)
    if not columns:
        raise MazeError("the matrix is empty", None, *locate(0, 0))
    check_cells(len(rows), columns)
    cells = "".join(row.ljust(columns) for row in rows)
    present = distinct(cells)
    values = {symbol: number for number, symbol in codes.symbols.items() if symbol in present}
    only_numbers = present - set(values) <= set(STARTS + GOALS + _BLANK)
    if not values or (not only_numbers and set(values) <= set("123456789")):
        return read_cells(cells, columns, locate, context)
    if _BLANK in present and len(values) > 1:
        row, column = divmod(cells.index(_BLANK), columns)
        filled = len(rows[row].replace(_BLANK, ""))
        cause = f"a cell is missing: this row has {filled}, and the longest has {columns}"
        raise MazeError(cause, None, *locate(row, column))
    return read_numbers(Draft(len(rows), columns, b"", locate=locate), cells, values, declared, context)
