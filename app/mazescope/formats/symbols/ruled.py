"""The roles that stated rules give to symbols."""

from string import ascii_letters

from mazescope.formats.dialect import Origin, Setting, SymbolRole
from mazescope.formats.draft import Draft, Layout
from mazescope.formats.symbols.alphabet import number_in
from mazescope.maze import Rules

LETTER_ROLES = SymbolRole.KEY, SymbolRole.DOOR, SymbolRole.PORTAL, SymbolRole.HEIGHT
_BESIDE_COSTS = set("#.SE<>^v")
_ZERO_COST = "among costs, 0 could be a wall or a free cell, but a cell must cost at least 1"


def roles_under(rules: Rules, draft: Draft) -> dict[str, Setting[SymbolRole]]:
    letters = _roles_of_letters(rules, draft) if rules.letter_rule else {}
    settings = {symbol: Setting(role, Origin.USUAL) for symbol, role in letters.items()}
    return settings | (_costs(draft, set(letters)) if rules and draft.layout is not Layout.ROOMS else {})


def _roles_of_letters(rules: Rules, draft: Draft) -> dict[str, SymbolRole]:
    def role_of(letter: str) -> SymbolRole:
        if rules.keys:
            return SymbolRole.KEY if letter.islower() else SymbolRole.DOOR
        return SymbolRole.PORTAL if rules.portals else SymbolRole.HEIGHT

    roles = {letter: role_of(letter) for letter in ascii_letters}
    if rules.keys and "@" in draft.counts:
        roles["@"] = SymbolRole.START
    else:
        roles |= {"S": SymbolRole.START, "E": SymbolRole.GOAL}
    return {symbol: role for symbol, role in roles.items() if symbol in draft.counts}


def _costs(draft: Draft, letters: set[str]) -> dict[str, Setting[SymbolRole]]:
    """A grid of numbers is terrain, unless it is of 0s and 1s with a code for an end or two."""
    numbers = {symbol: n for symbol in draft.counts if (n := number_in(draft.spelling(symbol))) is not None}
    higher = sum(draft.counts[symbol] for symbol, number in numbers.items() if number > 1)
    if (
        higher <= (2 if "0" in numbers else 0)
        or draft.counts.keys() - numbers.keys() - letters - _BESIDE_COSTS
    ):
        return {}
    settings = {
        symbol: Setting(SymbolRole.COST if n > 0 else SymbolRole.WALL) for symbol, n in numbers.items()
    }
    if "0" in settings:
        settings["0"].doubt(SymbolRole.WALL, _ZERO_COST, draft.place_of(draft.first_cell("0")))
    return settings
