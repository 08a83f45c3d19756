"""Draw a line in box-drawing characters."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from mazescope.render.cell_styles import Ink
from mazescope.render.scene import Indexes

_UP, _DOWN, _RIGHT, _LEFT = 1, 2, 4, 8
# Indexed by the sum of the sides that a character joins.
_HEAVY, _DOUBLE, _LIGHT = "•╹╻┃╺┗┏┣╸┛┓┫━┻┳╋", "•║║║═╚╔╠═╝╗╣═╩╦╬", "•╵╷│╶└┌├╴┘┐┤─┴┬┼"
_PENS = {Ink.SOLUTION: _DOUBLE, Ink.PINNED: _LIGHT}


def strokes(ink: Ink, ys: Indexes, xs: Indexes) -> tuple[Indexes, Indexes, NDArray[np.uint32]]:
    """The rows, columns and code points that join `(ys[0], xs[0])` to `(ys[1], xs[1])`, move by move."""
    joins: dict[tuple[int, int], int] = defaultdict(int)
    slants: dict[tuple[int, int], str] = {}
    for top, bottom, left, right in zip(*ys.tolist(), *xs.tolist(), strict=True):
        if top != bottom and left != right:
            falls = (top < bottom) == (left < right)
            slants[(top + bottom) // 2, (left + right) // 2] = "╲" if falls else "╱"
        elif left == right:
            for y in range(min(top, bottom), max(top, bottom)):
                joins[y, left] |= _DOWN
                joins[y + 1, left] |= _UP
        else:
            for x in range(min(left, right), max(left, right)):
                joins[top, x] |= _RIGHT
                joins[top, x + 1] |= _LEFT
        joins.setdefault((bottom, right), 0)
    pen = _PENS.get(ink, _HEAVY)
    glyphs = slants | {place: pen[sides] for place, sides in joins.items()}
    places = np.array(list(glyphs), np.intp).reshape(-1, 2)
    return places[:, 0], places[:, 1], np.array([ord(glyph) for glyph in glyphs.values()], np.uint32)
