"""Which rows and columns of a table are the maze: not its labels, its blank lines or an empty margin."""

import re
from string import ascii_uppercase

from mazescope.formats.border import is_enclosed
from mazescope.formats.dialect import Dialect
from mazescope.formats.draft import Draft, check_cells
from mazescope.formats.matrix.cells import BLANK, CellCodes
from mazescope.formats.strings import distinct
from mazescope.formats.symbols.alphabet import FLOORS, GOALS, STARTS
from mazescope.maze import MazeError

_SAMPLE = 200


def sniff_extent(rows: list[str], codes: CellCodes, dialect: Dialect) -> tuple[list[int], int, int]:
    """The numbers of the maze's rows, its first column, and the column after its last."""
    filled = [number for number, row in enumerate(rows) if row.strip(BLANK)]
    if not filled:
        raise MazeError("the matrix is empty")
    left = min(len(rows[number]) - len(rows[number].lstrip(BLANK)) for number in filled)
    right = max(len(row.rstrip(BLANK)) for row in rows)
    check_cells(len(rows), right - left)
    if dialect.format.value not in ("chars", "terrain") or rows[filled[0]][left] == BLANK:
        _sniff_labels([rows[number][left:right] for number in filled], codes, dialect)
    top, side = dialect.label_rows.value or 0, dialect.label_columns.value or 0
    filled, left = filled[top:], left + side
    if not filled or left >= right:
        raise MazeError("nothing is left of the maze without its labels")
    spanned, longest = list(range(filled[0], filled[-1] + 1)), max(map(len, rows))
    body = [rows[number][left:right].ljust(right - left) for number in spanned]
    if not _is_floor_blank([row for row in body[:_SAMPLE] if row.strip()]):
        return spanned if dialect.blank_lines.value == "kept" else filled, left, right
    if not (top or side) and (len(body), right - left) != (len(rows), longest):
        _sniff_margin(body, dialect)
    return (list(range(len(rows))), 0, longest) if dialect.margin.value == "kept" else (spanned, left, right)


def _is_floor_blank(rows: list[str]) -> bool:
    """Whether the floor is empty cells, as in a spreadsheet. Then nothing else looks like floor."""
    symbols = distinct("".join(rows))
    others = symbols - set(BLANK + STARTS + GOALS)
    has_other_floor = not others.isdisjoint(FLOORS) or {"0", "1"} <= others
    return not has_other_floor and (BLANK in symbols or len(others) < 2)


def _sniff_margin(body: list[str], dialect: Dialect) -> None:
    tiles = re.sub("[^.]", "#", re.sub(f"[{BLANK}{STARTS}{GOALS}]", ".", "".join(body))).encode()
    if is_enclosed(Draft(len(body), len(body[0]), tiles)):
        dialect.margin.usual("cropped")
    else:
        dialect.margin.infer("kept", "since the floor is empty cells")


def _sniff_labels(rows: list[str], codes: CellCodes, dialect: Dialect) -> None:
    """Find the row and column labels that pandas or a spreadsheet adds."""
    has_blank_corner, names = rows[0].startswith(BLANK), rows[0].strip()

    def are_labels(symbols: str, body: list[str]) -> bool:
        numbers = "".join(codes.codes.get(str(number), str(number)) for number in range(len(symbols) + 1))
        if len(symbols) < 3 or symbols not in (numbers[: len(symbols)], numbers[1 : len(symbols) + 1]):
            return False
        # Terrain can count up by chance, so ask for a blank corner or a body that is not terrain.
        return has_blank_corner or (len(symbols) > 3 and len(distinct("".join(body)) - set("01#X. SE")) <= 2)

    are_letters = len(names) > 2 and ascii_uppercase.startswith(names[:26].upper())
    if len(rows) > 2 and (are_letters or are_labels(names, rows[1:])):
        dialect.label_rows.infer(1, "since it names the columns")
        rows = rows[1:]
    if are_labels("".join(row[:1] for row in rows), [row[1:] for row in rows]):
        dialect.label_columns.infer(1, "since it counts the rows")
        if len(rows[0]) == 5 and len(rows) > 11 and not (has_blank_corner or dialect.format.is_given):
            raise MazeError(
                "this looks like a numbered list of rooms with four sides each, and not like a grid: "
                "write it as pyamaze's CSV, headed cell,E,W,N,S (--format matrix reads it as a grid)"
            )
