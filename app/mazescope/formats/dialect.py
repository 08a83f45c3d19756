"""Decide what each symbol of a one-character-a-cell maze means in this file."""

from dataclasses import dataclass, field

from mazescope.formats.draft import Context, Draft, Locator, distinct, excerpt, positions_of
from mazescope.formats.lone import lone_markers
from mazescope.formats.symbols import BLOCK_WALLS, EMOJI_WALLS, FLOORS, GOALS, STARTS, TRAILS, WALLS
from mazescope.maze import Position

_DIGITS = "123456789"
_SPECIAL_TILES = {"L": "L", "l": "L", "^": "^", "v": "v", "V": "v", "<": "<", ">": ">"}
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
    _check_printable(cells, present, draft)
    sure_walls = set(context.options.wall or "") or _sure_walls(cells, present)
    lone = lone_markers(cells, present - sure_walls, context) if present & sure_walls else {}
    walls = _walls(cells, present - set(lone), draft, context)
    others = present - walls
    if _is_pacman(walls, others, context):
        dialect = _Dialect(walls, others & set("Pp"), others & {"."}, trails=others & set(TRAILS))
    else:
        dialect = _ordinary(cells, walls, others, context)
    for symbol, letter in lone.items():
        (dialect.starts if letter in STARTS else dialect.goals).add(symbol)
    _check_known(cells, others - set(lone), dialect, draft, context)
    tiles = {ord(symbol): "#" if symbol in walls else _SPECIAL_TILES.get(symbol, ".") for symbol in present}
    draft.tiles = cells.translate(tiles).encode()
    draft.starts = positions_of(cells, "".join(dialect.starts), columns)
    draft.goals = positions_of(cells, "".join(dialect.goals), columns)
    if dialect.terrain:
        draft.costs = cells.translate(
            {ord(s): int(s) if s in dialect.terrain else 1 for s in present}
        ).encode()
    floors = [symbol for symbol in FLOORS if symbol in others - dialect.starts - dialect.goals]
    draft.floor = floors[0] if len(floors) == 1 else max(floors, key=cells.count, default=_blank(walls))
    for trail in dialect.trails - dialect.starts - dialect.goals:
        cells = cells.replace(trail, draft.floor)
    draft.symbols = cells
    return draft


def _blank(walls: set[str]) -> str:
    return "⬜" if walls & set(EMOJI_WALLS) else " "


def _sure_walls(cells: str, present: set[str]) -> set[str]:
    """The symbols that are walls whatever else the maze holds."""
    solid = present & set("#" + BLOCK_WALLS)
    return solid or {symbol for symbol in present & set("*+Xx") if cells.count(symbol) > 2}


def _walls(cells: str, present: set[str], draft: Draft, context: Context) -> set[str]:
    if context.options.wall:
        return set(context.options.wall)
    walls = present & set(WALLS)
    if "*" in present and (not walls or _frames(cells, "*", draft.columns)):
        walls.add("*")
    if not walls and (wall := _stand_in_wall(cells, present, draft.columns)):
        context.assume(f"reading {wall} as wall (--wall names the walls)")
        return {wall}
    if len({"█" if wall in BLOCK_WALLS else wall.upper() for wall in walls}) > 1:
        common, rare = sorted(sorted(walls), key=cells.count, reverse=True)[:2]
        advice = f"say which are with --wall '{common}' or --wall '{common}{rare}'"
        cause = f"both '{common}' and '{rare}' could be walls: {advice}"
        raise draft.error_at(divmod(cells.index(rare), draft.columns), cause)
    return walls


def _stand_in_wall(cells: str, present: set[str], columns: int) -> str | None:
    """In a maze with none of the usual walls, the floor or terrain symbol that must be one."""
    if present & set(_DIGITS) == {"1"}:
        return "1"
    if "+" in present:
        return "+"
    framing = (symbol for symbol in "Oo0" if symbol in present and _frames(cells, symbol, columns))
    return None if present.isdisjoint(" .") else next(framing, None)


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
    return dialect


def _check_printable(cells: str, present: set[str], draft: Draft) -> None:
    if hidden := {symbol for symbol in present - set(FLOORS) if not symbol.isprintable()}:
        symbol, position = _first_of(hidden, cells, draft)
        name = "a tab" if symbol == "\t" else f"the control character U+{ord(symbol):04X}"
        raise draft.error_at(position, f"{name} cannot be a cell: replace it with spaces or remove it")


def _check_known(cells: str, others: set[str], dialect: _Dialect, draft: Draft, context: Context) -> None:
    unknown = others - _MARKERS - set(FLOORS + TRAILS + _DIGITS) - set(_SPECIAL_TILES)
    if dialect.walls and not dialect.terrain:
        unknown.discard("0")
    if unknown and context.options.wall:
        context.assume(f"reading {excerpt(''.join(sorted(unknown)))} as floor")
    elif unknown:
        (symbol, position), walls = _first_of(unknown, cells, draft), "".join(sorted(dialect.walls))
        cause = f"unknown symbol '{symbol}': if it is a wall, use --wall '{walls}{symbol}'"
        raise draft.error_at(position, cause + f"; if it is floor, use --wall '{walls}'" * bool(walls))


def _first_of(symbols: set[str], cells: str, draft: Draft) -> tuple[str, Position]:
    cell = next(cell for cell, symbol in enumerate(cells) if symbol in symbols)
    return cells[cell], divmod(cell, draft.columns)
