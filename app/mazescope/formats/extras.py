"""Name what a file holds besides its maze. No format writes that back, so it counts as lost."""

import re
from collections.abc import Iterable

from mazescope.formats.dialect import Dialect, Origin, SymbolRole
from mazescope.formats.symbols.legend import quoted_symbol
from mazescope.maze.formatting import counted, printable

_MOST_LISTED, _LONGEST_KEY = 6, 30
_WRITTEN_LINE = re.compile(r"^[^\S\n]*+\S", re.M)
# A cost or an arrow is written back as itself. All symbols of any other role become one.
_KEPT_ROLES = SymbolRole.COST, SymbolRole.ARROW


def _listed(names: list[str]) -> str:
    if len(names) > _MOST_LISTED:
        names = [*names[: _MOST_LISTED - 1], f"{len(names) - _MOST_LISTED + 1:,} more"]
    return printable(" and ".join(filter(None, [", ".join(names[:-1]), names[-1]])))


def extra_keys(keys: Iterable[str], owner: str = "the") -> list[str]:
    names = [f'"{key[:_LONGEST_KEY]}"' for key in dict.fromkeys(keys)]
    if not names:
        return []
    return [f"{owner} {'key' if len(names) == 1 else 'keys'} {_listed(names)}"]


def extra_lines(lines: str, where: str) -> list[str]:
    """`lines` is text that is `above`, `under` or `beside` the maze. Blank lines do not count."""
    count = len(_WRITTEN_LINE.findall(lines))
    return [f"{counted(count, 'line')} {where} the maze"] if count else []


def lines_outside(text: str, maze_lines: range) -> list[str]:
    """`maze_lines` are counted from 1."""
    start = end = 0
    for number in range(1, maze_lines.stop):
        if number == maze_lines.start:
            start = end
        end = text.find("\n", end) + 1 or len(text)
    return extra_lines(text[:start], "above") + extra_lines(text[end:], "under")


def extras_in_dialect(dialect: Dialect) -> list[str]:
    has = {
        "the labels of the columns": dialect.label_rows.value,
        "the labels of the rows": dialect.label_columns.value,
        "the ends of the rows that are too long": dialect.columns.origin is Origin.INFERRED,
        "the other frames or pages": dialect.frame.value,
        "the scenario's problems and their published costs": dialect.problem.value,
    }
    extras = [extra for extra, is_present in has.items() if is_present]
    for role in SymbolRole:
        symbols = dialect.symbols_with(role)
        if len(symbols) > 1 and role not in _KEPT_ROLES:
            extras.append(f"the difference between {_listed(list(map(quoted_symbol, symbols)))} (all {role})")
    return extras
