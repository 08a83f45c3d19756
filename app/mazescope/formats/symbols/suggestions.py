"""The likeliest roles for symbols that no convention accounts for. A refusal advises them."""

from itertools import combinations, permutations

from mazescope.formats.border import border_of
from mazescope.formats.dialect import Setting, SymbolRole
from mazescope.formats.draft import Draft, Layout
from mazescope.formats.judging import evidence
from mazescope.formats.judging.trial import MOST_CELLS_TO_SEARCH, TrialMaze
from mazescope.formats.symbols.alphabet import USUAL_ROLES, main_floor, number_in
from mazescope.formats.symbols.other_puzzles import check_is_maze
from mazescope.formats.symbols.proposals import Roles

_LOOKS = {
    SymbolRole.START: "@🟢🐭🐁Oo🟩IiMmRr",
    SymbolRole.GOAL: "*🔴🟥🧀🎯XxTtD$CcZz!?",
    SymbolRole.WALL: "Ww+-|=_" + "".join(map(chr, range(0x2500, 0x25A0))),
}
"""Symbols that look like a role, although it is not their usual one."""
_WEIGHTS = {
    evidence.has_floor: 20,
    evidence.has_walls: 2,
    evidence.has_inner_walls: 1,
    evidence.is_walled: 2,
    evidence.has_route: 2.5,
}
"""What each test is worth to a choice of walls. The look of a symbol is worth 1."""
_MOST_MARKERS, _MOST_WALLS = 4, 5
_ENDS = SymbolRole.START, SymbolRole.GOAL
_TILES = SymbolRole.LETTER, SymbolRole.ARROW
_CODES = "these numbers could be walls, floor or ends (if they are costs, use --format terrain instead)"


def suggestion(blank: TrialMaze, given: Roles) -> tuple[TrialMaze, dict[str, Setting[SymbolRole]]]:
    """The likeliest reading, and its roles. Those that are not plain are in doubt, and one always is."""
    draft = blank.draft
    if not given:
        check_is_maze(blank)
    marked = given | _likeliest_markers(draft, given)
    trial = _likeliest_walls(blank, _tiles(draft) | marked)
    roles = trial.draft.roles
    settings = {symbol: Setting(role) for symbol, role in roles.items()}
    free = [symbol for symbol in draft.counts if symbol not in given]
    for symbol in [symbol for symbol in free if not _is_plain(trial.draft, symbol)] or free:
        settings[symbol].doubt(
            roles[symbol], _reason(draft, symbol), draft.place_of(draft.first_cell(symbol))
        )
    if any(setting.reason == _CODES for setting in settings.values()):
        blank.dialect.format.choices = blank.dialect.format.value, "terrain"
    _suggest_pair_as_ends(trial, [symbol for symbol in free if settings[symbol].reason])
    return trial, settings


def _is_plain(draft: Draft, symbol: str) -> bool:
    """Whether it has its usual role, and no commoner symbol has that role too."""
    role = draft.roles[symbol]
    alike = draft.having(role)
    main = main_floor(alike, draft.counts) if role is SymbolRole.FLOOR else max(alike, key=draft.count_of)
    return USUAL_ROLES.get(symbol) is role and symbol == main


def _reason(draft: Draft, symbol: str) -> str:
    if draft.layout is Layout.TABLE and number_in(draft.spelling(symbol)) is not None:
        return _CODES
    return "these may not have their usual meaning" if symbol in USUAL_ROLES else "unknown symbols"


def _likeness(symbol: str, role: SymbolRole) -> int:
    return 2 if USUAL_ROLES.get(symbol) is role else int(symbol in _LOOKS[role])


