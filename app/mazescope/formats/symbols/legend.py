"""The text of `--legend`, such as `wall=#F start=D goal=S`: parse it, and write it."""

import re
from collections.abc import Callable, Collection, Mapping

from mazescope.formats.dialect import SymbolRole
from mazescope.maze import MazeError
from mazescope.maze.formatting import printable

LEGEND_ROLES = SymbolRole.WALL, SymbolRole.FLOOR, SymbolRole.START, SymbolRole.GOAL, SymbolRole.LETTER


def quoted_symbol(symbol: str) -> str:
    """A symbol as messages show it."""
    return {" ": "space", "\t": "tab", "": "nothing"}.get(symbol) or printable(f"'{symbol}'")


def legend_entries(legend: str) -> list[tuple[SymbolRole, str]]:
    """Each role in a legend, with the text after its `=`."""
    entries = []
    for entry in legend.split():
        role, equals, symbols = entry.partition("=")
        role = role.lower().removesuffix("s")
        if not equals or role not in LEGEND_ROLES:
            roles = ", ".join(LEGEND_ROLES)
            raise MazeError(f"--legend takes ROLE=SYMBOLS, not '{entry}': the roles are {roles}")
        entries.append((SymbolRole(role), symbols or "space"))
    return entries


def roles_in_legend(
    legend: str, present: Collection[str], spelt: Callable[[str], str] = str
) -> dict[str, SymbolRole]:
    """The role of each symbol that the legend names and the maze has.

    A value is a list of characters, unless it is a whole cell of this maze, such as `255`, or a list of such
    cells with commas. `spelt` gives the maze's spelling of a cell, such as `1` for `True`.
    """
    roles: dict[str, SymbolRole] = {}
    for role, value in legend_entries(legend):
        words = [value] if "," in present else value.split(",")
        for symbol in (symbol for word in words for symbol in _symbols_in(word, present, spelt)):
            if symbol in present and roles.setdefault(symbol, role) is not role:
                raise MazeError(
                    f"--legend gives {quoted_symbol(symbol)} two roles: {roles[symbol]} and {role}"
                )
    return roles


def _symbols_in(word: str, present: Collection[str], spelt: Callable[[str], str]) -> list[str]:
    """The one cell that a word of a legend names, or else its characters."""
    if word == "space":
        return [" "]
    # `04` is two symbols, although it is also a way to write 4.
    whole = word if word.isdigit() else spelt(word)
    # A list of characters names none twice, so `255` is one cell even in a maze that lacks it. So is `-1`.
    is_number = re.fullmatch(r"\d*(\d)\d*\1\d*" if "-" in present else r"-\d+|\d*(\d)\d*\1\d*", word)
    return [whole] if whole in present or is_number else list(word)


def legend_text(roles: Mapping[str, SymbolRole]) -> str:
    """The legend that gives these roles. Costs, arrows and a space as floor need no entry."""
    has_words = any(len(symbol) > 1 for symbol in roles)
    entries = []
    for role in LEGEND_ROLES:
        symbols = [symbol for symbol in roles if roles[symbol] is role]
        values = [symbol for symbol in symbols if symbol != " "]
        if values and not has_words:
            values = ["".join(sorted(values))]
        if " " in symbols and role is not SymbolRole.FLOOR:
            values.append("space")
        entries += [f"{role}={value}" for value in values]
    return " ".join(entries)
