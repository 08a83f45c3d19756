"""Settle the symbols that a format's own rules leave undecided, or put them in doubt."""

from mazescope.formats.dialect import Origin, SymbolRole
from mazescope.formats.symbols.alphabet import FLOORS
from mazescope.formats.symbols.markers import contest_possible_ends, take_marks_in_gaps
from mazescope.formats.symbols.other_puzzles import check_is_maze
from mazescope.formats.symbols.suggestions import (
    prefer_a_route,
    suggest_ends,
    suggest_track,
    suggest_walls_and_floor,
)
from mazescope.formats.symbols.table import SymbolTable


def settle_the_rest(table: SymbolTable, could_mark_ends: bool = True) -> None:
    """Leave no symbol undecided."""
    _check_printable(table)
    if table.options.legend:
        table.assign(" ", SymbolRole.FLOOR)
    if table.options.wall:
        table.infer(list(table.undecided), SymbolRole.FLOOR, "since --wall does not name it")
    if could_mark_ends:
        _take_only_floor(table)
        take_marks_in_gaps(table)
        contest_possible_ends(table)
    if not table.undecided:
        _check_inferred_floor(table)
        return
    if not (table.options.legend or table.options.wall):
        check_is_maze(table)
    if could_mark_ends:
        suggest_ends(table)
    suggest_walls_and_floor(table)
    if table.draft.walls is None:
        suggest_track(table)
        prefer_a_route(table)


def _check_printable(table: SymbolTable) -> None:
    for symbol in table.counts:
        if not table.spelling(symbol).isprintable() and symbol not in FLOORS:
            name = "a tab" if symbol == "\t" else f"the control character U+{ord(symbol):04X}"
            cause = f"{name} cannot be a cell: replace it with spaces or remove it"
            raise table.draft.error_at(table.first_cell(symbol), cause)


def _take_only_floor(table: SymbolTable) -> None:
    """With the walls and both ends known and no floor, one symbol that is left has only one reading."""
    left, walls = list(table.undecided), table.having(SymbolRole.WALL)
    is_all_else_known = len(left) == 1 and walls and not table.unmarked_ends() and table.draft.walls is None
    if not is_all_else_known or table.having(SymbolRole.FLOOR, SymbolRole.COST):
        return
    if table.has_route("".join(walls)) and not table.has_route("".join(walls + left)):
        table.infer(left, SymbolRole.FLOOR, "since nothing else is")


def _check_inferred_floor(table: SymbolTable) -> None:
    """A letter that was taken for the floor is in doubt if only the opposite reading has a route."""
    floors = table.having(SymbolRole.FLOOR)
    if len(floors) == 1 and table.roles[floors[0]].origin is Origin.INFERRED and floors[0].isalpha():
        prefer_a_route(table)
