"""Rows of cells split by comma, semicolon, tab, space or nothing."""

import csv
import re
from collections.abc import Iterable, Sequence
from itertools import islice
from string import ascii_uppercase

from mazescope.formats.border import is_enclosed
from mazescope.formats.dialect import Dialect, Place
from mazescope.formats.draft import Draft, ReadContext, check_cells, counts_of, distinct
from mazescope.formats.matrix.cells import BLANK, CellCodes, draft_of_cells, spelt
from mazescope.formats.symbols.alphabet import FLOORS, GOALS, STARTS, TRAILS
from mazescope.formats.text.page import TextPage
from mazescope.maze import MazeError
from mazescope.maze.maze import MOST_CELLS

_DRAWN_WALL = re.compile(r"__|--|_ _|\|\|\|")
_NUMBER = re.compile(r"-?[\d.]+")


def is_table(page: TextPage) -> bool:
    sample = [row[:2000] for row in page.rows[:3] + page.rows[-3:] if row]
    if separator_of(sample):
        return True
    symbols = set("".join(sample))
    if _are_spaces_floor(sample):
        return False
    if symbols <= set(f"0123456789 {STARTS}{GOALS}"):
        return not symbols.isdisjoint("023456789")
    if {"0", "1"} <= symbols <= set(f"01 {STARTS}{GOALS}{TRAILS}"):
        return True
    if _is_unevenly_indented(sample):
        return True
    words = {word for row in sample for word in row.split()[:-1]}
    are_cells = all(len(spelt(word)) == 1 or _NUMBER.fullmatch(spelt(word)) for word in words)
    is_spelt_out = are_cells and any(len(word) > 1 and word.strip(".-") for word in words)
    return is_spelt_out and len({len(row.split()) for row in sample if len(row) < 2000}) < 2


def _is_unevenly_indented(rows: list[str]) -> bool:
    """Are these spaced-out symbols, as many in each row, of which some rows have a stray space in front?"""
    cells = [row.strip() for row in rows]
    is_spaced = all(
        len(row) == len(cells[0]) > 4 and not row[1::2].strip() and "  " not in row for row in cells
    )
    return is_spaced and len(set(map(len, rows))) > 1 and len(set("".join(cells)) - set(STARTS + GOALS)) > 2


def _are_spaces_floor(rows: list[str]) -> bool:
    """Is it drawn in digits and spaces? Then the spaces do not split it into rows of equal length."""
    words = [row.split() for row in rows]
    has_walls = any(re.fullmatch(r"(\d)\1{2,}", word) for row in words for word in row)
    return has_walls and len(set(map(len, words))) > 1


def separator_of(rows: Sequence[str]) -> str | None:
    """The separator that most rows have, outside quotes. A `|` needs to come between all the cells."""
    rows = [re.sub(r'"[^"]*+"', "x", row[:2000]) for row in rows]
    for mark in "\t;,|":
        having = [row for row in rows if mark in row]
        if mark == "|":
            having = [row for row in having if all(len(spelt(cell)) < 4 for cell in row.split("|"))]
            having = [row for row in having if not _DRAWN_WALL.search(row)]
        if len(having) * 2 > len(rows):
            return mark
    return None


