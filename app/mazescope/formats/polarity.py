"""Decide which of 0 and 1 is the wall. It is 1, unless the file gives a reason."""

from mazescope.formats.declarations import Declarations
from mazescope.formats.draft import Context, Draft, distinct
from mazescope.formats.ends import border_gaps, border_of
from mazescope.maze import NOWHERE, Maze, Position
from mazescope.maze.tiles import WALL
from mazescope.solvers.flood import flood

# With more cells than this inside it, an unbroken ring of floor is too unlikely to consider.
_SMALL = 80


def wall_digit(draft: Draft, cells: str, declared: Declarations, context: Context) -> str:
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
    return (position[0] in (0, draft.rows - 1)) + (position[1] in (0, draft.columns - 1))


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
    return "the border is 0s" if encloses(draft, cells, "0") or _has_doors(draft, cells) else None


def _has_doors(draft: Draft, cells: str) -> bool:
    """Is it a border of 0s with a door or two, rather than an open field that a wall of 1s runs into?"""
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
