"""Decide what the numbers of a matrix mean: walls and floor, two markers, or terrain."""

from mazescope.formats.draft import Draft, ReadContext, distinct, positions_of
from mazescope.formats.ends import border_gaps, border_of
from mazescope.formats.symbols import FLOORS, GOALS, STARTS, TRAILS, WALLS
from mazescope.formats.text.declarations import Declarations
from mazescope.maze import NOWHERE, Maze, Position
from mazescope.maze.tiles import WALL
from mazescope.solvers.flood import flood

_LETTERS = set(STARTS + GOALS + FLOORS + TRAILS + WALLS)
# With more cells than this inside it, an unbroken ring of floor is too unlikely to consider.
_SMALL = 80


def read_numbers(
    draft: Draft, cells: str, values: dict[str, int], declared: Declarations, context: ReadContext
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
        costs = {symbol: max(value, 1) for symbol, value in values.items()}
        draft.costs = [costs.get(symbol, 1) for symbol in cells]
        context.assume("reading the numbers as terrain costs" + (", with 0 as wall" if "0" in walls else ""))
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


def _take_markers(draft: Draft, cells: str, further: list[str], context: ReadContext) -> bool:
    """Take one or two values that occur once each as the ends that no letter marks."""
    missing = {role: ends for role, ends in (("start", draft.starts), ("goal", draft.goals)) if not ends}
    if context.options.format == "terrain" or not 0 < len(further) <= len(missing):
        return False
    if any(cells.count(symbol) > 1 for symbol in further) or ("0" not in cells and further != ["2", "3"]):
        return False
    roles = list(missing)[-len(further) :]
    for role, symbol in zip(roles, further, strict=True):
        missing[role].append(divmod(cells.index(symbol), draft.columns))
    values = "values" if len(roles) > 1 else "value"
    context.assume(f"reading the {values} found once as the {' and the '.join(roles)}")
    return True


def _is_terrain(draft: Draft, cells: str, further: list[str], walls: set[str], context: ReadContext) -> bool:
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


def wall_digit(draft: Draft, cells: str, declared: Declarations, context: ReadContext) -> str:
    if reason := _why_zero_is_wall(draft, cells, declared):
        context.assume(f"reading 0 as wall, since {reason} (--wall 1 says otherwise)")
        return "0"
    if "1" in cells and not (declared.wall or declared.starts or encloses(draft, cells, "1")):
        context.assume("reading 0 as floor (--wall 0 says otherwise)")
    return "1"


def tiles_of(cells: str, walls: set[str]) -> bytes:
    tiles = {ord(symbol): "#" if symbol in walls else "." for symbol in distinct(cells)}
    return cells.translate(tiles).encode()


def encloses(draft: Draft, cells: str, wall: str) -> bool:
    """Is the border all `wall`, but for marked ends away from its corners?"""
    ends = [end for end in draft.starts + draft.goals if _sides_touched(end, draft) == 1]
    border = border_of(tiles_of(cells, {wall}), draft.columns)
    return min(draft.rows, draft.columns) > 2 and border.count(WALL) + len(ends) == len(border)


def _sides_touched(position: Position, draft: Draft) -> int:
    return sum([position[0] in (0, draft.rows - 1), position[1] in (0, draft.columns - 1)])


def _why_zero_is_wall(draft: Draft, cells: str, declared: Declarations) -> str | None:
    if declared.wall is not None:
        return "the file says so" if declared.wall == 0 else None
    ends = declared.starts + declared.goals
    under = {cells[r * draft.columns + c] for r, c in ends if 0 <= r < draft.rows and 0 <= c < draft.columns}
    if "0" in under or "1" not in cells or encloses(draft, cells, "1"):
        return None
    if under == {"1"} and declared.starts and declared.goals:
        return "both ends are on a 1"
    if "0" not in cells:
        return "nothing else would be open"
    return "the border is 0s" if encloses(draft, cells, "0") or _has_gaps(draft, cells) else None


def _has_gaps(draft: Draft, cells: str) -> bool:
    """Is it a border of 0s with a gap or two, rather than an open field that a wall of 1s runs into?"""
    trial = Draft(draft.rows, draft.columns, tiles_of(cells, {"0"}))
    gaps = border_gaps(trial)
    doors = [cell for gap in gaps for cell in gap]
    if not 0 < len(doors) <= 4 or any(_sides_touched(door, draft) > 1 for door in doors):
        return False
    inside = max(draft.rows - 2, 0) * max(draft.columns - 2, 0)
    if inside < 9 or len(cells) - cells.count("0") - len(doors) < 0.4 * inside:
        return False
    if inside > _SMALL:
        return True
    start, *goals = sorted({*(gap[0] for gap in gaps), *draft.starts, *draft.goals})
    if not goals:
        return False
    return flood(Maze(draft.rows, draft.columns, trial.tiles, start, tuple(goals)).grid).goal != NOWHERE
