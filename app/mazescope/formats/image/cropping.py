"""Crop a picture's margins, captions and frame."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from mazescope.formats.image.colours import Mask

Box = tuple[slice, slice]


def boxes_of(ink: Mask) -> Iterator[Box]:
    """The box without margins; then, if smaller, the one without captions outside the border."""
    rows, columns = (np.count_nonzero(ink, axis) for axis in (1, 0))
    inked = _span(rows > 0), _span(columns > 0)
    yield inked
    walled = _span(rows > 0.65 * rows.max()), _span(columns > 0.65 * columns.max())
    inside = ink[walled]
    sides = inside[:2].any(0), inside[-2:].any(0), inside[:, :2].any(1), inside[:, -2:].any(1)
    is_bordered = min(side.mean() for side in sides) > 0.6
    if walled != inked and is_bordered and np.count_nonzero(inside) > 0.6 * rows.sum():
        yield walled


def stands_clear(ink: Mask, box: Box) -> bool:
    """Whether no ink outside the box touches it."""
    rows, columns = (slice(max(span.start - 1, 0), span.stop + 1) for span in box)
    return bool(np.count_nonzero(ink[rows, columns]) == np.count_nonzero(ink[box]))


def without_frame(ink: Mask) -> Mask | None:
    """The ink within a closed frame that none of it touches. None if there is no such frame."""
    box = _span(ink.any(axis=1)), _span(ink.any(axis=0))
    framed = ink[box]
    if not _rim(framed).all():
        return None
    hollow = _span(~framed.all(axis=1)), _span(~framed.all(axis=0))
    if _rim(framed[hollow]).any() or not framed[hollow].any():
        return None
    within = np.zeros_like(ink)
    within[box][hollow] = framed[hollow]
    return within


def _span(lines: ArrayLike) -> slice:
    """From the first line that is set to the last."""
    places = np.flatnonzero(lines)
    return slice(int(places[0]), int(places[-1]) + 1) if places.size else slice(None)


def _rim(ink: Mask) -> Mask:
    return np.concatenate([ink[0], ink[-1], ink[:, 0], ink[:, -1]])
