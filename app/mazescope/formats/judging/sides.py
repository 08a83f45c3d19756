"""`--goal border`, and the four sides."""

from collections.abc import Iterable

from mazescope.formats.draft import Draft
from mazescope.maze import MazeError, Position

SIDES = ("border", "top", "bottom", "left", "right")


def check_sides(sides: Iterable[str]) -> None:
    for side in sides:
        if side not in SIDES:
            raise MazeError(
                f"--goal takes a cell as ROW,COLUMN, such as 3,5, or {', '.join(SIDES)}, not '{side}'"
            )


def goals_along(sides: tuple[str, ...], draft: Draft, start: Position | None) -> list[Position]:
    """Every open cell on those sides but the start."""
    rows, columns = range(draft.rows), range(draft.columns)
    cells = {
        "top": [(0, column) for column in columns],
        "bottom": [(rows[-1], column) for column in columns],
        "left": [(row, 0) for row in rows],
        "right": [(row, columns[-1]) for row in rows],
    }
    wanted = {cell for side in (cells if "border" in sides else sides) for cell in cells[side]}
    if goals := sorted(filter(draft.is_open, wanted - {start})):
        return goals
    raise MazeError(f"--goal {' '.join(sides)} gives no goal: no cell there is open, other than the start")
