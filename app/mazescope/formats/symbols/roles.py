"""Decide the roles of a draft's symbols, and turn the symbols into tiles, costs and markers."""

from collections.abc import Callable

from mazescope.formats.dialect import Dialect, SymbolRole
from mazescope.formats.draft import Draft, ReadContext, positions_of, translated
from mazescope.formats.symbols.alphabet import EMOJI_WALLS, FLOORS, GOALS, STARTS, TRAILS, WALLS
from mazescope.formats.symbols.characters import sniff_characters, sniff_named_alphabet
from mazescope.formats.symbols.doubts import settle_the_rest
from mazescope.formats.symbols.numbers import check_no_missing_cell, numbers_in, sniff_numbers
from mazescope.formats.symbols.table import SymbolTable

_TILES = {SymbolRole.WALL: "#", SymbolRole.LETTER: "L", SymbolRole.WATER: "W"}


def sniff_roles(draft: Draft, context: ReadContext, spelt: Callable[[str], str] | None = None) -> None:
    """Fill in `dialect.roles`. A matrix gives `spelt`, its way to spell a cell that a legend names."""
    table = SymbolTable(draft, context, spelt or str)
    sniff_named_alphabet(table)
    if _is_numeric(table, is_matrix=spelt is not None):
        if spelt:
            check_no_missing_cell(table)
        sniff_numbers(table)
    else:
        sniff_characters(table)
    settle_the_rest(table)


def _is_numeric(table: SymbolTable, is_matrix: bool) -> bool:
    """Digits among characters are only costs. In a matrix of numbers they can be anything."""
    numbers = set(numbers_in(table))
    if not is_matrix:
        are_most = sum(table.counts[symbol] for symbol in numbers) * 2 > len(table.cells)
        return {"0", "1"} <= numbers and are_most and "#" not in table.counts
    others = set(table.counts) - numbers - set(STARTS + GOALS + " ")
    if numbers <= set("123456789") and others:
        return len(numbers) > 1 and not others & set(WALLS + FLOORS + "Ll^v<>")
    return bool(numbers)


def read_symbols(draft: Draft, dialect: Dialect) -> None:
    """Fill in the draft's tiles, costs and markers from its symbols and their roles."""
    cells = draft.symbols or ""
    symbols = {spelling: symbol for symbol, spelling in draft.spellings.items()}
    roles = {symbols.get(spelling, spelling): role.value for spelling, role in dialect.roles.items()}

    def having(role: SymbolRole) -> str:
        return "".join(symbol for symbol in roles if roles[symbol] is role)

    tiles = {symbol: _TILES.get(role, ".") for symbol, role in roles.items()}
    tiles |= {arrow: arrow.lower() for arrow in having(SymbolRole.ARROW)}
    draft.tiles = translated(cells, tiles)
    draft.starts += positions_of(cells, having(SymbolRole.START), draft.columns)
    draft.goals += positions_of(cells, having(SymbolRole.GOAL), draft.columns)
    if priced := having(SymbolRole.COST):
        costs = dict.fromkeys(roles, 1) | {
            symbol: int(draft.spellings.get(symbol, symbol)) for symbol in priced
        }
        if max(costs.values()) < 256:
            draft.costs = cells.translate(str.maketrans(costs)).encode("latin-1")
        else:
            draft.costs = [costs[symbol] for symbol in cells]

    # A route that was drawn in is wiped, so that ours can be drawn.
    floors = [symbol for symbol in having(SymbolRole.FLOOR) if symbol not in TRAILS]
    blank = "⬜" if set(having(SymbolRole.WALL)) & set(EMOJI_WALLS) else " "
    floors.sort(key=lambda symbol: dialect.counts[draft.spellings.get(symbol) or symbol], reverse=True)
    floors.append("1" if "1" in priced else blank)
    draft.floor = floors[0]
    for trail in set(having(SymbolRole.FLOOR)) & set(TRAILS):
        cells = cells.replace(trail, draft.floor)
    draft.symbols = cells
