"""Refuse a file whose symbols show another kind of puzzle, for which any legend would give a wrong answer."""

from string import ascii_letters, ascii_lowercase

from mazescope.formats.dialect import SymbolRole
from mazescope.formats.symbols.legend import quoted_symbol
from mazescope.formats.symbols.table import SymbolTable

_MOST_UNKNOWN = 40


def check_is_maze(table: SymbolTable) -> None:
    if puzzle := _other_puzzle(table):
        raise table.draft.error_at(
            table.first_cell(next(iter(table.undecided))), f"{puzzle}: {_listed(table)}"
        )


def _other_puzzle(table: SymbolTable) -> str | None:
    counts = table.counts
    unknown = [symbol for symbol in table.undecided if symbol in ascii_letters]
    pairs = [key for key in ascii_lowercase if counts.get(key) == counts.get(key.upper()) == 1]
    unsolved = "which Mazescope does not solve"
    if len(pairs) > 1 or (pairs and counts.get("@") == 1) or {"K", "D"} <= set(unknown):
        return f"this looks like a puzzle with keys and doors, {unsolved}"
    if len(set(unknown) & set(ascii_lowercase)) > 8:
        return f"this looks like prose, or like a map of heights, {unsolved}"
    if sum(counts[symbol] in (2, 4) for symbol in unknown) > max(2, len(unknown) / 2):
        return f"this looks like a puzzle with portals, {unsolved}"
    paired_digits = [digit for digit in table.having(SymbolRole.COST) if counts[digit] == 2]
    if table.having(SymbolRole.FLOOR) and len(paired_digits) > 3:
        return f"this looks like a puzzle with numbered portals, {unsolved}"
    if " " in counts and "@" in counts and counts.get("$", 0) == counts.get(".", 0) > 1:
        return f"this looks like Sokoban, {unsolved}"
    return (
        "this has too many different symbols to be a maze" if len(table.undecided) > _MOST_UNKNOWN else None
    )


def _listed(table: SymbolTable) -> str:
    symbols = list(table.undecided)[:_MOST_UNKNOWN]
    return ", ".join(
        f"{quoted_symbol(table.spelling(symbol))} ({table.counts[symbol]:,})" for symbol in symbols
    )
