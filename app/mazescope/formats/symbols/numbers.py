"""Infer what the numbers of a matrix mean: wall and floor, markers for the ends, or terrain."""

import re
from itertools import pairwise

from mazescope.formats.border import is_enclosed
from mazescope.formats.dialect import SymbolRole
from mazescope.formats.draft import rows_of
from mazescope.formats.symbols.alphabet import FLOORS, TRAILS, WALLS
from mazescope.formats.symbols.markers import take_lone_markers, take_marks_in_gaps, take_usual_ends
from mazescope.formats.symbols.polarity import sniff_polarity
from mazescope.formats.symbols.table import MOST_CELLS_TO_SEARCH, SymbolTable

_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,120}")
_CODES = "these numbers could be walls, floor or ends (if they are costs, use --format terrain instead)"


def numbers_in(table: SymbolTable) -> dict[str, int]:
    """The value of each symbol that is a whole number."""
    spellings = {symbol: table.spelling(symbol) for symbol in table.counts}
    return {symbol: int(text) for symbol, text in spellings.items() if _WHOLE_NUMBER.fullmatch(text)}


def sniff_numbers(table: SymbolTable) -> None:
    values = numbers_in(table)
    take_lone_markers(table)
    take_usual_ends(table)
    table.assign(FLOORS + TRAILS, SymbolRole.FLOOR)
    if not table.options.wall:
        # Among 0s and 1s, an X or two are likelier to be markers.
        has_both = {"0", "1"} <= set(values)
        table.assign(
            (wall for wall in table.among(WALLS) if table.counts[wall] > 2 or not has_both), SymbolRole.WALL
        )
    if table.dialect.format.value == "terrain":
        _take_terrain(table, values)
        return
    markers = _take_markers(table, values)
    left = sorted(table.among(values), key=values.__getitem__)
    if _is_terrain(table, left, values):
        _check_is_grid(table)
        _sniff_terrain(table, values)
    elif table.options.wall:
        table.assign("01", SymbolRole.FLOOR)
    else:
        _take_wall_and_floor(table, left, values)
    _prefer_start(table, markers)


def _take_markers(table: SymbolTable, values: dict[str, int]) -> list[str]:
    """Take one or two values that occur once each as the unmarked ends. The lower is the start."""
    left, roles = table.among(values), table.unmarked_ends()
    once = sorted((symbol for symbol in left if table.counts[symbol] == 1), key=values.__getitem__)
    repeated = [symbol for symbol in left if symbol not in once]
    if len(repeated) < 2 or "1" in repeated:
        once = [symbol for symbol in once if symbol not in "01"]
    others = [symbol for symbol in left if symbol not in once]
    if not roles and "0" in others and (table.draft.declared.starts or table.draft.declared.goals):
        declared = table.draft.declared
        repeats = [symbol for symbol in once if table.first_cell(symbol) in declared.starts + declared.goals]
        table.infer(repeats, SymbolRole.FLOOR, "since it is on an end that the file gives")
    if not 0 < len(once) <= len(roles) or len(others) > 2:
        return []
    is_framed = len(others) == 2 and max(map(table.border_share, others)) > 0.75
    if not ("0" in table.counts or once == ["2", "3"] or is_framed or table.having(SymbolRole.FLOOR)):
        return []
    for role, symbol in zip(roles[-len(once) :], once, strict=True):
        table.infer(symbol, role, "since it occurs once")
    return once


def _prefer_start(table: SymbolTable, markers: list[str]) -> None:
    """A single marker is the goal, unless it stands where the start would be."""
    if len(markers) == 1 and table.missing_ends() == [SymbolRole.START]:
        before = table.cells[: table.cells.index(markers[0])]
        if not before.strip("".join(table.having(SymbolRole.WALL))):
            table.roles[markers[0]].infer(SymbolRole.START, "since it occurs once, in the first open cell")


def _is_terrain(table: SymbolTable, left: list[str], values: dict[str, int]) -> bool:
    """Are these costs, rather than a program's own codes for walls, floor and ends?"""
    costs = [symbol for symbol in left if values[symbol] > 0]
    if not set(costs) - {"1"}:
        return False
    if table.options.wall:
        return "0" not in left and len(costs) > 1
    if "0" not in table.counts and "1" not in table.counts and "S" in table.counts:
        return True  # as Mazescope saves terrain in CSV
    if table.having(SymbolRole.FLOOR) and not table.having(SymbolRole.WALL) and len(costs) == 1:
        return False
    commonest = max(costs, key=table.border_share)
    inside = len(table.cells) - len(table.border)
    share_inside = (table.counts[commonest] - table.border.count(commonest)) / max(inside, 1)
    if inside > 1 and table.border_share(commonest) > 0.85 and share_inside < 0.6 and len(costs) < 10:
        return False
    if _are_wall_floor_and_ends(table, left, values):
        return False
    if len(costs) == len(left):
        return len(costs) > 2 or values[costs[-1]] > 4 or bool(table.having(SymbolRole.WALL))
    counts = sorted((table.counts[symbol] for symbol in left), reverse=True)
    is_varied = sum(counts[2:]) > 0.2 * len(table.cells)
    if len(costs) > 3:
        return is_varied or len(costs) > 6
    return len(costs) > 1 and is_varied and is_enclosed(table.with_walls(set(left) - set(costs)))


def _are_wall_floor_and_ends(table: SymbolTable, left: list[str], values: dict[str, int]) -> bool:
    """Do two numbers fill the maze but for one or two that stand once, and do they count up as codes do?"""
    repeated = [symbol for symbol in left if table.counts[symbol] > 1]
    are_consecutive = len(left) in (3, 4) and values[left[-1]] - values[left[0]] == len(left) - 1
    return (
        are_consecutive and len(repeated) == 2 and len(table.cells) > 16 and len(table.unmarked_ends()) == 2
    )


