"""The text of `--legend`, such as `wall=#F start=D goal=S`: parse it, and write it."""

from collections.abc import Callable, Collection, Mapping

from mazescope.formats.dialect import SymbolRole
from mazescope.maze import MazeError
from mazescope.maze.formatting import printable

LEGEND_ROLES = SymbolRole.WALL, SymbolRole.FLOOR, SymbolRole.START, SymbolRole.GOAL, SymbolRole.LETTER
_NAMED_SYMBOLS = {"space": " "}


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
        for word in [value] if "," in present or value in present else value.split(","):
            whole = _NAMED_SYMBOLS.get(word) or spelt(word)
            # `04` is two symbols, although it is also a way to write 4.
            is_whole = word in _NAMED_SYMBOLS or (whole in present and not (word.isdigit() and word != whole))
            for symbol in [whole] if is_whole else word:
                if roles.setdefault(symbol, role) is not role:
                    raise MazeError(
                        f"--legend gives {quoted_symbol(symbol)} two roles: {roles[symbol]} and {role}"
                    )
    return {symbol: role for symbol, role in roles.items() if symbol in present}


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
