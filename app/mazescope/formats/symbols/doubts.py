"""The symbols that no rule settles: suggest a role for each, unless the file is another kind of puzzle."""

from string import ascii_letters, ascii_lowercase

from mazescope.formats.border import border_gaps
from mazescope.formats.dialect import Origin, SymbolRole
from mazescope.formats.draft import positions_of
from mazescope.formats.symbols.alphabet import FLOORS, GOALS, LONE_GOALS, LONE_STARTS, STARTS, WALLS
from mazescope.formats.symbols.legend import quoted_symbol
from mazescope.formats.symbols.table import SymbolTable

_RARE = 4
_MOST_UNKNOWN = 40
_LIKE_STARTS, _LIKE_GOALS = STARTS + LONE_STARTS + "IiMmRr", GOALS + LONE_GOALS + "CcZz!?"
_LIKE_WALLS = WALLS + "Ww+-|=" + "".join(map(chr, range(0x2500, 0x25A0)))


def settle_the_rest(table: SymbolTable, could_mark_ends: bool = True) -> None:
    """Leave no symbol undecided."""
    _check_printable(table)
    if table.options.legend:
        table.assign(" ", SymbolRole.FLOOR)
    if table.options.wall:
        table.infer(list(table.undecided), SymbolRole.FLOOR, "since --wall does not name it")
    if could_mark_ends:
        _contest_possible_ends(table)
    if not table.undecided:
        return
    if not (table.options.legend or table.options.wall) and (puzzle := _other_puzzle(table)):
        raise table.draft.error_at(
            table.first_cell(next(iter(table.undecided))), f"{puzzle}: {_listed(table)}"
        )
    if could_mark_ends:
        _suggest_ends(table)
    _suggest_walls_and_floor(table)
    if table.draft.walls is None:
        _prefer_a_route(table)


def _check_printable(table: SymbolTable) -> None:
    for symbol in table.counts:
        if not table.spelling(symbol).isprintable() and symbol not in FLOORS:
            name = "a tab" if symbol == "\t" else f"the control character U+{ord(symbol):04X}"
            cause = f"{name} cannot be a cell: replace it with spaces or remove it"
            raise table.draft.error_at(table.first_cell(symbol), cause)


def _contest_possible_ends(table: SymbolTable) -> None:
    """Before an end falls back to reading order, doubt the rare symbols that could be marking it."""
    missing = table.missing_ends()
    if not missing:
        return
    rare = sorted(table.having(SymbolRole.FLOOR), key=table.counts.__getitem__)[:-1]
    for role in SymbolRole.ARROW, SymbolRole.COST:
        symbols = table.having(role)
        if sum(map(table.counts.__getitem__, symbols)) <= 2 and table.having(SymbolRole.FLOOR):
            rare += symbols
    rare = [symbol for symbol in rare if table.counts[symbol] <= _RARE and symbol not in " -"]
    if "O" in table.counts and "0" in rare:
        rare.remove("0")  # a slip of the keyboard
    if rare and len(border_gaps(table.with_walls(table.having(SymbolRole.WALL)))) < len(missing):
        table.contest(rare, f"these could mark the {' or the '.join(missing)}")


def _other_puzzle(table: SymbolTable) -> str | None:
    """What the file seems to be, if no legend could give its right answer."""
    counts = table.counts
    unknown = [symbol for symbol in table.undecided if symbol in ascii_letters]
    pairs = [key for key in ascii_lowercase if counts.get(key) == counts.get(key.upper()) == 1]
    unsolved = "which Mazescope does not solve"
    if len(pairs) > 1 or (pairs and counts.get("@") == 1) or {"K", "D"} <= set(unknown):
        return f"this looks like a puzzle with keys and doors, {unsolved}"
    if len(set(unknown) & set(ascii_lowercase)) > 8:
        return f"this looks like prose, or like a map of heights, {unsolved}"
    if sum(counts[symbol] in (2, 4) for symbol in unknown) > max(2, len(unknown) / 2):
        return f"this looks like a puzzle with portals, {unsolved}"
    paired_digits = [digit for digit in table.having(SymbolRole.COST) if counts[digit] == 2]
    if table.having(SymbolRole.FLOOR) and len(paired_digits) > 3:
        return f"this looks like a puzzle with numbered portals, {unsolved}"
    if " " in counts and "@" in counts and counts.get("$", 0) == counts.get(".", 0) > 1:
        return f"this looks like Sokoban, {unsolved}"
    return (
        "this has too many different symbols to be a maze" if len(table.undecided) > _MOST_UNKNOWN else None
    )


