"""Decide what each symbol means in a maze with one symbol a cell."""

from dataclasses import dataclass, field

from mazescope.formats.draft import Draft, Locator, ReadContext, distinct, excerpt, positions_of
from mazescope.formats.symbols import (
    BLOCK_WALLS,
    EMOJI_WALLS,
    FLOORS,
    GOALS,
    STARTS,
    TRAILS,
    WALLS,
    lone_markers,
)
from mazescope.maze import Position

_DIGITS = "123456789"
_SPECIAL_TILES = {"L": "L", "l": "L", "^": "^", "v": "v", "V": "v", "<": "<", ">": ">"}
_MARKERS = set(STARTS + GOALS)


@dataclass
class _Roles:
    """The symbols of one file by meaning. Those in no set are floor."""

    walls: set[str]
    starts: set[str] = field(default_factory=set)
    goals: set[str] = field(default_factory=set)
    terrain: set[str] = field(default_factory=set)
    trails: set[str] = field(default_factory=set)


def read_cells(cells: str, columns: int, locate: Locator, context: ReadContext) -> Draft:
    """A draft from one symbol a cell, in reading order."""
    draft, present = Draft(len(cells) // columns, columns, b"", locate=locate), distinct(cells)
    _check_printable(cells, present, draft)
    sure_walls = set(context.options.wall or "") or _sure_walls(cells, present)
    lone = lone_markers(cells, present - sure_walls, context) if present & sure_walls else {}
    walls = _walls(cells, present - set(lone), draft, context)
    others = present - walls
    if _is_pacman(walls, others, context):
        roles = _Roles(walls, others & set("Pp"), others & {"."}, trails=others & set(TRAILS))
    else:
        roles = _ordinary(cells, walls, others, context)
    for symbol, letter in lone.items():
        (roles.starts if letter in STARTS else roles.goals).add(symbol)
    _check_known(cells, others - set(lone), roles, draft, context)
    tiles = {ord(symbol): "#" if symbol in walls else _SPECIAL_TILES.get(symbol, ".") for symbol in present}
    draft.tiles = cells.translate(tiles).encode()
    draft.starts = positions_of(cells, "".join(roles.starts), columns)
    draft.goals = positions_of(cells, "".join(roles.goals), columns)
    if roles.terrain:
        costs = {ord(symbol): int(symbol) if symbol in roles.terrain else 1 for symbol in present}
        draft.costs = cells.translate(costs).encode()
    floors = [symbol for symbol in FLOORS if symbol in others - roles.starts - roles.goals]
    draft.floor = floors[0] if len(floors) == 1 else max(floors, key=cells.count, default=_blank(walls))
    for trail in roles.trails - roles.starts - roles.goals:
        cells = cells.replace(trail, draft.floor)
    draft.symbols = cells
    return draft


def _blank(walls: set[str]) -> str:
    return "⬜" if walls & set(EMOJI_WALLS) else " "


def _sure_walls(cells: str, present: set[str]) -> set[str]:
    """The symbols that are walls whatever else the maze holds."""
    solid = present & set("#" + BLOCK_WALLS)
    return solid or {symbol for symbol in present & set("*+Xx") if cells.count(symbol) > 2}


def _walls(cells: str, present: set[str], draft: Draft, context: ReadContext) -> set[str]:
    if context.options.wall:
        return set(context.options.wall)
    walls = present & set(WALLS)
    if "*" in present and (not walls or _frames(cells, "*", draft.columns)):
        walls.add("*")
    if not walls and (wall := _substitute_wall(cells, present, draft.columns)):
        context.assume(f"reading {wall} as wall (--wall names the walls)")
        return {wall}
    if len({"█" if wall in BLOCK_WALLS else wall.upper() for wall in walls}) > 1:
        common, rare = sorted(sorted(walls), key=cells.count, reverse=True)[:2]
        advice = f"say which are with --wall '{common}' or --wall '{common}{rare}'"
        cause = f"both '{common}' and '{rare}' could be walls: {advice}"
        raise draft.error_at(divmod(cells.index(rare), draft.columns), cause)
    return walls


def _substitute_wall(cells: str, present: set[str], columns: int) -> str | None:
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


def _is_pacman(walls: set[str], others: set[str], context: ReadContext) -> bool:
    if context.options.format == "pacman":
        return True
    pacman = walls == {"%"} and others.isdisjoint("SsAaEeBbFf")
    return pacman and (not others.isdisjoint("Pp") or {" ", "."} <= others)


def _ordinary(cells: str, walls: set[str], others: set[str], context: ReadContext) -> _Roles:
    starts, goals = others & set(STARTS), others & set(GOALS)
    roles = _Roles(walls, starts, goals, others & set(_DIGITS), others & set(TRAILS))
    if others.isdisjoint(FLOORS):
        # In a maze of nothing but letters, F can be "free", E "empty" and P "path".
        for markers in starts, goals:
            common = max(sorted(markers), key=cells.count, default="")
            if len(markers) > 1 and cells.count(common) > 2:
                markers.remove(common)
                context.assume(f"reading '{common}' as floor")
    return roles


def _check_printable(cells: str, present: set[str], draft: Draft) -> None:
    if hidden := {symbol for symbol in present - set(FLOORS) if not symbol.isprintable()}:
        symbol, position = _first_of(hidden, cells, draft)
        name = "a tab" if symbol == "\t" else f"the control character U+{ord(symbol):04X}"
        raise draft.error_at(position, f"{name} cannot be a cell: replace it with spaces or remove it")


def _check_known(cells: str, others: set[str], roles: _Roles, draft: Draft, context: ReadContext) -> None:
    unknown = others - _MARKERS - set(FLOORS + TRAILS + _DIGITS) - set(_SPECIAL_TILES)
    if roles.walls and not roles.terrain:
        unknown.discard("0")
    if unknown and context.options.wall:
        context.assume(f"reading {excerpt(''.join(sorted(unknown)))} as floor")
    elif unknown:
        (symbol, position), walls = _first_of(unknown, cells, draft), "".join(sorted(roles.walls))
        cause = f"unknown symbol '{symbol}': if it is a wall, use --wall '{walls}{symbol}'"
        if walls:
            cause += f"; if it is floor, use --wall '{walls}'"
        raise draft.error_at(position, cause)


def _first_of(symbols: set[str], cells: str, draft: Draft) -> tuple[str, Position]:
    cell = next(cell for cell, symbol in enumerate(cells) if symbol in symbols)
    return cells[cell], divmod(cell, draft.columns)
