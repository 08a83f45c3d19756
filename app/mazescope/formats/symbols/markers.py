"""Infer which symbols mark the start and the goal."""

from mazescope.formats.border import Gap, border_gaps
from mazescope.formats.dialect import Origin, SymbolRole
from mazescope.formats.draft import positions_of
from mazescope.formats.symbols.alphabet import (
    ARROWS,
    GOALS,
    LONE_GOALS,
    LONE_PAIRS,
    LONE_STARTS,
    STARTS,
    SURE_LONE_GOALS,
    SURE_LONE_STARTS,
)
from mazescope.formats.symbols.table import SymbolTable

RARE = 4
"""A symbol that occurs more often than this is not taken for a marker."""

_OPPOSITE = dict(zip("^v<>", "v^><", strict=True))


def take_lone_markers(table: SymbolTable) -> None:
    """A symbol such as `@` or `X` that occurs once is a missing end.

    An ambiguous one counts only if the other end is marked too.
    """

    def lone(candidates: str, usual: str, role: SymbolRole) -> str:
        once = [symbol for symbol in table.among(candidates) if table.counts[symbol] == 1]
        return once[0] if len(once) == 1 and not (table.among(usual) or table.having(role)) else ""

    start, goal = lone(LONE_STARTS, STARTS, SymbolRole.START), lone(LONE_GOALS, GOALS, SymbolRole.GOAL)
    has_start = table.among(STARTS) or table.having(SymbolRole.START)
    pair = [symbol for symbol in table.among("EeXx") if table.counts[symbol] == 1]
    if (
        not (start or has_start)
        and sorted(map(str.upper, pair)) == ["E", "X"]
        and len(table.among(GOALS)) == 1
    ):
        table.infer(table.among("Ee"), SymbolRole.START, "the entrance beside an exit")
        table.infer(pair, SymbolRole.GOAL, "since it occurs once")
    if start and (goal or start in SURE_LONE_STARTS):
        table.infer(start, SymbolRole.START, "since it occurs once")
    if goal and (start or has_start or goal in SURE_LONE_GOALS):
        table.infer(goal, SymbolRole.GOAL, "since it occurs once")


def take_usual_ends(table: SymbolTable) -> None:
    """The usual letters for the ends. Two different letters for one end mean a private alphabet."""
    _take_lone_pair(table)
    for role, usual in (SymbolRole.START, STARTS), (SymbolRole.GOAL, GOALS):
        symbols = table.among(usual)
        if len({symbol.upper() for symbol in symbols}) > 1:
            table.contest(symbols, f"several symbols could be the {role}")
        table.assign(symbols, role)


def _take_lone_pair(table: SymbolTable) -> None:
    """Two letters that are known as a pair are the ends, if they are all that could be."""
    letters = sorted(symbol for symbol in table.undecided if symbol.isalpha() and table.counts[symbol] == 1)
    for pair in *LONE_PAIRS, *map(str.lower, LONE_PAIRS):
        if letters == sorted(pair) and len(table.unmarked_ends()) == 2:
            table.infer(pair[0], SymbolRole.START, f"since it occurs once, as '{pair[1]}' does")
            table.infer(pair[1], SymbolRole.GOAL, f"since it occurs once, as '{pair[0]}' does")


def take_arrows_in_border(table: SymbolTable) -> None:
    """Where an end is missing, a lone arrow in through the outer wall is the start, and one out the goal."""
    arrows, bottom, right = table.among(ARROWS), table.draft.rows - 1, table.draft.columns - 1
    are_lone = 0 < sum(table.counts[arrow] for arrow in arrows) == len(arrows) <= len(table.unmarked_ends())
    if not are_lone or sum(map(table.border_share, table.having(SymbolRole.WALL))) < 0.75:
        return
    for arrow in arrows:
        row, column = table.first_cell(arrow)
        sides = {"^": row == 0, "v": row == bottom, "<": column == 0, ">": column == right}
        outwards = [direction for direction, is_on_side in sides.items() if is_on_side]
        if len(outwards) == 1:
            role = {outwards[0]: SymbolRole.GOAL, _OPPOSITE[outwards[0]]: SymbolRole.START}.get(arrow.lower())
            if role and role in table.unmarked_ends():
                table.infer(arrow, role, "since it points through the border")


def take_marks_in_gaps(table: SymbolTable) -> None:
    """One symbol in both gaps of a closed border only points them out, and the gaps are the ends anyway."""
    left = list(table.undecided)
    is_one_pair = [table.counts[symbol] for symbol in left] == [2]
    if not is_one_pair or len(table.unmarked_ends()) < 2 or table.draft.walls:
        return
    marks = positions_of(table.cells, left[0], table.draft.columns)
    if _gaps(table) == [[mark] for mark in marks]:
        table.infer(left, SymbolRole.FLOOR, "since it marks the two gaps in the border")


def contest_possible_ends(table: SymbolTable) -> None:
    """Before an end falls back to reading order, doubt the rare symbols that could be marking it."""
    missing = table.missing_ends()
    if not missing:
        return
    rare = sorted(table.having(SymbolRole.FLOOR), key=table.counts.__getitem__)[:-1]
    for role in SymbolRole.ARROW, SymbolRole.COST:
        symbols = table.having(role)
        if sum(map(table.counts.__getitem__, symbols)) <= 2 and table.having(SymbolRole.FLOOR):
            rare += symbols
    rare = [symbol for symbol in rare if table.counts[symbol] <= RARE and symbol not in " -"]
    if "O" in table.counts and "0" in rare:
        rare.remove("0")  # a slip of the keyboard
    if not rare:
        return
    is_padded = table.dialect.padded_to.origin is Origin.INFERRED  # Then a gap may be only padding.
    if is_padded or len(_gaps(table)) < len(missing):
        table.contest(rare, f"these could mark the {' or the '.join(missing)}")


def _gaps(table: SymbolTable) -> list[Gap]:
    return border_gaps(table.with_walls(table.having(SymbolRole.WALL)))