def _listed(table: SymbolTable) -> str:
    symbols = list(table.undecided)[:_MOST_UNKNOWN]
    return ", ".join(
        f"{quoted_symbol(table.spelling(symbol))} ({table.counts[symbol]:,})" for symbol in symbols
    )


def _suggest_ends(table: SymbolTable) -> None:
    """The rarest symbols take the unmarked ends."""
    counts = table.counts
    if any(counts[symbol] == 1 for symbol in table.undecided):
        repeated = [goal for goal in table.having(SymbolRole.GOAL) if counts[goal] > 1 and goal not in "Ee."]
        table.contest(repeated, "these may not be goals")
    most = max(2, min(_RARE, len(table.cells) // 12))
    rare = [symbol for symbol in table.undecided if counts[symbol] <= most]
    roles = table.unmarked_ends()
    if len(table.missing_ends()) == 2 and [counts[symbol] for symbol in rare] == [2]:
        # One symbol marks both ends, which a legend cannot say.
        start, goal = positions_of(table.cells, rare[0], table.draft.columns)
        table.suggest(rare[0], SymbolRole.FLOOR)
        table.dialect.start.doubt(start, "one symbol seems to mark both ends")
        table.dialect.goals.doubt((goal,), "one symbol seems to mark both ends")
        return
    if len(rare) == 1 and len(roles) == 2 and rare[0] not in _LIKE_STARTS:
        is_first = rare[0] not in _LIKE_GOALS and max(table.first_cell(rare[0])) < 2
        roles = [SymbolRole.START if is_first else SymbolRole.GOAL]
    for role in roles[: len(rare)]:
        like, unlike = (
            (_LIKE_STARTS, _LIKE_GOALS) if role is SymbolRole.START else (_LIKE_GOALS, _LIKE_STARTS)
        )
        ranks = {symbol: (counts[symbol], symbol not in like, symbol in unlike, symbol) for symbol in rare}
        rare.remove(symbol := min(rare, key=ranks.__getitem__))
        table.suggest(symbol, role)


def _suggest_walls_and_floor(table: SymbolTable) -> None:
    """Walls are the symbols that look like walls, or keep to the border, or are the only obstacles."""
    counts, is_thin = table.counts, table.draft.walls is not None
    repeated = sorted((symbol for symbol in table.undecided if counts[symbol] > 1), key=counts.__getitem__)
    if is_thin:
        repeated = []
    has_usual_wall = any(symbol in _LIKE_WALLS for symbol in repeated)
    for symbol in repeated:
        forms_border = table.border_share(symbol) > (0.95 if has_usual_wall else 0.75)
        keeps_to_border = table.border.count(symbol) == counts[symbol] and table.border_share(symbol) < 0.5
        if symbol in _LIKE_WALLS or keeps_to_border or forms_border:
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
        table.roles[max(walls, key=counts.__getitem__)].doubt(SymbolRole.FLOOR, "nothing else is open")


def _prefer_a_route(table: SymbolTable) -> None:
    """If the suggested walls leave no route, but a small change to them does, suggest that instead."""
    walls, floors = table.having(SymbolRole.WALL), table.having(SymbolRole.FLOOR)
    if not walls or not floors or table.has_route("".join(walls)):
        return
    doubtful = [wall for wall in walls[:8] if table.roles[wall].origin is Origin.DOUBTFUL]
    changes = [[wall] for wall in doubtful if len(walls) > 1 and table.border_share(wall) < 0.75]
    if not table.unmarked_ends():
        changes.insert(0, [max(symbols, key=table.counts.__getitem__) for symbols in (walls, floors)])
    for change in changes:
        is_free = not any(_is_sure(table, symbol) for symbol in change)
        if is_free and table.has_route("".join(set(walls).symmetric_difference(change))):
            for symbol in change:
                role = table.roles[symbol]
                reason = role.reason if role.origin is Origin.DOUBTFUL else "either could be the wall"
                role.doubt(SymbolRole.FLOOR if symbol in walls else SymbolRole.WALL, reason, role.place)
            return


def _is_sure(table: SymbolTable, symbol: str) -> bool:
    """Is a maze with no route likelier than another role for this symbol?"""
    share = table.border_share(symbol)
    forms_border = (symbol in "#1" and share > 0.5) or (symbol in WALLS + "Ww" and share == 1)
    return table.roles[symbol].is_given or symbol == " " or forms_border
