"""From the renderer's characters to Textual's strips."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from rich.segment import Segment
from textual.strip import Strip

from mazescope.render.characters import Characters
from mazescope.tui.ascii_filter import in_ascii
from mazescope.tui.state.view import View
from mazescope.tui.theme import ink_styles


def packed(characters: Characters) -> NDArray[np.uint64]:
    """Each character's inks and code point in one integer, so that rows are quick to compare."""
    inks = characters.fronts.astype(np.uint64) << 8 | characters.backs
    return np.asarray(inks << 32 | characters.codes, np.uint64)


def strips_of(rows: NDArray[np.uint64], view: View) -> list[Strip]:
    """With one segment for each run of one style, since the number of segments sets the frame rate."""
    (height, width), inks, styles = rows.shape, rows >> 32, ink_styles(view.palette)
    text = rows.astype("<u4").tobytes().decode("utf-32-le")
    text = in_ascii(text) if view.ascii_only else text
    starts = np.flatnonzero(np.diff(inks, axis=1, prepend=~inks[:, :1]))
    runs = zip(pairwise([*starts.tolist(), len(text)]), inks.ravel()[starts].tolist(), strict=True)
    segments = [Segment(text[first:last], styles[pair]) for (first, last), pair in runs]
    bounds = np.searchsorted(starts, np.arange(height + 1) * width).tolist()
    return [Strip(segments[first:last], width) for first, last in pairwise(bounds)]
