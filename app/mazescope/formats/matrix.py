"""Decide what the numbers of a matrix mean: walls and floor, two markers, or terrain."""

from mazescope.formats.declarations import Declarations
from mazescope.formats.draft import Context, Draft, distinct, positions_of
from mazescope.formats.polarity import encloses, tiles_of, wall_digit
from mazescope.formats.symbols import FLOORS, GOALS, STARTS, TRAILS, WALLS

_LETTERS = set(STARTS + GOALS + FLOORS + TRAILS + WALLS)


def read_numbers(
    draft: Draft, cells: str, values: dict[str, int], declared: Declarations, context: Context
) -> Draft:
    """Fill in an empty draft. `values` gives the number that each symbol of `cells` stands for."""
    named = set(context.options.wall or "")
    letters = distinct(cells) - set(values) - named
    _read_letters(draft, cells, letters)
    further = sorted(set(values) - {"0", "1"} - named, key=values.__getitem__)
    if _take_markers(draft, cells, further, context):
        further = []
    elif len(values) == 2 and "0" in values and further and context.options.format != "terrain":
        cells, further = cells.replace(further[0], "1"), []
    walls = named or letters & set(WALLS)
    if further and _is_terrain(draft, cells, further, walls, context):
        walls = walls or {symbol for symbol, value in values.items() if value < 1}
        prices = {symbol: max(value, 1) for symbol, value in values.items()}
        draft.costs = [prices.get(symbol, 1) for symbol in cells]
        context.assume("reading the numbers as terrain costs" + ", with 0 as wall" * ("0" in walls))
    elif not walls:
        walls = {wall_digit(draft, cells, declared, context)}
    elif not named and {"0", "1"} <= set(values):
        cause = "0 or 1 could be a wall too: name every wall symbol with --wall"
        raise draft.error_at(divmod(cells.index("1"), draft.columns), cause)
    draft.tiles = tiles_of(cells, walls)
    if all(0 <= value <= 9 for value in values.values()):
        draft.symbols, draft.floor = cells, "1" if "0" in walls else "0"
    return draft


def _read_letters(draft: Draft, cells: str, letters: set[str]) -> None:
    if unknown := letters - _LETTERS:
        cell = next(cell for cell, symbol in enumerate(cells) if symbol in unknown)
        cause = f"unknown symbol '{cells[cell]}' among numbers: if it is a wall, name the walls with --wall"
        raise draft.error_at(divmod(cell, draft.columns), cause)
    draft.starts = positions_of(cells, "".join(letters & set(STARTS)), draft.columns)
    draft.goals = positions_of(cells, "".join(letters & set(GOALS)), draft.columns)


def _take_markers(draft: Draft, cells: str, further: list[str], context: Context) -> bool:
    """Take one or two values that occur once each as the ends that no letter marks."""
    missing = {role: ends for role, ends in (("start", draft.starts), ("goal", draft.goals)) if not ends}
    if context.options.format == "terrain" or not 0 < len(further) <= len(missing):
        return False
    if any(cells.count(symbol) > 1 for symbol in further) or ("0" not in cells and further != ["2", "3"]):
        return False
    roles = list(missing)[-len(further) :]
    for role, symbol in zip(roles, further, strict=True):
        missing[role].append(divmod(cells.index(symbol), draft.columns))
    context.assume(f"reading the value{'s' * (len(roles) > 1)} found once as the {' and the '.join(roles)}")
    return True


def _is_terrain(draft: Draft, cells: str, further: list[str], walls: set[str], context: Context) -> bool:
    if context.options.format == "terrain" or "0" not in cells:
        return True
    if walls:
        return "0" in walls or not context.options.wall
    if encloses(draft, cells, "0"):
        return True
    if len(further) > 2 and not (encloses(draft, cells, "1") and cells.count("0") * 4 > len(cells)):
        return True
    cause = (
        "this value is not 0, 1 or a single marker: use --wall 1 to read it as floor, "
        "or --format terrain to read it as a cost with 0 as wall"
    )
    raise draft.error_at(divmod(cells.index(max(further[:9], key=cells.count)), draft.columns), cause)
