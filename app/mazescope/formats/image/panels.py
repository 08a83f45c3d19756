"""Find the part of a screenshot or a page that could be its maze, apart from windows, buttons and text."""

from collections.abc import Iterator

import numpy as np

from mazescope.formats.image.colours import IndexedImage, Mask
from mazescope.formats.image.cropping import Box

_PATCHES = 160
"""The picture is looked at in so many patches a side."""
_LEAST_STEP = 30
_MOST_PANELS = 3

_Bounds = tuple[int, int, int, int]
"""The top, the left, the bottom and the right, in patches."""


def panels_of(pixels: IndexedImage) -> Iterator[Box]:
    """Boxes round the largest figure, from the tightest outwards. None is the whole picture."""
    step = -(-max(pixels.indexes.shape) // _PATCHES)
    busy = _busy_patches(pixels, step)
    figures = sorted(_figures(busy), key=len, reverse=True)
    main, *others = [_bounds(figure) for figure in figures] or [(0, 0, 0, 0)]
    # Gaps part a maze's walls into figures that interlock. What is wholly round them may be a wall too.
    outer = [other for other in others if _joined(main, other) == other]
    for other in others:
        main = _joined(main, other) if other not in outer and _overlap(main, other) else main
    for top, left, bottom, right in [main, *sorted(outer, reverse=True)][:_MOST_PANELS]:
        if 0.05 < (bottom - top) * (right - left) / busy.size < 0.95:
            yield (
                slice(max(top * step - 1, 0), bottom * step + 2),
                slice(max(left * step - 1, 0), right * step + 2),
            )


def _busy_patches(pixels: IndexedImage, step: int) -> Mask:
    """The patches in which the lightness changes sharply."""
    lightness = pixels.lightness().astype(np.int16)[pixels.indexes]
    edges = np.zeros(lightness.shape, bool)
    edges[:-1] |= np.abs(np.diff(lightness, axis=0)) > _LEAST_STEP
    edges[:, :-1] |= np.abs(np.diff(lightness, axis=1)) > _LEAST_STEP
    for axis in 0, 1:
        edges = np.logical_or.reduceat(edges, np.arange(0, edges.shape[axis], step), axis)
    return edges


def _figures(busy: Mask) -> Iterator[list[tuple[int, int]]]:
    """The groups of patches that touch."""
    left = {(row, column) for row, column in np.argwhere(busy).tolist()}
    while left:
        figure = [left.pop()]
        for row, column in figure:
            near = left.intersection(
                [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
            )
            left -= near
            figure += near
        yield figure


def _bounds(figure: list[tuple[int, int]]) -> _Bounds:
    rows, columns = zip(*figure, strict=True)
    return min(rows), min(columns), max(rows) + 1, max(columns) + 1


def _joined(a: _Bounds, b: _Bounds) -> _Bounds:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])


def _overlap(a: _Bounds, b: _Bounds) -> bool:
    return max(a[0], b[0]) < min(a[2], b[2]) and max(a[1], b[1]) < min(a[3], b[3])
