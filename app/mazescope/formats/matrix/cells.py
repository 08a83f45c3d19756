"""Rows of cells from any kind of matrix: one character for each cell, and a draft from those."""

import re

from mazescope.formats.dialect import Dialect
from mazescope.formats.draft import Declarations, Draft, Locator, ReadContext, check_cells, distinct, excerpt
from mazescope.formats.symbols.alphabet import WORDS
from mazescope.formats.symbols.roles import read_symbols, sniff_roles
from mazescope.formats.thin.bits import read_bits, sniff_bits
from mazescope.maze import MazeError

BLANK, NOT_A_CELL = " ", "\0"
_NUMBER = re.compile(r"[+-]?\d{1,18}(?:[.,]\d{0,30})?(?:e[+-]?\d{1,2})?", re.I)
_HEX_NUMBER = re.compile(r"0x[0-9a-f]{1,8}", re.I)
_WORD = re.compile(r"[^\s,=]{2,20}")
_BITS = set(map(str, range(16)))
_FIRST_CODE, _LAST_CODE = 0x40000, 0x10FFFF


def spelt(cell: str) -> str:
    """One spelling for each value: `1` for `1.0`, `"1"` and `True`."""
    word = cell.strip()
    word = word.strip("\"'").strip() if len(word) > 1 else word
    if _HEX_NUMBER.fullmatch(word):
        return str(int(word, 16))
    if _NUMBER.fullmatch(word):
        number = int(word) if word.isdigit() else float(word.replace(",", "."))
        return str(int(number) if number == int(number) else number)
    return BLANK if word in ("", "null", "None") else WORDS.get(word.lower(), word)


class CellCodes(dict[str, str]):
    """Gives each spelling of a cell one character, so that a whole matrix fits in a string."""

    def __init__(self) -> None:
        super().__init__()
        self.codes: dict[str, str] = {}

    def __missing__(self, cell: str) -> str:
        symbol = spelt(cell)
        if len(symbol) > 1:
            code = _FIRST_CODE + len(self.codes)
            is_cell = (
                code <= _LAST_CODE and (_WORD.fullmatch(symbol) or symbol.isdigit()) and symbol.isprintable()
            )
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


def draft_of_cells(
    rows: list[str], codes: CellCodes, declared: Declarations, locate: Locator | None, context: ReadContext
) -> Draft:
    """Read rows of `codes` as walls in bits if their neighbours agree, and otherwise as symbols."""
    columns, dialect = max(map(len, rows), default=0), context.dialect
    if not columns:
        raise MazeError("the matrix is empty", None, *(locate(0, 0) if locate else ()))
    check_cells(len(rows), columns)
    cells = "".join(row.ljust(columns) for row in rows)
    present = distinct(cells)
    spellings = {code: spelling for spelling, code in codes.codes.items() if code in present}
    has_named_symbols = context.options.wall or context.options.legend
    could_be_rooms = dialect.format.value != "terrain" and not has_named_symbols
    has_four_bits = columns == 4 and present == {"0", "1"}
    if could_be_rooms and has_four_bits and (draft := _draft_of_room_lines(rows, declared, dialect)):
        return draft
    are_bits_asked = dialect.format.value == "hex" or dialect.wall_bits.is_given
    if could_be_rooms:
        values = {symbol: spellings.get(symbol, symbol) for symbol in present}
        could_be_bits = len(values) > 2 and set(values.values()) <= _BITS
        if could_be_bits and (are_bits_asked or not set(values) <= set("01234567")):
            sides = cells.translate({ord(symbol): int(value) for symbol, value in values.items()}).encode()
            if sniff_bits(sides, columns, dialect):
                draft = read_bits(sides, columns, str(dialect.wall_bits.value))
                draft.declared = declared
                return draft
    if are_bits_asked:
        raise MazeError("expected rows of numbers from 0 to 15, whose neighbours agree about their walls")
    draft = Draft(len(rows), columns, symbols=cells, spellings=spellings, declared=declared, locate=locate)
    sniff_roles(draft, context, spelt)
    read_symbols(draft, dialect)
    return draft


def _draft_of_room_lines(lines: list[str], declared: Declarations, dialect: Dialect) -> Draft | None:
    """A size header, and then a line for each room with a 0 or 1 for each side. None if it is not that."""
    size = declared.numbers[:2]
    if len(size) < 2 or min(size) < 2 or size[0] * size[1] != len(lines):
        return None
    sides = bytes(int(line[::-1], 2) for line in lines)
    for columns in reversed(size):
        if sniff_bits(sides, columns, dialect, is_expected=True):
            draft = read_bits(sides, columns, str(dialect.wall_bits.value))
            draft.declared = declared
            return draft
    return None
