"""Even out the light in a scan, and turn it straight."""

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from mazescope.formats.image.colours import IndexedImage, Mask, indexed

_MOST_TILT = 5
"""In degrees."""
_PATCHES = 192
_INK, _PAPER = 180, 215
"""Once the paper is white, what is darker than the first is ink, and lighter than the second is noise."""
_MOST_POINTS = 50_000


def straightened(pixels: IndexedImage) -> IndexedImage:
    """The picture on evenly white paper, turned so that its lines run across and down."""
    page = Image.fromarray(pixels.palette.astype(np.uint8)[pixels.indexes])
    patches = page.resize((_PATCHES, _PATCHES), Image.Resampling.BOX).filter(ImageFilter.MaxFilter(13))
    shade = ImageChops.invert(patches.resize(page.size, Image.Resampling.BILINEAR))
    page = ImageChops.add(page, shade).point(lambda level: 255 if level > _PAPER else level)
    tilt = _tilt(np.asarray(page.convert("L")) < _INK)
    return indexed(page.rotate(tilt, Image.Resampling.BILINEAR, expand=True, fillcolor="white"))


def _tilt(ink: Mask) -> float:
    """The angle in degrees at which the ink lines up best into rows."""
    places = np.flatnonzero(ink)
    rows, columns = np.divmod(places[:: len(places) // _MOST_POINTS + 1], ink.shape[1])

    def sharpness(angle: float) -> float:
        levels = rows - columns * np.tan(np.radians(angle)) + ink.shape[1]
        return float(np.square(np.bincount(levels.round().astype(int)), dtype=float).sum())

    rough = max(np.linspace(-_MOST_TILT, _MOST_TILT, 51), key=sharpness)
    return float(max(np.linspace(rough - 0.2, rough + 0.2, 21), key=sharpness))
