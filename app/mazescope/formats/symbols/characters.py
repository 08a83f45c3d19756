"""Infer the role of each symbol in a maze that is drawn in characters."""

from mazescope.formats.border import is_enclosed
from mazescope.formats.dialect import SymbolRole
from mazescope.formats.symbols.alphabet import (
    ARROWS,
    BLOCK_WALLS,
    FLOORS,
    GOALS,
    LETTERS,
    STARTS,
    TRAILS,
    WALLS,
)
from mazescope.formats.symbols.markers import take_arrows_in_border, take_lone_markers, take_usual_ends
from mazescope.formats.symbols.table import EITHER_IS_WALL, SymbolTable

_DIGITS = "123456789"
_FRAME = "+-|"
_USUAL = set(WALLS + FLOORS + TRAILS + STARTS + GOALS + LETTERS + ARROWS + _DIGITS)


def sniff_named_alphabet(table: SymbolTable) -> None:
    """Recognise the alphabets of .ber maps and of FrozenLake."""
    format, present = table.dialect.format, set(table.counts)
    if format.value == "ber" or (set("01PEC") <= present and table.border_share("1") == 1):
        format.usual("ber")
        table.assign("1", SymbolRole.WALL)
        table.assign("0", SymbolRole.FLOOR)
        table.infer("C", SymbolRole.LETTER, "as in a .ber map")
    elif format.value == "frozenlake" or (present == set("SFHG") and not table.options.wall):
        format.usual("frozenlake")
        table.infer("H", SymbolRole.WALL, "as in FrozenLake")
        table.infer("F", SymbolRole.FLOOR, "as in FrozenLake")


def sniff_characters(table: SymbolTable) -> None:
    """Give a role to every symbol that has a usual one. The rest stay undecided."""
    if _has_sure_walls(table):
        take_lone_markers(table)
    if not table.options.wall:
        _take_walls(table)
    if _is_pacman(table):
        table.dialect.format.usual("pacman")
        table.assign("Pp", SymbolRole.START)
        table.infer(".", SymbolRole.GOAL, "as in Pacman")
        table.assign(STARTS + GOALS + _DIGITS, SymbolRole.FLOOR)
    elif not table.among(FLOORS) and not table.having(SymbolRole.FLOOR):
        _take_common_letter_as_floor(table)
    bordering = [symbol for symbol in table.among("AaBbFfGgPp") if table.border_share(symbol) > 0.5]
    table.contest((symbol for symbol in bordering if table.counts[symbol] > 4), "these could be walls")
    take_usual_ends(table)
    table.assign(LETTERS, SymbolRole.LETTER)
    take_arrows_in_border(table)
    table.assign(ARROWS, SymbolRole.ARROW)
    digits = "".join(sorted(table.among(_DIGITS)))
    are_lone_pair = [table.counts[digit] for digit in digits] == [1, 1] and digits in "1234"
    if len(table.unmarked_ends()) == 2 and are_lone_pair:
        table.infer(digits[0], SymbolRole.START, "since it occurs once")
        table.infer(digits[1], SymbolRole.GOAL, "since it occurs once")
    table.assign(_DIGITS, SymbolRole.COST)
    if table.having(SymbolRole.WALL) and not table.having(SymbolRole.COST):
        table.assign("0", SymbolRole.FLOOR)
    _take_floors(table)
    if not table.options.wall and not _has_inner_walls(table):
        _contest_possible_walls(table)
    _suggest_stars_as_way(table)


def _has_sure_walls(table: SymbolTable) -> bool:
    """Is some symbol a wall whatever else the maze holds?"""
    common = [symbol for symbol in table.among("*+Xx%Ww") if table.counts[symbol] > 2]
    return bool(table.having(SymbolRole.WALL) or table.among("#" + BLOCK_WALLS) or common)


def _take_walls(table: SymbolTable) -> None:
    named = table.having(SymbolRole.WALL)
    walls = table.among(WALLS)
    has_others = named or sum(table.counts[wall] for wall in walls) > 1
    is_only_floor = bool(walls) and set(table.counts) - set(walls) - set(STARTS + GOALS) == {"*"}
    if table.among("*") and not is_only_floor:
        is_only_wall = not has_others and (not walls or table.counts["*"] > 8)
        is_framed = any(_frames(table, symbol) for symbol in table.undecided if symbol not in _USUAL)
        if (is_only_wall and not is_framed) or _frames(table, "*"):
            walls.append("*")
    frame = table.among(_FRAME)
    if "|" in frame and sum(map(table.border_share, frame)) > 0.5:
        table.infer(frame, SymbolRole.WALL, "since it is part of the frame")
        if table.among(" ."):
            table.contest(table.among("_"), "these could be walls")
        if table.missing_ends():
            table.contest([wall for wall in walls if table.counts[wall] == 1], "these could mark the ends")
    elif not walls and not named:
        _take_unusual_wall(table)
    if len({"█" if wall in BLOCK_WALLS else wall.upper() for wall in walls}) > 1:
        walls.remove(commonest := max(walls, key=table.counts.__getitem__))
        table.assign(commonest, SymbolRole.WALL)
        table.contest(walls, f"these may or may not be walls like '{commonest}'")
    table.assign(walls, SymbolRole.WALL)


