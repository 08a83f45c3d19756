"""Build the maze from a draft whose roles and ends are settled."""

from collections.abc import Sequence

from mazescope.formats.dialect import SymbolRole
from mazescope.formats.draft import Draft, Layout, ReadContext
from mazescope.formats.strings import translated
from mazescope.formats.symbols.alphabet import EMOJI_WALLS, TRAILS
from mazescope.formats.symbols.ruled import LETTER_ROLES
from mazescope.maze import Maze, Position, Rules


def build_maze(draft: Draft, context: ReadContext, notes: tuple[str, ...]) -> Maze:
    options, start, goals = context.options, context.dialect.start.value, context.dialect.goals.value
    assert start
    return Maze(
        draft.rows,
        draft.columns,
        draft.tiles,
        start,
        goals,
        costs=draft.costs or _costs(draft),
        walls=draft.walls,
        diagonal=options.moves == 8 if options.moves else draft.diagonal,
        two_way=options.two_way or draft.two_way,
        symbols=_shown_symbols(draft, start, goals),
        notes=notes,
        rules=context.rules,
        letters=draft.letters or _letters(draft, context.rules),
    )


def _letters(draft: Draft, rules: Rules) -> bytes | None:
    if not (rules.letter_rule and draft.roles):
        return None
    letters = dict.fromkeys(draft.roles, "\0") | {letter: letter for letter in draft.having(*LETTER_ROLES)}
    if rules.climb is not None:
        letters |= dict.fromkeys(draft.having(SymbolRole.START), "a") | dict.fromkeys(
            draft.having(SymbolRole.GOAL), "z"
        )
    return translated(draft.symbols, letters)


def _costs(draft: Draft) -> Sequence[int] | None:
    """The cost of each cell, if some symbols are costs."""
    priced = {symbol: int(draft.spelling(symbol)) for symbol in draft.having(SymbolRole.COST)}
    if not priced:
        return None
    costs = dict.fromkeys(draft.roles, 1) | priced
    if max(priced.values()) < 256:
        return draft.symbols.translate(str.maketrans(costs)).encode("latin-1")
    return list(map(costs.__getitem__, draft.symbols))


def _shown_symbols(draft: Draft, start: Position, goals: Sequence[Position]) -> str | None:
    """The file's own symbols, without a route that was drawn in or markers that are not used."""
    if draft.spellings or draft.layout in (None, Layout.ROOMS) or draft.having(SymbolRole.HEIGHT):
        return None
    symbols, floor = draft.symbols, _floor_symbol(draft)
    for trail in set(draft.having(SymbolRole.FLOOR)) & set(TRAILS):
        symbols = symbols.replace(trail, floor)
    unused = (set(draft.starts) - {start}) | (set(draft.goals) - set(goals))
    cells = sorted(row * draft.columns + column for row, column in filter(draft.is_open, unused))
    kept = zip([-1, *cells], [*cells, len(symbols)], strict=True)
    return floor.join(symbols[before + 1 : cell] for before, cell in kept)


def _floor_symbol(draft: Draft) -> str:
    floors = sorted(set(draft.having(SymbolRole.FLOOR)) - set(TRAILS))
    blank = " " if set(EMOJI_WALLS).isdisjoint(draft.having(SymbolRole.WALL)) else "⬜"
    return max(floors, key=draft.count_of, default="1" if "1" in draft.having(SymbolRole.COST) else blank)
