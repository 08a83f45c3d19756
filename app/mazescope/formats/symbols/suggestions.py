"""Suggest a role for each symbol in doubt. The refusal advises these roles, and the preview shows them."""

from mazescope.formats.dialect import Origin, SymbolRole
from mazescope.formats.draft import positions_of
from mazescope.formats.symbols.alphabet import GOALS, LONE_GOALS, LONE_STARTS, STARTS, WALLS
from mazescope.formats.symbols.markers import RARE
from mazescope.formats.symbols.table import EITHER_IS_WALL, MOST_CELLS_TO_SEARCH, SymbolTable

_LIKE_STARTS, _LIKE_GOALS = STARTS + LONE_STARTS + "IiMmRr", GOALS + LONE_GOALS + "CcZz!?"
_LIKE_WALLS = WALLS + "Ww+-|=" + "".join(map(chr, range(0x2500, 0x25A0)))


def suggest_ends(table: SymbolTable) -> None:
    """The rarest symbols take the unmarked ends."""
    _contest_usual_ends(table)
    counts, roles = table.counts, table.unmarked_ends()
    most = max(2, min(RARE, len(table.cells) // 12))
    rare = [symbol for symbol in table.undecided if counts[symbol] <= most]
    if len(table.missing_ends()) == 2 and [counts[symbol] for symbol in rare] == [2]:
        _suggest_both_ends(table, rare[0])
        return
    if roles == [SymbolRole.GOAL] and "E" in rare and table.having(SymbolRole.START) == ["S"]:
        rare = ["E"]
    if len(rare) == 1 and len(roles) == 2 and rare[0] not in _LIKE_STARTS:
        is_first = rare[0] not in _LIKE_GOALS and max(table.first_cell(rare[0])) < 2
        roles = [SymbolRole.START if is_first else SymbolRole.GOAL]
    for role in roles[: len(rare)]:
        symbol = _likeliest_marker(table, rare, role)
        rare.remove(symbol)
        table.suggest(symbol, role)


def _contest_usual_ends(table: SymbolTable) -> None:
    """Beside an unknown symbol that stands once, a usual marker may mean something else."""
    lone = {symbol for symbol in table.undecided if table.counts[symbol] == 1}
    if lone:
        goals = table.having(SymbolRole.GOAL)
        repeated = [goal for goal in goals if table.counts[goal] > 1 and goal not in "Ee."]
        table.contest(repeated, "these may not be goals")
    if lone & set("Ii") and table.missing_ends() == [SymbolRole.GOAL]:
        # Beside inicio, S is the way out: salida or saída.
        table.contest(set(table.having(SymbolRole.START)) & set("Ss"), "this could be the start or the goal")


def _suggest_both_ends(table: SymbolTable, symbol: str) -> None:
    """A legend cannot say that one symbol marks both ends, so the advice gives their places."""
    start, goal = positions_of(table.cells, symbol, table.draft.columns)
    table.suggest(symbol, SymbolRole.FLOOR)
    table.dialect.start.doubt(start, "one symbol seems to mark both ends")
    table.dialect.goals.doubt((goal,), "one symbol seems to mark both ends")


def _likeliest_marker(table: SymbolTable, symbols: list[str], role: SymbolRole) -> str:
    """Of digits, the lowest. Of others, the rarest, then one like that end's usual ones, then the first."""
    if all(symbol.isdigit() for symbol in symbols):
        return min(symbols)
    like, unlike = (_LIKE_STARTS, _LIKE_GOALS) if role is SymbolRole.START else (_LIKE_GOALS, _LIKE_STARTS)
    return min(
        symbols,
        key=lambda symbol: (
            table.counts[symbol],
            symbol not in like,
            symbol in unlike,
            table.first_cell(symbol),
        ),
    )


def suggest_walls_and_floor(table: SymbolTable) -> None:
    """Walls are the symbols that look like walls, or keep to the border, or are the only obstacles."""
    counts, is_thin = table.counts, table.draft.walls is not None
    repeated = sorted((symbol for symbol in table.undecided if counts[symbol] > 1), key=counts.__getitem__)
    if is_thin:
        repeated = []
    like_walls = _LIKE_WALLS + ("_" if " " in counts and "|" in counts else "")
    has_usual_wall = any(symbol in like_walls for symbol in repeated)
    for symbol in repeated:
        forms_border = table.border_share(symbol) > (0.95 if has_usual_wall else 0.75)
        keeps_to_border = table.border.count(symbol) == counts[symbol] and table.border_share(symbol) < 0.5
        if symbol in like_walls or keeps_to_border or forms_border:
            table.suggest(symbol, SymbolRole.WALL)
    repeated = [symbol for symbol in repeated if symbol in table.undecided]
    if repeated and not table.having(SymbolRole.FLOOR, SymbolRole.COST):
        table.suggest(repeated.pop(), SymbolRole.FLOOR)
    walls = table.having(SymbolRole.WALL)
    if repeated and all(counts[wall] == table.border.count(wall) for wall in walls):
        table.suggest(repeated.pop(), SymbolRole.WALL)
    for symbol in list(table.undecided):
        table.suggest(symbol, SymbolRole.FLOOR)
    if len(walls) == len(counts):
        table.roles[min(walls, key=table.border_share)].doubt(SymbolRole.FLOOR, "nothing else is open")


def suggest_track(table: SymbolTable) -> None:
    """Walls that form no border, but one track that takes in the marked ends, are likelier to be the way."""
    walls, floors = table.having(SymbolRole.WALL), table.having(SymbolRole.FLOOR)
    is_marked = table.having(SymbolRole.START, SymbolRole.GOAL)
    if not (len(walls) == len(floors) == 1 and is_marked) or len(table.cells) > MOST_CELLS_TO_SEARCH:
        return
    (track,), (ground,) = walls, floors
    is_free = not (table.roles[track].is_given or table.roles[ground].is_given)
    is_long_and_inside = table.counts[track] > 12 and table.border_share(track) < 0.5
    if is_free and is_long_and_inside and table.share_reached(ground) == 1:
        table.roles[track].doubt(SymbolRole.FLOOR, EITHER_IS_WALL)
        table.roles[ground].doubt(SymbolRole.WALL, EITHER_IS_WALL)


def prefer_a_route(table: SymbolTable) -> None:
    """If the suggested walls leave no route, but a small change to them does, suggest that instead."""
    walls, floors = table.having(SymbolRole.WALL), table.having(SymbolRole.FLOOR)
    if not walls or table.has_route("".join(walls)):
        return
    doubtful = [wall for wall in walls[:8] if table.roles[wall].origin is Origin.DOUBTFUL]
    changes = [[wall] for wall in doubtful if len(walls) > 1 and table.border_share(wall) < 0.75]
    if floors and not table.unmarked_ends():
        changes.insert(0, [max(symbols, key=table.counts.__getitem__) for symbols in (walls, floors)])
    for change in changes:
        is_free = not any(_is_sure(table, symbol) for symbol in change)
        if is_free and table.has_route("".join(set(walls).symmetric_difference(change))):
            for symbol in change:
                role = table.roles[symbol]
                reason = role.reason if role.origin is Origin.DOUBTFUL else EITHER_IS_WALL
                role.doubt(SymbolRole.FLOOR if symbol in walls else SymbolRole.WALL, reason, role.place)
            return


def _is_sure(table: SymbolTable, symbol: str) -> bool:
    """Is a maze with no route likelier than another role for this symbol?"""
    share = table.border_share(symbol)
    forms_border = (symbol in "#1" and share > 0.5) or (symbol in WALLS + "Ww" and share == 1)
    return table.roles[symbol].is_given or symbol == " " or forms_border