def draft_of_table(page: TextPage, context: ReadContext) -> Draft:
    dialect = context.dialect
    sample = [row for row in page.rows[:3] + page.rows[-3:] if row]
    is_spaced = any(" " in row.strip() for row in sample)
    dialect.separator.usual(separator_of(sample) or (" " if is_spaced else ""))
    separator, codes = dialect.separator.value or "", CellCodes()
    # Tabs at either end of a line are empty cells.
    texts = page.written if separator == "\t" and page.written else page.rows
    # Where floor is written as a space, a separator with nothing after it only ends the row.
    if separator.strip() and _is_terminated(page.written, separator):
        page.rows = texts = [text.removesuffix(separator) for text in texts]

    def locate(row: int, column: int) -> Place:
        row = min(row, len(texts) - 1)
        line, offset = page.locate(row, offset_of(texts[row], separator, column))
        return line, offset if texts is page.rows else offset - page.indent

    if separator.strip() and "" in texts:
        # A row of floor would have its separators.
        dialect.blank_lines.infer("skipped", "since they have no cells")
    if dialect.blank_lines.value == "skipped" and "" in texts:
        page.keep([number for number, text in enumerate(texts) if text])
        texts = page.rows
    rows, count = [], 0
    for number, text in enumerate(context.with_progress(texts)):
        rows.append(
            plain_digits(text, separator)
            or codes.row_of(_split(text, separator, page, number), number, locate)
        )
        if (count := count + len(rows[-1])) > MOST_CELLS:
            check_cells(len(texts), count // len(rows) + 1)
    kept, left, right = _sniff_extent(rows, codes, dialect)
    rows = [rows[number][left:right].ljust(right - left) for number in kept]
    draft = draft_of_cells(
        rows,
        codes,
        page.declared,
        lambda row, column: locate(kept[row] if kept else 0, column + left),
        context,
    )
    names = (page.title or "").split(separator or None)
    is_headed = len(names) == draft.columns and not any(name[-1:].isdigit() for name in names)
    if is_headed and separator.strip() and draft.costs and not dialect.format.is_given:
        raise MazeError(
            "this looks like a table of records under the names of its columns, and not like a grid: "
            "give a value for each cell (--format terrain is only for costs)"
        )
    return draft


def _is_terminated(rows: list[str], separator: str) -> bool:
    if not all(row.endswith(separator) and separator * 2 not in row for row in rows):
        return False
    return any(f"{separator} {separator}" in row for row in rows)


def plain_digits(text: str, separator: str) -> str | None:
    """The cells of a row of single digits at a fixed step, as most rows are. A slice finds them at once."""
    text = text.strip(" ")
    if not separator:
        return text if text.isascii() and text.isdigit() else None
    for gap in separator, separator + " ":
        cells = text[:: len(gap) + 1]
        gaps = len(cells) - 1
        is_regular = len(text) == len(cells) + len(gap) * gaps and text.count(gap) == gaps
        if is_regular and cells.encode().isdigit():
            return cells
    return None


def _split(text: str, separator: str, page: TextPage, number: int) -> list[str]:
    if not separator:
        return list(text.strip())
    if separator == " ":
        return text.split()
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error as error:
        raise MazeError(f"this is not CSV: {error}", None, page.lines[number]) from None


def offset_of(text: str, separator: str, column: int) -> int:
    """Where a cell begins in the text of its row."""
    mark = re.escape(separator)
    field = {"": r"\S", " ": r"\S+"}.get(separator) or rf'(?:^|(?<={mark})) *+()(?:"[^"]*+"|[^{mark}])*'
    found = next(islice(re.finditer(field, text), column, None), None)
    return found.start(found.lastindex or 0) if found else len(text)


def _sniff_extent(rows: list[str], codes: CellCodes, dialect: Dialect) -> tuple[list[int], int, int]:
    """The rows that are the maze, and its first and last column: not labels, blank lines or a margin."""
    filled = [number for number, row in enumerate(rows) if row.strip(BLANK)]
    if not filled:
        return [], 0, 0
    left = min(len(rows[number]) - len(rows[number].lstrip(BLANK)) for number in filled)
    right = max(len(row.rstrip(BLANK)) for row in rows)
    check_cells(len(rows), right - left)
    if dialect.format.value not in ("chars", "terrain") or rows[filled[0]][left] == BLANK:
        _sniff_labels([rows[number][left:right] for number in filled], codes, dialect)
    top, side = dialect.label_rows.value or 0, dialect.label_columns.value or 0
    filled, left = filled[top:], left + side
    if not filled or left >= right:
        raise MazeError("nothing is left of the maze without its labels")
    spanned = range(filled[0], filled[-1] + 1)
    if not _is_floor_blank([rows[number][left:right].ljust(right - left) for number in filled]):
        if len(filled) < len(spanned):
            dialect.blank_lines.infer("skipped", "since the floor is not blank")
        return list(spanned) if dialect.blank_lines.value == "kept" else filled, left, right
    longest = max(map(len, rows))
    if top or side or (len(spanned), right - left) == (len(rows), longest):
        return list(spanned), left, right
    cells = "".join(rows[number][left:right].ljust(right - left) for number in spanned)
    tiles = re.sub("[^.]", "#", re.sub(f"[{BLANK}{STARTS}{GOALS}]", ".", cells)).encode()
    if is_enclosed(Draft(len(spanned), right - left, tiles)):
        dialect.margin.infer("cropped", "since it lies outside the border")
    else:
        dialect.margin.infer("kept", "since the floor is empty cells")
    if dialect.margin.value == "kept":
        return list(range(len(rows))), 0, longest
    return list(spanned), left, right


def _is_floor_blank(rows: list[str]) -> bool:
    """Is the floor empty cells, as in a spreadsheet? Then nothing else looks like floor."""
    sample = "".join(rows[:200])
    counts = counts_of(sample)
    others = [symbol for symbol in counts if symbol not in BLANK + STARTS + GOALS]
    if not set(others).isdisjoint(FLOORS) or {"0", "1"} <= set(others):
        return False
    return BLANK in counts or len(others) < 2


def _sniff_labels(rows: list[str], codes: CellCodes, dialect: Dialect) -> None:
    """Find the row and column labels that pandas or a spreadsheet adds."""
    has_blank_corner, names = rows[0].startswith(BLANK), rows[0].strip()

    def are_labels(symbols: str, body: Iterable[str]) -> bool:
        numbers = "".join(codes.codes.get(str(number), str(number)) for number in range(len(symbols) + 1))
        if len(symbols) < 3 or not (numbers.startswith(symbols) or numbers.startswith(symbols, 1)):
            return False
        # Terrain can count up by chance, so ask for a blank corner or a body that is not terrain.
        return has_blank_corner or (len(symbols) > 3 and len(distinct("".join(body)) - set("01#X. SE")) <= 2)

    are_letters = len(names) > 2 and ascii_uppercase.startswith(names[:26].upper())
    if len(rows) > 2 and (are_letters or are_labels(names, rows[1:])):
        dialect.label_rows.infer(1, "since it names the columns")
        rows = rows[1:]
    if are_labels("".join(row[:1] for row in rows), (row[1:] for row in rows)):
        dialect.label_columns.infer(1, "since it counts the rows")
        if len(rows[0]) == 5 and len(rows) > 11 and not (has_blank_corner or dialect.format.is_given):
            raise MazeError(
                "this looks like a numbered list of rooms with four sides each, and not like a grid: "
                "write it as pyamaze's CSV, headed cell,E,W,N,S (--format matrix reads it as a grid)"
            )
