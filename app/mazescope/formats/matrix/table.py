"""Rows of cells split by comma, semicolon, tab, bar, space or nothing."""

import csv
import re
from itertools import islice

from mazescope.formats.dialect import Dialect, Place
from mazescope.formats.draft import Draft, ReadContext, check_cells
from mazescope.formats.matrix.cells import CellCodes, draft_of_cells, plain_digits
from mazescope.formats.matrix.extent import sniff_extent
from mazescope.formats.symbols.alphabet import GOALS, STARTS, TRAILS, spelt
from mazescope.formats.text.page import TextPage
from mazescope.maze import MazeError
from mazescope.maze.maze import MOST_CELLS

_SAMPLE = 2000
_DRAWN_WALL = re.compile(r"__|--|_ _|\|\|\|")
_NUMBER = re.compile(r"-?\d[\d.]*+")


def is_table(page: TextPage) -> bool:
    """Whether the rows have a separator, or are numbers or words."""
    sample = _sample(page)
    return bool(_mark_between_cells(sample)) or _are_digits(sample) or _are_spaced_words(sample)


def _sample(page: TextPage) -> list[str]:
    return [row[:_SAMPLE] for row in page.rows[:3] + page.rows[-3:] if row]


def _mark_between_cells(rows: list[str]) -> str:
    """The separator that most rows have, outside quotes. Empty if there is none."""
    rows = [re.sub(r'"[^"]*+"', "x", row) for row in rows]
    marks = [mark for mark in "\t;," if sum(mark in row for row in rows) * 2 > len(rows)]
    return marks[0] if marks else "|" * _are_split_by_bars(rows)


def _are_split_by_bars(rows: list[str]) -> bool:
    """Whether each has as many bars, with a cell between each two and no drawn wall."""
    cells = [cell for row in rows for cell in row.split("|")]
    are_as_many = len({row.count("|") for row in rows if len(row) < _SAMPLE}) < 2 and len(cells) > len(rows)
    return (
        are_as_many
        and all(len(spelt(cell)) < 4 for cell in cells)
        and not _DRAWN_WALL.search("\n".join(rows))
    )


def _are_digits(rows: list[str]) -> bool:
    """Whether they are digits and markers, and not walls of one digit with spaces for floor."""
    symbols = set("".join(rows)) - set(f" {STARTS}{GOALS}")
    is_drawn = len({len(row.split()) for row in rows}) > 1 and re.search(r"\b(\d)\1{2,}\b", " ".join(rows))
    is_numeric = "".join(symbols).isdigit() and symbols != {"1"}
    return not is_drawn and (is_numeric or symbols - set(TRAILS) == {"0", "1"})


def _are_spaced_words(rows: list[str]) -> bool:
    """Whether spaces part as many cells in each row, which are spelt out or do not line up."""
    words = {spelt(word): word for row in rows for word in row.split()[:-1]}
    are_cells = all(len(cell) == 1 or _NUMBER.fullmatch(cell) for cell in words)
    are_as_many = len({len(row.split()) for row in rows if len(row) < _SAMPLE}) < 2
    is_spelt_out = any(len(word) > 1 for word in words.values()) or words.keys() == {"0", "1"}
    is_out_of_line = len({len(row) for row in rows}) > len({len(row.strip()) for row in rows}) == 1
    is_single_spaced = len(words) > 1 and not any("  " in row.strip() for row in rows)
    return are_cells and are_as_many and (is_spelt_out or (is_out_of_line and is_single_spaced))


def draft_of_table(page: TextPage, context: ReadContext) -> Draft:
    dialect, sample, codes = context.dialect, _sample(page), CellCodes()
    is_spaced = any(" " in row.strip() for row in sample)
    dialect.separator.usual(_mark_between_cells(sample) or " " * is_spaced)
    separator = dialect.separator.value or ""
    _restore_cells(page, separator, dialect)

    def locate(row: int, column: int) -> Place:
        return page.locate(row, _offset_of(page.rows[row], separator, column))

    rows, count = [], 0
    for number, text in enumerate(context.with_progress(page.rows)):
        rows.append(
            plain_digits(text, separator) or codes.row_of(_split(page, number, separator), number, locate)
        )
        if (count := count + len(rows[-1])) > MOST_CELLS:
            check_cells(len(page.rows), count // len(rows) + 1)
    kept, left, right = sniff_extent(rows, codes, dialect)
    rows = [rows[number][left:right].ljust(right - left) for number in kept]
    draft = draft_of_cells(
        rows, codes, page.declared, lambda row, column: locate(kept[row], column + left), context
    )
    _check_is_no_records(draft, page.title or "", dialect)
    return draft


def _restore_cells(page: TextPage, separator: str, dialect: Dialect) -> None:
    """Leave the page with a row for each row of cells, and a separator only between cells."""
    if separator == "\t" and page.written:
        page.rows, page.indent = page.written, 0  # Tabs at either end of a line are empty cells.
    if separator.strip() and _is_terminated(page.written, separator):
        page.rows = [row.removesuffix(separator) for row in page.rows]
    if separator.strip(" ") and "" in page.rows:
        dialect.blank_lines.usual("skipped")  # A row of floor would have its separators.
    if dialect.blank_lines.value == "skipped":
        page.keep([number for number, row in enumerate(page.rows) if row])


def _is_terminated(rows: list[str], separator: str) -> bool:
    """Where floor is written as a space, a separator with nothing after it only ends the row."""
    is_at_every_end = all(row.endswith(separator) and separator * 2 not in row for row in rows)
    return is_at_every_end and f"{separator} {separator}" in "".join(rows)


def _check_is_no_records(draft: Draft, title: str, dialect: Dialect) -> None:
    """Refuse a table whose title has a name for each column, other than `c0`, `c1` and so on."""
    names = title.split((dialect.separator.value or "").strip(" ") or "\n")
    is_headed = len(names) == draft.columns > 2 and not any(name[-1:].isdigit() for name in names)
    if is_headed and not dialect.format.is_given:
        raise MazeError(
            "this looks like a table of records under the names of its columns, and not like a grid: "
            "give a value for each cell (--format matrix reads it as a grid)"
        )


def _split(page: TextPage, number: int, separator: str) -> list[str]:
    text = page.rows[number]
    if not separator:
        return list(text.strip())
    if separator == " ":
        return text.split()
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error as error:
        raise MazeError(f"this is not CSV: {error}", None, page.lines[number]) from None


def _offset_of(text: str, separator: str, column: int) -> int:
    """Where a cell begins in the text of its row."""
    mark = re.escape(separator)
    field = {"": r"\S", " ": r"\S+"}.get(separator) or rf'(?:^|(?<={mark})) *+()(?:"[^"]*+"|[^{mark}])*'
    found = next(islice(re.finditer(field, text), column, None), None)
    return found.start(found.lastindex or 0) if found else len(text)