def _likeliest_markers(draft: Draft, given: Roles) -> Roles:
    """The rare symbols that suit the missing ends best. Of equals, the lower number or the earlier starts."""
    written = {SymbolRole.START: draft.declared.starts, SymbolRole.GOAL: draft.declared.goals}
    missing = [role for role in _ENDS if role not in given.values()]

    # With two other symbols for the wall and the floor, even these can be markers.
    ground = " ." if sum(count > 1 for count in draft.counts.values()) > 1 else " .01#"

    def worth(symbol: str, role: SymbolRole) -> float:
        likeness, count = _likeness(symbol, role), draft.count_of(symbol)
        if count == 1 and symbol not in ground and (likeness == 2 or not written[role]):
            return 2 + likeness
        return 2.5 if likeness == 2 and count <= _MOST_MARKERS else -count

    rare = [
        symbol for symbol, count in draft.counts.items() if count <= _MOST_MARKERS and symbol not in given
    ]
    rare.sort(key=lambda symbol: abs(number_in(draft.spelling(symbol)) or 0))
    choices = permutations([*rare[:20], "", ""], len(missing))
    best = max(choices, key=lambda symbols: sum(map(worth, symbols, missing)))
    return {symbol: role for symbol, role in zip(best, missing, strict=True) if symbol}


def _tiles(draft: Draft) -> Roles:
    """Floor for every symbol, but for a drawing's letters and arrows, and its digits if they are many."""
    digits = set("123456789") & draft.counts.keys()
    are_costs = len(digits) > 3 and not "".join(draft.counts).isdigit()
    tiles = {
        symbol: role for symbol, role in USUAL_ROLES.items() if role in _TILES and symbol in draft.counts
    }
    tiles |= dict.fromkeys(digits if are_costs else "", SymbolRole.COST)
    return dict.fromkeys(draft.counts, SymbolRole.FLOOR) | ({} if draft.layout is Layout.ROOMS else tiles)


def _likeliest_walls(blank: TrialMaze, roles: Roles) -> TrialMaze:
    """The reading in which those of the floor symbols are walls that do best in the general tests."""
    draft = blank.draft
    free = [
        symbol
        for symbol, role in roles.items()
        if role is SymbolRole.FLOOR and symbol not in blank.given + " "
    ]
    if draft.layout is Layout.ROOMS:
        return blank.with_roles(roles | dict.fromkeys(set(free) & set("#█"), SymbolRole.WALL))
    border = border_of(draft.symbols, draft.columns)

    def look(symbol: str) -> float:
        """How much it looks like a wall, from -1 to 1. Programs differ most over 0 and 1."""
        is_like_floor = USUAL_ROLES.get(symbol) is SymbolRole.FLOOR
        value = min(_likeness(symbol, SymbolRole.WALL), 1) or (-1 if is_like_floor else -0.25)
        return value * 0.9 if symbol in "01" else value

    def promise(walls: tuple[str, ...]) -> float:
        return sum(map(look, walls)) + 2 * sum(map(border.count, walls)) / max(len(border), 1)

    def score(trial: TrialMaze) -> float:
        walls = trial.draft.having(SymbolRole.WALL)
        return promise(tuple(walls)) + sum(weight for test, weight in _WEIGHTS.items() if test(trial))

    if SymbolRole.START not in roles.values():
        free = [
            symbol for symbol in free if draft.counts[symbol] != 2 or symbol in "#1"
        ]  # It may mark both ends.
    free.sort(key=draft.count_of, reverse=True)
    common, rare = free[:_MOST_WALLS], free[_MOST_WALLS:]
    roles = roles | {symbol: SymbolRole.WALL for symbol in rare if look(symbol) > 0}
    choices = [walls for size in range(len(common) + 1) for walls in combinations(common, size)]
    choices.sort(key=promise, reverse=True)
    readings = (roles | dict.fromkeys(walls, SymbolRole.WALL) for walls in choices)
    possible = [reading for reading in readings if set(reading.values()) != {SymbolRole.WALL}]
    most = max(3, MOST_CELLS_TO_SEARCH // len(draft.symbols))
    return max(map(blank.with_roles, possible[:most]), key=score)


def _suggest_pair_as_ends(trial: TrialMaze, doubtful: list[str]) -> None:
    """A legend cannot say that one symbol marks both ends, so the advice gives their places."""
    draft = trial.draft
    pairs = [
        symbol for symbol in doubtful if draft.counts[symbol] == 2 and draft.roles[symbol] is SymbolRole.FLOOR
    ]
    if len(pairs) == 1 and not (draft.starts or draft.goals or draft.declared.starts):
        start, goal = draft.cells_of(pairs[0])
        trial.dialect.start.doubt(start, "one symbol seems to mark both ends")
        trial.dialect.goals.doubt((goal,), "one symbol seems to mark both ends")