def _check_is_grid(table: SymbolTable) -> None:
    """A few columns of varied numbers are a list of cells, walls or edges."""
    rows, columns = table.draft.rows, table.draft.columns
    is_narrow = (columns <= 3 and rows > columns) or rows == 1
    is_list = is_narrow or (3 < columns <= 7 and rows >= 2 * columns and _could_be_places(table))
    if is_list and not table.having(SymbolRole.START, SymbolRole.GOAL):
        raise table.draft.error_at(
            (0, 0),
            f"these {rows:,} x {columns:,} numbers look like a list, such as of cells, walls or edges, "
            "and not like a grid: give a value for each cell (--format terrain is only for costs)",
        )


def _could_be_places(table: SymbolTable) -> bool:
    """Rows of single digits are costs, unless they are in order or begin with two neighbouring cells."""
    if table.draft.spellings or not table.cells.isdecimal():
        return True
    rows = [list(map(int, row[:4])) for row in rows_of(table.cells, table.draft.columns)]
    are_sorted = any(all(above[axis] <= below[axis] for above, below in pairwise(rows)) for axis in (0, 1))
    are_pairs = all(abs(a - c) + abs(b - d) == 1 for a, b, c, d in rows)
    return are_sorted or are_pairs


def _sniff_terrain(table: SymbolTable, values: dict[str, int]) -> None:
    reason = "since the matrix has many values"
    table.dialect.format.infer("terrain", f"{reason}: each is a cost, and any below 1 a wall")
    if "0" in values and table.having(SymbolRole.WALL) and not table.options.wall:
        table.contest("0", "another symbol is the wall, so this could be floor, which costs 1")
    if table.dialect.format.is_given:  # Then the format has no note to tell it.
        table.infer((symbol for symbol, value in values.items() if value > 0), SymbolRole.COST, reason)
    _take_terrain(table, values)
    walls, is_small = "".join(table.having(SymbolRole.WALL)), len(table.cells) <= MOST_CELLS_TO_SEARCH
    if walls and is_small and len(table.missing_ends()) == 2 and not table.has_route(walls):
        table.dialect.format.doubt("terrain", "as costs these numbers leave no route, so they may be codes")


def _take_terrain(table: SymbolTable, values: dict[str, int]) -> None:
    below_one = SymbolRole.FLOOR if table.options.wall else SymbolRole.WALL
    table.assign((symbol for symbol, value in values.items() if value < 1), below_one)
    table.assign(values, SymbolRole.COST)


def _take_wall_and_floor(table: SymbolTable, left: list[str], values: dict[str, int]) -> None:
    """One or two numbers are wall and floor. More are codes that only a legend can settle."""
    walls, floors = table.having(SymbolRole.WALL), table.having(SymbolRole.FLOOR)
    numeric_walls = [wall for wall in walls if wall in values]
    has_floor = any(floor not in TRAILS for floor in floors)
    is_one_long_column = table.draft.columns == 1 and table.draft.rows > 16
    if len(left) > 2 or (len(left) == 2 and (is_one_long_column or not set(left) & {"0", "1"})):
        _check_is_grid(table)
    if len(left) == 1 and (walls or has_floor):
        if not walls:
            table.infer(left, SymbolRole.WALL, "since the other cells are floor")
        elif left == ["1"] and has_floor:
            table.assign(left, SymbolRole.WALL)
        elif left == ["0"] or not has_floor:
            table.assign(left, SymbolRole.FLOOR)
    elif left == ["1"] and not table.unmarked_ends() and _corners(table) == {"1"} and len(table.border) > 7:
        table.assign(left, SymbolRole.WALL)
    elif len(left) == 1:
        table.infer(left, SymbolRole.FLOOR, "since nothing else would be open")
    elif (
        len(left) == 2
        and len(walls) == len(numeric_walls)
        and (left == ["0", "1"] or not (walls or has_floor))
    ):
        sniff_polarity(table, *left)
    elif len(left) > 2 and (pair := _wall_and_floor_among(table, left)):
        sniff_polarity(table, *sorted(pair, key=values.__getitem__))
    take_marks_in_gaps(table)
    if codes := table.among(left):
        table.contest(codes, _CODES)
        table.dialect.format.choices = table.dialect.format.value, "terrain"


def _corners(table: SymbolTable) -> set[str]:
    cells, columns = table.cells, table.draft.columns
    return {cells[0], cells[columns - 1], cells[-columns], cells[-1]}


def _wall_and_floor_among(table: SymbolTable, left: list[str]) -> list[str]:
    """The two commonest numbers, if all the others are rare. That makes a better suggestion."""
    ranked = sorted(left, key=table.counts.__getitem__, reverse=True)
    is_plain = all(table.counts[symbol] * 4 < table.counts[ranked[1]] for symbol in ranked[2:])
    return ranked[:2] if is_plain else []


def check_no_missing_cell(table: SymbolTable) -> None:
    """An empty cell is floor only in a matrix that has no other floor."""
    numbers = [symbol for symbol in numbers_in(table) if table.counts[symbol] > 1 or symbol in "01"]
    if table.among(" ") and len(numbers) > 1 and "0" in numbers:
        row, _ = position = table.first_cell(" ")
        columns = table.draft.columns
        filled = columns - table.cells.count(" ", row * columns, (row + 1) * columns)
        cause = f"a cell is missing: this row has {filled}, and the longest has {columns}"
        raise table.draft.error_at(position, cause)
