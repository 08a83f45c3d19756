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

Shift = tuple[int, int]


class PlacedLabel(NamedTuple):
    row: int
    column: int
    text: str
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
    widths, is_walking = camera.zoom.across.sizes[columns], scene.walker != NOWHERE
    for cell, y, x, width in np.stack((cells, ys, xs, widths), 1)[in_view].tolist():
        text = scene.labels[cell]
        if not 0 < len(text) <= camera.width:
            continue
        if is_walking and len(text) + 2 <= width:
            text = f" {text} "
        shifts = _shifts_away(*_side_of_walker(scene, cell)) if len(cells) <= _MOST_MOVABLE else [(0, 0)]
        left = x - (width - 1) // 2 + (width - len(text)) // 2
        if place := _take_place(taken, y, left, len(text), shifts):
            yield PlacedLabel(*place, text, is_walking or len(text) > width)


def _take_place(
    taken: list[bytearray], row: int, left: int, width: int, shifts: Sequence[Shift]
) -> tuple[int, int] | None:
    """Reserve the first of the shifted places that is free, with a free column on each side."""
    for down, across in shifts:
        y, x = row + down, min(max(left + across, 0), len(taken[0]) - width)
        if 0 <= y < len(taken) and 1 not in taken[y][max(x - 1, 0) : x + width + 1]:
            taken[y][x : x + width] = b"\1" * width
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
