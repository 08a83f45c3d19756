"""Find the coloured marks that show a picture's start and goal."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazescope.formats.image.colours import IndexedImage, Mask
from mazescope.formats.image.search import FoundGrid
from mazescope.formats.judging.ends import Ends
from mazescope.maze import Position

RED, GREEN = 0, 1
_HUE_NAMES = "red orange yellow green green green cyan blue blue purple purple pink"
_LEADS = 80, 140
"""How far a channel leads in any red or green, and in a pure one."""
_MOST_HUES = 6
_HUE_SPREAD = 25
_LEAST_CHROMA = 50


class _Spot(NamedTuple):
    """A few neighbouring cells of one colour."""

    cells: list[Position]
    colour: str


def marked_ends(pixels: IndexedImage, found: FoundGrid) -> Ends:
    """The ends that one or two spots of colour show. Red is the goal, and otherwise green is the start."""
    spots, ends = _green_and_red(pixels, found) or _spots(pixels, found), Ends()
    spots.sort(key=lambda spot: (spot.colour == "red", spot.colour != "green", spot.cells))
    cells = [cell for spot in spots for cell in spot.cells]
    if len(spots) > 2 or len(set(cells)) < len(cells):
        return ends
    for spot in spots:
        if ends.start.value or (spot is spots[-1] and spot.colour == "red"):
            ends.goals.infer(tuple(spot.cells), f"at the {spot.colour} spot")
        else:
            ends.start.infer(spot.cells[0], f"at the {spot.colour} spot")
    return ends


def tinted_cells(
    pixels: IndexedImage, channel: int, found: FoundGrid, lead: int = _LEADS[0]
) -> list[Position]:
    """The open cells with a red or green mark in their middle."""
    return _cells_marked(pixels, pixels.tinted(channel, lead), found)


def _cells_marked(pixels: IndexedImage, colours: Mask, found: FoundGrid) -> list[Position]:
    if not colours.any():
        return []
    marked = _marked(pixels, colours, found)
    cells = marked[1::2, 1::2] if found.fit.thin else marked
    return [divmod(cell, cells.shape[1]) for cell in np.flatnonzero(cells)[: 1 << 16].tolist()]


def coloured_cells(pixels: IndexedImage, found: FoundGrid) -> list[Position]:
    """The open cells with any strong colour in their middle, in reading order."""
    groups = [colours for colours, _ in _hue_groups(pixels)]
    return _cells_marked(pixels, np.logical_or.reduce(groups), found) if groups else []


def _marked(pixels: IndexedImage, colours: Mask, found: FoundGrid) -> Mask:
    marked = found.fit.shares(pixels.where(colours)[found.box]) > 0.1
    return np.greater(marked, found.walls, out=marked)  # marked and not wall, with no further copy


def _green_and_red(pixels: IndexedImage, found: FoundGrid) -> list[_Spot]:
    """The usual pair, which counts whatever other colours there are."""
    spots = []
    for channel, name in (GREEN, "green"), (RED, "red"):
        tinted = (tinted_cells(pixels, channel, found, lead) for lead in _LEADS)
        spots += [_Spot(cells, name) for cells in islice(filter(lambda cells: len(cells) == 1, tinted), 1)]
    return spots if len(spots) == 2 else []


def _spots(pixels: IndexedImage, found: FoundGrid) -> list[_Spot]:
    """The small spots of any colour. A lone one beside a drawn solution may be part of it."""
    spots, has_line = [], False
    for colours, name in _hue_groups(pixels):
        places = np.argwhere(_marked(pixels, colours, found))
        clusters = _clusters(places.tolist(), found) if len(places) <= 32 else None
        if clusters is None and not found.fit.thin and is_blob(places, found.walls.size):
            clusters = [[(row, column) for row, column in places.tolist()]]
        # A hairline marks only the few cells whose middle it happens to cross.
        if np.count_nonzero(pixels.where(colours)[found.box]) > 4 * len(places) * found.fit.pitch**2 > 0:
            clusters = None
        has_line = has_line or clusters is None
        spots += [_Spot(cells, name) for cells in clusters or []]
    return [] if has_line and len(spots) == 1 else spots


def is_blob(places: NDArray[np.intp], size: int) -> bool:
    """Whether these cells make one compact patch, which is small among `size` cells."""
    sides = np.ptp(places, axis=0) + 1
    is_compact = len(places) > 0.6 * sides.prod() and sides.max() <= 2 * sides.min()
    return bool(is_compact and len(places) * 20 <= size)


def _hue_groups(pixels: IndexedImage) -> Iterator[tuple[Mask, str]]:
    """The picture's strong colours by hue, the commonest first, each with a name."""
    red, green, blue = pixels.palette.T
    hues = np.degrees(np.arctan2(np.sqrt(3) * (green - blue), 2 * red - green - blue))
    left = (np.ptp(pixels.palette, axis=1) > _LEAST_CHROMA) & (pixels.counts > 0)
    for main in pixels.main_colours():
        left &= np.abs(pixels.palette - main).max(axis=1) > _LEAST_CHROMA / 2
    for _ in range(_MOST_HUES):
        if not left.any():
            return
        hue = hues[(pixels.counts * left).argmax()]
        group = left & (np.abs((hues - hue + 180) % 360 - 180) < _HUE_SPREAD)
        left = left & ~group
        yield group, _HUE_NAMES.split()[round(hue / 30) % 12]


def _clusters(places: list[list[int]], found: FoundGrid) -> list[list[Position]] | None:
    """The cells at these places of the grid, in groups that touch. None if one is too long to be a spot."""
    cells = {(row, column) for row, column in places}
    if found.fit.thin:
        # A mark in a doorway of the border belongs to the room inside it.
        rows, columns = (side // 2 for side in found.walls.shape)
        in_rooms = {(row // 2, column // 2) for row, column in cells if row % 2 and column % 2}
        in_doors = {
            (row, column) for row, column in cells if row in (0, 2 * rows) or column in (0, 2 * columns)
        }
        cells = in_rooms | {
            (min(row // 2, rows - 1), min(column // 2, columns - 1)) for row, column in in_doors
        }
    clusters = []
    while cells:
        cluster = [min(cells)]
        for row, column in cluster:
            cells.discard((row, column))
            cluster += [
                cell
                for cell in cells
                if cell not in cluster and max(abs(cell[0] - row), abs(cell[1] - column)) == 1
            ]
        if np.ptp(cluster, axis=0).max() > 1:
            return None
        clusters.append(sorted(cluster))
    return clusters
