"""Decide what each symbol of a one-character-a-cell maze means in this file."""

from dataclasses import dataclass, field

from mazescope.formats.draft import Context, Draft, Locator, distinct, positions_of
from mazescope.formats.symbols import FLOORS, GOALS, STARTS, TRAILS, WALLS
from mazescope.maze import MazeError

_DIGITS = "123456789"
_SPECIAL_TILES = {"L": "L", "l": "L", "^": "^", "v": "v", "V": "v", "<": "<", ">": ">"}
_SHADES = set("█▓▒■◼⬛🧱🟫")
_MARKERS = set(STARTS + GOALS)


@dataclass
class _Dialect:
    """The symbols of one file by meaning. Those in no set are floor."""

    walls: set[str]
    starts: set[str] = field(default_factory=set)
    goals: set[str] = field(default_factory=set)
    terrain: set[str] = field(default_factory=set)
    trails: set[str] = field(default_factory=set)


def read_cells(cells: str, columns: int, locate: Locator, context: Context) -> Draft:
    """A draft from one symbol a cell, in reading order."""
    draft, present = Draft(len(cells) // columns, columns, b"", locate=locate), distinct(cells)
    walls = _walls(cells, present, draft, context)
    others = present - walls
    if _is_pacman(walls, others, context):
        dialect = _Dialect(walls, others & set("Pp"), others & {"."}, trails=others & set(TRAILS))
    else:
        dialect = _ordinary(cells, walls, others, context)
    _check_known(cells, others, dialect, draft, context)
    tiles = {ord(symbol): "#" if symbol in walls else _SPECIAL_TILES.get(symbol, ".") for symbol in present}
    draft.tiles = cells.translate(tiles).encode()
    draft.starts = positions_of(cells, "".join(dialect.starts), columns)
    draft.goals = positions_of(cells, "".join(dialect.goals), columns)
    if dialect.terrain:
        draft.costs = cells.translate(
            {ord(s): int(s) if s in dialect.terrain else 1 for s in present}
        ).encode()
    floors = [symbol for symbol in FLOORS if symbol in others - dialect.goals]
    draft.floor = floors[0] if len(floors) == 1 else max(floors, key=cells.count, default=_blank(walls))
    for trail in dialect.trails:
        cells = cells.replace(trail, draft.floor)
    draft.symbols = cells
    return draft


def _blank(walls: set[str]) -> str:
    return "⬜" if walls & set("⬛🧱🟫") else " "


def _walls(cells: str, present: set[str], draft: Draft, context: Context) -> set[str]:
    if context.options.wall:
        return set(context.options.wall)
    walls = present & set(WALLS)
    if "*" in present and (not walls or _frames(cells, "*", draft.columns)):
        walls.add("*")
    if not walls and present & set(_DIGITS) == {"1"}:
        context.assume("reading 1 as wall")
        return {"1"}
    if len({"█" if wall in _SHADES else wall.upper() for wall in walls}) > 1:
        common, rare = sorted(sorted(walls), key=cells.count, reverse=True)[:2]
        advice = f"say which are with --wall '{common}' or --wall '{common}{rare}'"
        cause = f"both '{common}' and '{rare}' could be walls: {advice}"
        raise draft.error_at(divmod(cells.index(rare), draft.columns), cause)
    return walls


def _frames(cells: str, symbol: str, columns: int) -> bool:
    sides = cells[:columns], cells[-columns:], cells[::columns], cells[columns - 1 :: columns]
    return all(side.count(symbol) * 2 > len(side) for side in sides)


def _is_pacman(walls: set[str], others: set[str], context: Context) -> bool:
    if context.options.format == "pacman":
        return True
    pacman = walls == {"%"} and others.isdisjoint("SsAaEeBbFf")
    return pacman and (not others.isdisjoint("Pp") or {" ", "."} <= others)


def _ordinary(cells: str, walls: set[str], others: set[str], context: Context) -> _Dialect:
    starts, goals = others & set(STARTS), others & set(GOALS)
    dialect = _Dialect(walls, starts, goals, others & set(_DIGITS), others & set(TRAILS))
    if others.isdisjoint(FLOORS):
        # In a maze of nothing but letters, F can be "free", E "empty" and P "path".
        for markers in starts, goals:
            common = max(sorted(markers), key=cells.count, default="")
            if len(markers) > 1 and cells.count(common) > 2:
                markers.remove(common)
                context.assume(f"reading '{common}' as floor")
    if "*" in others and not goals and cells.count("*") == 1:
        dialect.trails.remove("*")
        goals.add("*")
        context.assume("reading the one '*' as the goal")
    return dialect


def _check_known(cells: str, others: set[str], dialect: _Dialect, draft: Draft, context: Context) -> None:
    unknown = others - _MARKERS - set(FLOORS + TRAILS + _DIGITS) - set(_SPECIAL_TILES)
    if dialect.walls and not dialect.terrain:
        unknown.discard("0")
    if context.options.wall and unknown:
        if not all(symbol.isprintable() for symbol in unknown):
            raise _unknown(cells, {symbol for symbol in unknown if not symbol.isprintable()}, dialect, draft)
        context.assume(f"reading '{''.join(sorted(unknown))[:40]}' as floor")
    elif unknown:
        raise _unknown(cells, unknown, dialect, draft)


def _unknown(cells: str, unknown: set[str], dialect: _Dialect, draft: Draft) -> MazeError:
    cell = next(cell for cell, symbol in enumerate(cells) if symbol in unknown)
    symbol, walls = cells[cell], "".join(sorted(dialect.walls))
    if not symbol.isprintable():
        cause = "a tab" if symbol == "\t" else f"the control character U+{ord(symbol):04X}"
        cause += " cannot be a cell: replace it with spaces or remove it"
    else:
        cause = f"unknown symbol '{symbol}': if it is a wall, use --wall '{walls}{symbol}'"
        cause += f"; if it is floor, use --wall '{walls}'" if walls else ""
    return draft.error_at(divmod(cell, draft.columns), cause)
