"""Make rows of different lengths into a rectangle."""

from collections import Counter

from mazescope.formats.dialect import Dialect
from mazescope.formats.draft import Draft, Layout, ReadContext, check_cells
from mazescope.formats.symbols.alphabet import FLOORS
from mazescope.formats.text.lines import has_written_floor
from mazescope.formats.text.page import TextPage


def draft_of_rows(rows: list[str], walls: str, page: TextPage, context: ReadContext) -> Draft:
    """The rows cut or padded to one length. `walls` are the symbols that are likely to be walls."""
    dialect, lengths = context.dialect, Counter(map(len, rows))
    dialect.columns.usual(max(lengths))
    is_unexplained = len(lengths) > 1 and _sniff_lengths(rows, walls, page, dialect)
    columns = dialect.columns.value or 0
    padded_to = min(dialect.padded_to.value or columns, columns)
    check_cells(len(rows), columns)
    wall = walls[:1] or " "
    cells = "".join(
        row[:columns].ljust(padded_to).ljust(columns, wall) for row in context.with_progress(rows)
    )
    draft = Draft(len(rows), columns, layout=Layout.DRAWING, symbols=cells)
    if is_unexplained:
        draft.padding = {number: len(row) for number, row in enumerate(rows) if len(row) < columns}
    return draft


def _sniff_lengths(rows: list[str], walls: str, page: TextPage, dialect: Dialect) -> bool:
    """Decide how long the rows are. Returns whether some are then short for no known reason.

    Editors strip trailing spaces, so where floor is spaces a short row gets floor. A few long rows must not
    make the others short, since that would open a way round the outside.
    """
    usual = _usual_length(rows, page, dialect)
    longer = [number for number, row in enumerate(rows) if len(row) > usual]
    if (
        longer
        and dialect.format.value != "chars"
        and all(_only_overshoots(rows[n], usual, walls) for n in longer)
    ):
        _check_surplus_is_at_end(rows, longer[0], walls, page)
        dialect.columns.infer(usual, f"since line {page.lines[longer[0]]} is too long")
    elif longer:
        dialect.padded_to.infer(
            usual, f"and with wall beyond, since line {page.lines[longer[0]]} is too long"
        )
    if dialect.columns.is_given or "" in rows or not has_written_floor(rows):
        return False
    dialect.padded_to.usual(min(map(len, rows)))
    return not dialect.padded_to.is_given


def _usual_length(rows: list[str], page: TextPage, dialect: Dialect) -> int:
    """The commonest length, if only a few rows pass it and the rest are not filled out. Else the longest."""
    longest, (commonest, times) = max(map(len, rows)), Counter(map(len, rows)).most_common(1)[0]
    full = longest * (dialect.cell_width.value or 1) + page.indent
    are_filled_out = sum(len(line) == full for line in page.written) * 4 > len(rows) * 3
    longer = sum(len(row) > commonest for row in rows)
    are_few = longer <= min(times - 1, max(2, len(rows) // 10))
    return commonest if commonest and are_few and not are_filled_out else longest


def _only_overshoots(row: str, length: int, walls: str) -> bool:
    """Whether it has the outer wall where the others end, and nothing of note beyond."""
    return row[length - 1] in walls and not row[length:].strip(walls + FLOORS)


def _check_surplus_is_at_end(rows: list[str], long: int, walls: str, page: TextPage) -> None:
    """A long row that alone begins with no wall has been pushed aside, and cutting it would not mend it."""
    unwalled = [number for number, row in enumerate(rows) if not row.startswith(tuple(walls))]
    if unwalled == [long] and long in (0, len(rows) - 1):
        raise page.error_at(long, 0, "this row is too long, and its first symbol seems stray: remove it")
