"""Draw a scene's lines in box-drawing characters, for a terminal without colour or half blocks."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from mazescope.render.camera import Camera
from mazescope.render.cell_styles import Ink
from mazescope.render.layers.bands import moves_in_view, points_along
from mazescope.render.layers.cells import Inks
from mazescope.render.scale import Indexes, within
from mazescope.render.scene import Line

Codes = NDArray[np.uint32]

_UP, _DOWN, _RIGHT, _LEFT, _FALLING, _RISING, _CROSSED = 1, 2, 4, 8, 16, 32, 64
_SIDES = _UP | _DOWN | _RIGHT | _LEFT
# Indexed by the sum of the sides that a character joins.
_HEAVY, _DOUBLE, _LIGHT = "•┃┃┃━┗┏┣━┛┓┫━┻┳╋", "•║║║═╚╔╠═╝╗╣═╩╦╬", "•│││─└┌├─┘┐┤─┴┬┼"
_PENS = {
    Ink.SOLUTION: _DOUBLE,
    Ink.PATH_AGAIN: _DOUBLE,
    Ink.PINNED: _LIGHT,
    Ink.BRANCH: _HEAVY.replace("┃", "╏").replace("━", "╍"),
    Ink.HINT: _LIGHT.replace("│", "┆").replace("─", "┄"),
}


def strokes(lines: list[Line], camera: Camera) -> tuple[Codes, Inks]:
    """The code point and ink of each character in view that a line crosses, and 0 elsewhere."""
    shape = camera.height // 2, camera.width
    joins, codes, inks = np.zeros(shape, np.uint8), np.zeros(shape, np.uint32), np.zeros(shape, np.uint8)
    for line in lines:
        own = line.drawing(camera.view, partial(_joins, line, camera))
        joins |= own
        inks[(own != 0) & (inks < line.ink)] = line.ink
    for ink in {line.ink for line in lines}:
        pen = np.array([*map(ord, _PENS.get(ink, _HEAVY))], np.uint32)
        codes[inks == ink] = pen[joins[inks == ink] & _SIDES]
    codes[joins == _FALLING], codes[joins == _RISING] = ord("╲"), ord("╱")
    return codes, inks


def _joins(line: Line, camera: Camera) -> NDArray[np.uint8]:
    """For each character in view, the sum of the ways in which the line passes through it."""
    joins = np.zeros((camera.height // 2, camera.width), np.uint8)

    def mark(ys: Indexes, xs: Indexes, chosen: NDArray[np.bool_] | bool, bit: int) -> None:
        chosen = chosen & within(joins.shape, ys, xs)
        joins[ys[chosen], xs[chosen]] |= bit

    ys, xs = camera.characters_of(*moves_in_view(line, camera))
    mark(ys, xs, True, _CROSSED)
    slope = (ys[1] - ys[0]) * (xs[1] - xs[0])
    for chosen, bit in (slope > 0, _FALLING), (slope < 0, _RISING):
        # One slash in each row between the ends, or halfway across if there is no such row.
        (top, bottom), (left, right) = ys[:, chosen], xs[:, chosen]
        rows = np.maximum(np.abs(bottom - top), 2)
        for step in range(1, rows.max(initial=0)):
            mark(top + (bottom - top) * step // rows, left + (right - left) * step // rows, step < rows, bit)
    ys, xs = points_along(ys[:, slope == 0], xs[:, slope == 0])
    down, across = np.diff(ys, axis=0), np.diff(xs, axis=0)
    for moved, onward, back in (
        (down > 0, _DOWN, _UP),
        (down < 0, _UP, _DOWN),
        (across > 0, _RIGHT, _LEFT),
        (across < 0, _LEFT, _RIGHT),
    ):
        mark(ys[:-1], xs[:-1], moved, onward)
        mark(ys[1:], xs[1:], moved, back)
    return joins
