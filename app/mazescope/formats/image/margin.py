"""The blank margin round a picture of blocks, which may be an outer corridor."""

import numpy as np

from mazescope.formats.border import is_enclosed, wall_share
from mazescope.formats.dialect import Setting
from mazescope.formats.image.grid_fit import GridFit, Numbers
from mazescope.formats.image.search import WHOLE, FoundGrid


def with_margin_read(found: FoundGrid, shape: tuple[int, ...], margin: Setting[str | None]) -> FoundGrid:
    """The grid with its margin as floor, if that is whole cells wide and no border shuts it out."""
    spans = [span.indices(length)[:2] for span, length in zip(found.box, shape, strict=True)]
    widths = np.array([(first, length - stop) for (first, stop), length in zip(spans, shape, strict=True)])
    if found.fit.thin or not widths.any():
        return found
    cuts, draft = (found.fit.down, found.fit.across), found.draft()
    pitches = np.array([np.ptp(edges) / (len(edges) - 1) for edges in cuts])
    cells = widths / pitches[:, None]
    # Less of the border has to be open if a wall reaches the edge of the picture.
    if is_enclosed(draft) or wall_share(draft) > (0.6 if widths.all() else 0.85):
        margin.usual("cropped")
    elif np.abs(cells - cells.round()).max() <= 0.15:
        margin.infer("kept", "since no border shuts it out")
    else:
        margin.infer("cropped", "since it is not a whole number of cells wide")
    if margin.value != "kept":
        return found
    padding = (cells + 0.15).astype(int)
    down, across = map(_extended, cuts, widths[:, 0], pitches, padding)
    return FoundGrid(WHOLE, GridFit(down, across), np.pad(found.walls, padding))


def _extended(edges: Numbers, offset: int, pitch: float, padding: tuple[int, int]) -> Numbers:
    """The cuts with more cells before and after them, counted from the picture's edge."""
    before, after = (
        edges[0] - pitch * np.arange(padding[0], 0, -1),
        edges[-1] + pitch * np.arange(1, padding[1] + 1),
    )
    return offset + np.concatenate([before, edges, after])
