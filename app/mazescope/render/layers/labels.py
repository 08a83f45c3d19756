"""Find a place for each cell's label, so that none covers another or a marker."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from mazescope.maze import NOWHERE
from mazescope.render.camera import Camera
from mazescope.render.scale import within
from mazescope.render.scene import Scene

_MOST_MOVABLE = 8  # among more labels than this, one that left its cell would be read as another cell's
_ROW_SHIFTS, _COLUMN_SHIFTS = range(2, -3, -1), range(-12, 13)
_MIDDLE, _MIDDLE_OR_BESIDE = ((0, 0),), ((0, 0), (1, 0), (-1, 0))

Shift = tuple[int, int]


class PlacedLabel(NamedTuple):
    row: int
    column: int
    lines: list[str]
    """All of one length."""
    stands_out: bool
    """It needs a background of its own."""


def placed_labels(scene: Scene, camera: Camera, markers: Iterable[tuple[int, int]]) -> Iterator[PlacedLabel]:
    """Each label that has a place. `markers` are the characters to keep clear."""
    taken = [bytearray(camera.width) for _ in range(camera.height // 2)]
    for row, column in markers:
        taken[row][column] = True
    cells = np.fromiter(scene.labels, np.intp)
    rows, columns = np.divmod(cells, scene.maze.columns)
    ys, xs = camera.characters_of(rows, columns)
    in_view = within((len(taken), camera.width), ys, xs)
    widths, heights = camera.zoom.across.sizes[columns], camera.zoom.down.sizes[rows]
    is_walking, most_lines = scene.walker != NOWHERE, camera.label_room[1]
    for cell, y, x, width, height in np.stack((cells, ys, xs, widths, heights), 1)[in_view].tolist():
        lines = scene.labels[cell].split("\n")[: max(min(most_lines, height // 2), 1)]
        if max(map(len, lines)) > width:
            lines = lines[:1]
        length = max(map(len, lines))
        if not 0 < length <= camera.width:
            continue
        if is_walking and length + 2 <= width:
            length += 2
        shifts: Sequence[Shift] = _MIDDLE_OR_BESIDE if height // 2 >= len(lines) + 2 else _MIDDLE
        if len(cells) <= _MOST_MOVABLE and len(lines) == 1:
            shifts = _shifts_away(*_side_of_walker(scene, cell))
        top, left = y - (len(lines) - 1) // 2, x - (width - 1) // 2 + (width - length) // 2
        if place := _take_place(taken, top, left, len(lines), length, shifts):
            yield PlacedLabel(*place, [line.center(length) for line in lines], is_walking or length > width)


def _take_place(
    taken: list[bytearray], top: int, left: int, height: int, width: int, shifts: Sequence[Shift]
) -> tuple[int, int] | None:
    """Reserve the first of the shifted places that is free, with a free column on each side."""
    for down, across in shifts:
        y, x = top + down, min(max(left + across, 0), len(taken[0]) - width)
        rows = taken[y : y + height]
        if (
            y >= 0
            and len(rows) == height
            and not any(1 in row[max(x - 1, 0) : x + width + 1] for row in rows)
        ):
            for row in rows:
                row[x : x + width] = b"\1" * width
            return y, x
    return None


def _side_of_walker(scene: Scene, cell: int) -> Shift:
    if scene.walker == NOWHERE:
        return 0, 0
    down, across = np.sign(np.subtract(scene.maze.position(cell), scene.maze.position(scene.walker))).tolist()
    return down, across


@cache
def _shifts_away(away_down: int, away_across: int) -> list[Shift]:
    """Nearby places, best first. A label beside the walker moves straight away from it if it can."""

    def cost(shift: Shift) -> tuple[bool, int]:
        down, across = shift
        strays = (down != 0 and down * away_down <= 0) or (across != 0 and across * away_across <= 0)
        return strays, 2 * abs(down) + abs(across)

    return sorted(product(_ROW_SHIFTS, _COLUMN_SHIFTS), key=cost)
