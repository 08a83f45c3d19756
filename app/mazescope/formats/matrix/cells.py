"""Rows of cells from any kind of matrix: one character for each cell, and a draft from those."""

import re

from mazescope.formats.dialect import Dialect
from mazescope.formats.draft import Declarations, Draft, Layout, Locator, ReadContext, check_cells, excerpt
from mazescope.formats.strings import distinct, rows_of
from mazescope.formats.symbols.alphabet import spelt
from mazescope.formats.thin.bits import rooms_if_bits
from mazescope.maze import MazeError

BLANK, NOT_A_CELL = " ", "\0"
_WORD = re.compile(r"[^\s,=]{2,20}|\d+")
_BITS = set(map(str, range(16)))
_FIRST_CODE, _LAST_CODE = 0x40000, 0x10FFFF


class CellCodes(dict[str, str]):
    """Gives each spelling of a cell one character, so that a whole matrix fits in a string."""

    def __init__(self) -> None:
        super().__init__()
        self.codes: dict[str, str] = {}

    def __missing__(self, cell: str) -> str:
        symbol = spelt(cell)
        if len(symbol) > 1:
            code = _FIRST_CODE + len(self.codes)
            is_cell = code <= _LAST_CODE and _WORD.fullmatch(symbol) and symbol.isprintable()
            symbol = self.codes.setdefault(symbol, chr(code)) if is_cell else NOT_A_CELL
        self[cell] = symbol
        return symbol

    def row_of(self, cells: list[str], number: int, locate: Locator | None) -> str:
        """The characters for the cells of row `number`."""
        row = "".join(map(self.__getitem__, cells))
        if (column := row.find(NOT_A_CELL)) >= 0:
            cause = f"{excerpt(cells[column])} is not a cell: expected a number, a word or one symbol"
            raise Draft(0, 0, locate=locate).error_at((number, column), cause)
        return row


def plain_digits(text: str, separator: str) -> str | None:
    """The cells of a row of single digits at a fixed step, as most rows are. A slice finds them at once."""
    text = text.strip(" ")
    for gap in separator, separator + " ":
        cells = text[:: len(gap) + 1]
        gaps = (len(cells) - 1) * len(gap)
        is_regular = len(text) == len(cells) + gaps and (not gap or text.count(gap) * len(gap) == gaps)
        if is_regular and cells.encode().isdigit():
            return cells
    return None


def draft_of_cells(
    rows: list[str], codes: CellCodes, declared: Declarations, locate: Locator | None, context: ReadContext
) -> Draft:
    """Rows of `codes` as walls in bits if their neighbours agree, and otherwise as symbols."""
    columns, dialect = max(map(len, rows), default=0), context.dialect
    if not columns:
        raise MazeError("the matrix is empty", None, *(locate(0, 0) if locate else ()))
    check_cells(len(rows), columns)
    cells = "".join(row.ljust(columns) for row in rows)
    present = distinct(cells)
    spellings = {code: spelling for spelling, code in codes.codes.items() if code in present}
    draft = Draft(len(rows), columns, layout=Layout.TABLE, symbols=cells, spellings=spellings, locate=locate)
    draft.declared = declared
    has_named_symbols = context.options.wall or context.options.legend or dialect.format.value == "terrain"
    if rooms := None if has_named_symbols else _as_rooms(draft, present, dialect):
        rooms.declared = declared
        return rooms
    if dialect.format.value == "hex" or dialect.wall_bits.is_given:
        raise MazeError("expected rows of numbers from 0 to 15, whose neighbours agree about their walls")
    if {BLANK, "0", "1"} <= present and "space" not in (context.options.legend or ""):
        _refuse_missing_cell(draft)
    return draft


def _as_rooms(draft: Draft, present: set[str], dialect: Dialect) -> Draft | None:
    """The rooms, if each has a number for its walls, or under a size header a line of its four sides."""
    values = {symbol: draft.spelling(symbol) for symbol in present}
    size = next(iter(draft.declared.numbers.values()), [])[:2]
    if (
        present == {"0", "1"}
        and draft.columns == 4
        and len(size) == 2
        and size[0] * size[1] == draft.rows > max(size)
    ):
        sides = bytes(int(line[::-1], 2) for line in rows_of(draft.symbols, 4))
        return rooms_if_bits(sides, size[1], dialect, True) or rooms_if_bits(sides, size[0], dialect, True)
    if len(values) < 3 or not set(values.values()) <= _BITS:
        return None
    sides = draft.symbols.translate({ord(symbol): int(value) for symbol, value in values.items()}).encode()
    return rooms_if_bits(sides, draft.columns, dialect)


def _refuse_missing_cell(draft: Draft) -> None:
    """An empty cell is floor only in a matrix that has no other floor."""
    row, _ = position = draft.first_cell(BLANK)
    filled = draft.columns - draft.symbols.count(BLANK, row * draft.columns, (row + 1) * draft.columns)
    cause = f"a cell is missing: this row has {filled}, and the longest has {draft.columns}"
    raise draft.error_at(position, cause)