def _take_unusual_wall(table: SymbolTable) -> None:
    """In a maze with none of the usual walls, find the symbol that must be one."""
    reason = "since there is no usual wall"
    repeated = [symbol for symbol, count in table.counts.items() if count > 1 and symbol not in _USUAL]
    if table.among(_DIGITS) == ["1"]:
        table.infer("1", SymbolRole.WALL, reason)
    elif table.among("+") and table.border_share("-") == 1 and table.has_route("-"):
        table.infer("-", SymbolRole.WALL, "since it forms the border")
    elif table.among("+"):
        table.infer("+", SymbolRole.WALL, reason)
    elif repeated in (["W"], ["w"]) and table.counts.get("B", 0) < 2:  # Beside many a B, it is white.
        table.infer(repeated, SymbolRole.WALL, reason)
    elif table.among(" .") and table.border:
        commonest = max(table.counts, key=table.border_share)
        is_round = commonest in "Oo0" and _frames(table, commonest)
        if is_round or (commonest not in _USUAL and is_enclosed(table.with_walls(commonest))):
            table.infer(commonest, SymbolRole.WALL, "since it forms the border")


def _frames(table: SymbolTable, symbol: str) -> bool:
    cells, columns = table.cells, table.draft.columns
    sides = cells[:columns], cells[-columns:], cells[::columns], cells[columns - 1 :: columns]
    return all(side.count(symbol) * 2 > len(side) for side in sides)


def _is_pacman(table: SymbolTable) -> bool:
    if table.dialect.format.value == "pacman":
        return True
    if table.having(SymbolRole.WALL) != ["%"] or table.among("SsAaEeBbFf") or table.having(SymbolRole.GOAL):
        return False
    return bool(table.among("Pp")) or len(table.among(" .")) == 2


def _take_common_letter_as_floor(table: SymbolTable) -> None:
    """In a maze of nothing but letters, F can be "free", E "empty" and P "path"."""
    for usual in STARTS, GOALS:
        markers = table.among(usual)
        commonest = max(sorted(markers), key=table.counts.__getitem__, default="")
        is_all = set(table.undecided) == {commonest} and not table.having(SymbolRole.START)
        if (
            (len(markers) > 1 or is_all)
            and table.counts[commonest] > 2
            and not _is_border_round(table, commonest)
        ):
            table.infer(commonest, SymbolRole.FLOOR, "since nothing else is")


def _is_border_round(table: SymbolTable, symbol: str) -> bool:
    """Does it frame the maze, while some other symbol could be the floor?"""
    others = set(table.undecided) - {symbol, "W"}
    return _frames(table, symbol) and any(table.counts[other] > 2 for other in others)


def _take_floors(table: SymbolTable) -> None:
    """The commonest is the floor. Any others are taken for a route that was drawn in."""
    floors = table.among(FLOORS + TRAILS)
    if floors and not table.having(SymbolRole.FLOOR):
        table.assign(max(floors, key=table.counts.__getitem__), SymbolRole.FLOOR)
    table.assign(" ", SymbolRole.FLOOR)
    if "-" in floors and table.having(SymbolRole.WALL) and not table.border_share("|"):
        floors += table.among("|")
    table.infer(floors, SymbolRole.FLOOR, "like a route that is drawn in")


def _suggest_stars_as_way(table: SymbolTable) -> None:
    """Inside a frame of other symbols, stars that lead from the start to the goal may be the only way."""
    walls = table.having(SymbolRole.WALL)
    if "*" not in walls or table.having(SymbolRole.FLOOR) != [" "] or table.unmarked_ends():
        return
    frame = [wall for wall in walls if wall != "*"]
    is_free = not (table.roles["*"].is_given or table.roles[" "].is_given)
    if frame and is_free and not table.border_share("*") and table.has_route("".join([" ", *frame])):
        table.contest("* ", EITHER_IS_WALL)
        table.suggest("*", SymbolRole.FLOOR)
        table.suggest(" ", SymbolRole.WALL)


def _has_inner_walls(table: SymbolTable) -> bool:
    return any(table.counts[wall] > table.border.count(wall) for wall in table.having(SymbolRole.WALL))


def _contest_possible_walls(table: SymbolTable) -> None:
    """Where no wall stands inside the border, a second floor or a common goal may be the obstacles."""
    floors = sorted(table.having(SymbolRole.FLOOR), key=table.counts.__getitem__)
    if not table.having(SymbolRole.WALL) and " " in floors and table.counts[" "] * 4 > len(table.cells):
        floors.sort(key=lambda floor: floor == " ")  # With so many spaces, they are the floor.
    others = [symbol for symbol in floors[:-1] if symbol not in " -"]
    others += [symbol for symbol in table.having(SymbolRole.GOAL) if symbol in "BbFf"]
    table.contest((symbol for symbol in others if table.counts[symbol] > 2), "these could be walls")
