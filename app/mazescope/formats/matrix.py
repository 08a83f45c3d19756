"""Decide what the numbers of a matrix mean: walls and floor, two markers, or terrain."""

from mazescope.formats.declarations import Declarations
from mazescope.formats.draft import Context, Draft, distinct, positions_of
from mazescope.formats.ends import border_gaps, border_of
from mazescope.formats.symbols import FLOORS, GOALS, STARTS, TRAILS, WALLS
from mazescope.maze import Maze, Position
from mazescope.maze.tiles import WALL
from mazescope.solvers.flood import flood

_LETTERS = set(STARTS + GOALS + FLOORS + TRAILS + WALLS)


def read_numbers(
    draft: Draft, cells: str, values: dict[str, int], declared: Declarations, context: Context
) -> Draft:
    """Fill in an empty draft. `values` gives the number that each symbol of `cells` stands for."""
    named = set(context.options.wall or "")
    letters = distinct(cells) - set(values)
    if unknown := sorted(letters - _LETTERS - named, key=cells.index):
        cause = f"unknown symbol '{unknown[0]}' among numbers: if it is a wall, name the walls with --wall"
        raise draft.error_at(divmod(cells.index(unknown[0]), draft.columns), cause)
    draft.starts = positions_of(cells, "".join(letters & set(STARTS) - named), draft.columns)
    draft.goals = positions_of(cells, "".join(letters & set(GOALS) - named), draft.columns)
    further = sorted(set(values) - {"0", "1"} - named, key=values.__getitem__)
    markers = _markers(draft, cells, further, context)
    walls = named or letters & set(WALLS)
    if further and not markers and _is_terrain(draft, cells, further, walls, context):
        walls = walls or {symbol for symbol, value in values.items() if value < 1}
        prices = {symbol: max(value, 1) for symbol, value in values.items()}
        draft.costs = [prices.get(symbol, 1) for symbol in cells]
        context.assume("reading the numbers as terrain costs" + ", with 0 as wall" * ("0" in walls))
    elif not walls:
        one = "1" if markers or not further else further[0]
        walls = {_wall_value(draft, cells, one, declared, context)}
    elif not named and {"0", "1"} <= set(values):
        cause = "0 or 1 could be a wall too: name every wall symbol with --wall"
        raise draft.error_at(divmod(cells.index("1"), draft.columns), cause)
    draft.tiles = _tiles(cells, walls)
    if all(0 <= value <= 9 for value in values.values()):
        draft.symbols = cells
        draft.floor = (
            next((floor for floor in "01" if floor not in walls), " ") if markers or letters else None
        )
    return draft


def _tiles(cells: str, walls: set[str]) -> bytes:
    return cells.translate(
        {ord(symbol): "#" if symbol in walls else "." for symbol in distinct(cells)}
    ).encode()


def _markers(draft: Draft, cells: str, further: list[str], context: Context) -> list[str]:
    """Take one or two values that occur once each as the ends."""
    if context.options.format == "terrain" or (draft.starts and draft.goals):
        return []
    if not 0 < len(further) <= 2 or any(cells.count(symbol) > 1 for symbol in further):
        return []
    if "0" not in cells and further != ["2", "3"]:
        return []
    *start, goal = (divmod(cells.index(symbol), draft.columns) for symbol in further)
    draft.starts += start
    (draft.starts if draft.goals and not start else draft.goals).append(goal)
    return further


def _is_terrain(draft: Draft, cells: str, further: list[str], walls: set[str], context: Context) -> bool:
    if context.options.format == "terrain" or "0" not in cells:
        return True
    if walls:
        return "0" in walls or not context.options.wall
    if len(further) == 1 and "1" not in cells:
        return False
    if _encloses(draft, cells, "0"):
        return True
    if len(further) > 2 and not (_encloses(draft, cells, "1") and cells.count("0") * 4 > len(cells)):
        return True
    cause = (
        "this value is not 0, 1 or a single marker: use --wall 1 to read it as floor, "
        "or --format terrain to read it as a cost with 0 as wall"
    )
    raise draft.error_at(divmod(cells.index(max(further, key=cells.count)), draft.columns), cause)


def _encloses(draft: Draft, cells: str, wall: str) -> bool:
    """Is the border all `wall`, but for marked ends away from its corners?"""
    ends = [end for end in draft.starts + draft.goals if _on_sides(end, draft) == 1]
    border = border_of(_tiles(cells, {wall}), draft.columns)
    return min(draft.rows, draft.columns) > 2 and border.count(WALL) + len(ends) == len(border)


def _on_sides(position: Position, draft: Draft) -> int:
    return (position[0] in (0, draft.rows - 1)) + (position[1] in (0, draft.columns - 1))


def _wall_value(draft: Draft, cells: str, one: str, declared: Declarations, context: Context) -> str:
    """0 or `one`, which stands for 1 in a matrix of two values."""
    if reason := _why_zero_is_wall(draft, cells, one, declared):
        context.assume(f"reading 0 as wall, since {reason} (--wall 1 says otherwise)")
        return "0"
    if one in cells and not (declared.wall or declared.starts or _encloses(draft, cells, one)):
        context.assume(f"reading {'1' if one == '1' else 'all but 0'} as wall (--wall 0 says otherwise)")
    return one


def _why_zero_is_wall(draft: Draft, cells: str, one: str, declared: Declarations) -> str | None:
    ends = declared.starts + declared.goals
    under = {cells[r * draft.columns + c] for r, c in ends if 0 <= r < draft.rows and 0 <= c < draft.columns}
    if declared.wall is not None:
        return "the file says so" if declared.wall == 0 else None
    if "0" in under or one not in cells:
        return None
    if under == {one} and declared.starts and declared.goals and not _encloses(draft, cells, one):
        return "neither end is on a 0"
    if "0" not in cells:
        return None if _encloses(draft, cells, one) else "nothing else would be open"
    if _encloses(draft, cells, "0") or _has_doors(draft, cells):
        return "the border is 0s"
    return None


def _has_doors(draft: Draft, cells: str) -> bool:
    """Is it a border of 0s with a door or two, rather than an open field that a wall of 1s runs into?"""
    trial = Draft(draft.rows, draft.columns, _tiles(cells, {"0"}))
    gaps = border_gaps(trial)
    doors = [cell for gap in gaps for cell in gap]
    if not 0 < len(doors) <= 4 or any(_on_sides(door, draft) > 1 for door in doors):
        return False
    inside = max(draft.rows - 2, 0) * max(draft.columns - 2, 0)
    if inside < 9 or (len(cells) - cells.count("0") - len(doors)) * 5 < inside * 2:
        return False
    ends = [gap[0] for gap in gaps] + draft.starts + draft.goals
    return inside > 80 or (
        len(set(ends)) > 1
        and flood(Maze(draft.rows, draft.columns, trial.tiles, ends[0], (*set(ends) - {ends[0]},)).grid).goal
        >= 0
    )
