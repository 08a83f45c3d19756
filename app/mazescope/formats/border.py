"""The outermost cells of a maze, and the gaps in them."""

import re
from typing import AnyStr

from mazescope.formats.draft import Draft
from mazescope.maze import Position
from mazescope.maze.tiles import WALL

Gap = list[Position]

_OPEN_RUN = re.compile(rb"[^#]+")


def border_gaps(draft: Draft) -> list[Gap]:
    """The one or two runs of open cells in an otherwise closed border, all in reading order."""
    if wall_share(draft) < 0.5:
        return []
    border = outer_wall(draft)
    # Begin at a wall, so that no run is cut in two.
    turn = border.index(WALL)
    runs = [run.span() for run in _OPEN_RUN.finditer(border[turn:] + border[:turn])]
    if len(runs) > 2:
        return []
    steps = ([(step + turn) % len(border) for step in range(*run)] for run in runs)
    return sorted(sorted(_clockwise(step, draft) for step in run) for run in steps)


def wall_share(draft: Draft) -> float:
    """How much of the border is wall."""
    border = outer_wall(draft)
    return border.count(WALL) / max(len(border), 1)


def sides_touched(draft: Draft, position: Position) -> list[int]:
    """Which of the top, bottom, left and right sides (0 to 3) a cell lies on."""
    row, column = position
    distances = row, draft.rows - 1 - row, column, draft.columns - 1 - column
    return [side for side, distance in enumerate(distances) if distance == 0]


def outer_wall(draft: Draft) -> bytes:
    """The tiles round the maze, clockwise from the top left."""
    return border_of(draft.tiles, draft.columns) if draft.doors is None else draft.doors


def border_of(cells: AnyStr, columns: int) -> AnyStr:
    """The outermost cells, clockwise from the top left. A single row or column has no border."""
    if columns in (1, len(cells)):
        return cells[:0]
    top, right = cells[: columns - 1], cells[columns - 1 : -1 : columns]
    return top + right + cells[:-columns:-1] + cells[-columns:0:-columns]


def _clockwise(step: int, draft: Draft) -> Position:
    """The cell `step` steps round the border. A corner room has two outer sides, so it comes twice."""
    rows, columns = draft.rows, draft.columns
    across, down = (columns - 1, rows - 1) if draft.doors is None else (columns, rows)
    if step < across:
        return 0, step
    if step < across + down:
        return step - across, columns - 1
    if step < 2 * across + down:
        return rows - 1, columns - 1 - (step - across - down)
    return rows - 1 - (step - 2 * across - down), 0


def is_enclosed(draft: Draft) -> bool:
    """Whether the border is all wall, but for one or two short gaps."""
    border = outer_wall(draft)
    if min(draft.rows, draft.columns) < 3 and draft.walls is None:
        return False
    openings = len(border) - border.count(WALL)
    return openings == 0 or (bool(border_gaps(draft)) and openings <= max(2, len(border) // 8))
