"""Tell a picture's walls from its floor, its solution line and its markers."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazescope.maze import MazeError

Mask = NDArray[np.bool_]
Colours = NDArray[np.float64]

_FAINTEST_WALL = 20
_LUMA = np.array([0.299, 0.587, 0.114])


@dataclass(frozen=True)
class IndexedImage:
    """A picture as a palette and an index into it for each pixel, so that each colour is judged once."""

    indexes: NDArray[np.uint8] | NDArray[np.uint16]
    palette: Colours
    counts: NDArray[np.int64]

    def where(self, colours: Mask) -> Mask:
        return colours[self.indexes]

    def lightness(self) -> Colours:
        return np.asarray(self.palette @ _LUMA)

    def cropped(self, box: tuple[slice, slice]) -> "IndexedImage":
        indexes = self.indexes[box]
        return IndexedImage(indexes, self.palette, _counts(indexes, len(self.palette)))

    def has_contrast(self) -> bool:
        return bool(self.counts[self._distances() > _FAINTEST_WALL].any())

    def _distances(self) -> Colours:
        """How far each colour is from the commonest."""
        return np.asarray(np.abs(self.palette - self.palette[self.counts.argmax()]).max(axis=1))

    def main_colours(self) -> tuple[Colours, Colours]:
        """The two peaks of the histogram, the darker first."""
        if not self.has_contrast():
            raise MazeError("the picture is blank: no walls stand out from its background")
        common, distances = self.palette[self.counts.argmax()], self._distances()
        others = self.counts * (distances > _FAINTEST_WALL)
        # Grey walls count for more than a bright solution line.
        greys = others * (np.ptp(self.palette - common, axis=1) <= distances / 5)
        enough = greys.sum() * 4 > others.sum() and greys @ distances * 12 > others @ distances
        weights = (greys if enough else others) * distances**2
        dark, light = sorted((common, self.palette[weights.argmax()]), key=lambda colour: colour @ _LUMA)
        return dark, light

    def third_colour(self, *known: Colours) -> Colours | None:
        """The commonest colour unlike those known, if it covers enough to be the walls."""
        distances = np.min([np.abs(self.palette - colour).max(axis=1) for colour in known], axis=0)
        others = self.counts * (distances > 3 * _FAINTEST_WALL)
        return self.palette[others.argmax()] if others.max() * 20 > self.counts.sum() else None

    def ink_shares(self, ink: Colours, paper: Colours) -> Colours:
        """For each colour, how far it is from the paper towards the ink. 0 if it is of another hue."""
        stroke, offsets = ink - paper, self.palette - paper
        contrast, lightness = stroke @ _LUMA, offsets @ _LUMA
        # JPEG smears hue and keeps lightness, so any hue between the paper's and the ink's will do.
        hue, hues = stroke - contrast, offsets - lightness[:, None]
        expected = np.outer(np.clip(hues @ hue / max(hue @ hue, 1), 0, 1.3), hue)
        hue_error = np.abs(hues - expected).max(axis=1)
        shares = (
            lightness / contrast if abs(contrast) > _FAINTEST_WALL else offsets @ stroke / (stroke @ stroke)
        )
        page = (contrast > 0) & (shares > 1.12)  # Lighter even than light walls.
        return np.where((hue_error < 24 + np.abs(stroke).max() / 10) & ~page, shares, 0)

    def coloured(self) -> Mask:
        """The colours in the picture that are no shade of grey."""
        return np.asarray((np.ptp(self.palette, axis=1) > 60) & (self.counts > 0))

    def tinted(self, channel: int, lead: int) -> Mask:
        """The colours in which red (0) or green (1) leads both others by this much."""
        others = np.delete(self.palette, channel, axis=1).max(axis=1)
        return np.asarray((self.palette[:, channel] > others + lead) & (self.counts > 0))


def indexed(image: Image.Image) -> IndexedImage:
    """A picture reduced to a palette."""
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    page = _page_behind(image)
    if image.mode in ("1", "L", "P"):
        image = image.convert("L") if image.mode == "1" else image
        swatch = image.crop((0, 0, 256, 1))
        swatch.putdata(range(256))
        palette = np.asarray(_on_page(swatch, page), float)[0]
        return IndexedImage(np.asarray(image), palette, np.array(image.histogram()))
    indexes = np.zeros((image.height, image.width), np.uint16)
    for band in _on_page(image, page).split():
        indexes <<= 5
        indexes |= np.asarray(band) >> 3
    # Only the colours that occur are kept, since every later step goes through the whole palette.
    counts = _counts(indexes, 1 << 15)
    used, places = np.flatnonzero(counts), (np.cumsum(counts > 0) - 1).astype(np.uint16)
    for part in np.array_split(indexes, indexes.size // 2**20 + 1):
        part[:] = places[part]
    return IndexedImage(
        indexes, np.stack(np.unravel_index(used, (32, 32, 32)), axis=1) * 255 / 31, counts[used]
    )


def _counts(indexes: NDArray[np.uint8] | NDArray[np.uint16], colours: int) -> NDArray[np.int64]:
    """How often each index occurs. It goes by parts, since counting takes eight bytes a pixel."""
    parts = np.array_split(indexes, indexes.size // 2**20 + 1)
    return np.asarray(sum(np.bincount(part.ravel(), minlength=colours) for part in parts))


def _page_behind(image: Image.Image) -> str:
    """The colour for what is transparent: white, unless much is and most of the rest is white too."""
    if not image.has_transparency_data:
        return "white"
    sample = np.asarray(image.resize((199, 199), Image.Resampling.NEAREST).convert("RGBA"))
    opaque = sample[sample[..., 3] > 127]
    is_light = np.count_nonzero(opaque[:, :3].min(axis=1) > 200) > 0.8 * len(opaque)
    return "black" if is_light and len(opaque) < 0.7 * sample[..., 3].size else "white"


def _on_page(image: Image.Image, page: str) -> Image.Image:
    if not image.has_transparency_data:
        return image if image.mode == "RGB" else image.convert("RGB")
    image = image.convert("RGBA")
    ground = Image.new("RGB", image.size, page)
    ground.paste(image, mask=image)
    return ground
