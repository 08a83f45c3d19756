"""Read a maze in a picture."""

import re

import numpy as np
from PIL import Image

from mazescope.formats.dialect import Dialect, Origin, Setting, SymbolRole
from mazescope.formats.draft import Draft, ReadContext
from mazescope.formats.image.checks import (
    NOT_A_GRID,
    as_dark_tracks,
    check_is_legible,
    sniff_ends_of_drawing,
    sniff_ends_of_solution,
    sniff_misreading,
)
from mazescope.formats.image.colours import IndexedImage, indexed
from mazescope.formats.image.decoding import decoded_picture
from mazescope.formats.image.grid_fit import GridFit
from mazescope.formats.image.marks import GREEN, RED, sniff_marks, tinted_cells
from mazescope.formats.image.search import (
    WHOLE,
    FoundGrid,
    find_blocks,
    find_grid,
    is_open_sided,
    with_margin,
)
from mazescope.formats.native.png import STRIPS_KEY
from mazescope.formats.options import ReadOptions
from mazescope.formats.symbols.legend import roles_in_legend
from mazescope.maze import MazeError

_OTHER_SHADE = {"dark": "light", "light": "dark"}


def draft_of_picture(content: bytes, context: ReadContext) -> Draft:
    dialect, wall = context.dialect, _wall_shade(context.options)
    image = decoded_picture(content, dialect)
    context.report(0.3)
    pixels, stated, is_lossy = indexed(image), _stated_fit(image), image.format == "JPEG"
    tracks = None
    del image
    context.report(0.5)
    is_grid_given = dialect.format.value == "pixels" or dialect.cell_width.is_given
    if stated and wall != "light" and not is_grid_given:
        black = pixels.palette.max(axis=1) < 128
        found, shade = FoundGrid(WHOLE, stated, stated.shares(pixels.where(black)) > 0.5), "dark"
        dialect.picture_grid.stated(_described(found))
        starts, goals = tinted_cells(pixels, GREEN, found), tinted_cells(pixels, RED, found)
        draft = found.draft()
        draft.starts, draft.goals = starts, goals or starts  # A start is painted over its goal.
    else:
        found, shade = _sniff_grid(pixels, wall, dialect)
        draft = found.draft()
        sniff_marks(pixels, found, dialect)
        if not wall and shade == "dark" and (tracks := as_dark_tracks(found, dialect)):
            found, shade, draft = tracks, "light", tracks.draft()
        if not is_grid_given:
            check_is_legible(pixels, found, is_lossy)
            is_marked = dialect.start.value or dialect.goals.value
            sniff_ends_of_drawing(pixels, found, draft, dialect)
            sniff_misreading(pixels, found, draft, dialect)
            if not is_marked:
                sniff_ends_of_solution(pixels, found, draft, dialect)
    if _has_more_than_walls(pixels, found, is_ours=bool(stated)):
        context.extras.append("the picture's colours, and anything drawn on it")
    context.report(0.9)
    origin = Origin.OPTION if wall else Origin.USUAL
    dialect.roles = {
        shade: Setting(SymbolRole.WALL, origin),
        _OTHER_SHADE[shade]: Setting(SymbolRole.FLOOR, origin),
    }
    if tracks:
        dialect.roles[shade].doubt(
            SymbolRole.WALL, "dark lines join the marks, so the page could be the wall"
        )
    elif shade == "light":
        dialect.roles[shade].infer(SymbolRole.WALL, "since only that makes a maze")
    walls = int(np.count_nonzero(found.walls))
    dialect.counts = {shade: walls, _OTHER_SHADE[shade]: found.walls.size - walls}
    return draft


def _has_more_than_walls(pixels: IndexedImage, found: FoundGrid, is_ours: bool) -> bool:
    """Has it a third colour, or a caption or frame? Our own PNG has two more colours, for the ends."""
    colours, inside = np.flatnonzero(pixels.counts), pixels.indexes[found.box]
    if len(colours) > (4 if is_ours else 2):
        return True
    if inside.shape == pixels.indexes.shape:
        return False
    return sum(np.count_nonzero(inside == colour) < pixels.counts[colour] for colour in colours) > 1


def _wall_shade(options: ReadOptions) -> str | None:
    """Which of `dark` and `light` the options call the wall."""
    shades = {options.wall} - {None}
    for shade, role in roles_in_legend(options.legend or "", _OTHER_SHADE).items():
        shades.add({SymbolRole.WALL: shade, SymbolRole.FLOOR: _OTHER_SHADE[shade]}.get(role, ""))
    if len(shades) > 1 or not shades <= set(_OTHER_SHADE):
        raise MazeError("in a picture, one of dark and light is the wall: use --wall dark or --wall light")
    return shades.pop() if shades else None


def _stated_fit(image: Image.Image) -> GridFit | None:
    """The grid that Mazescope noted in its own PNG, unless the picture has since been resized."""
    note = str(image.info.get(STRIPS_KEY))
    stated = re.fullmatch(rf"{image.width}x{image.height} ([1-9]\d?)(?: ([1-9]\d?))?", note)
    if not stated:
        return None
    strips = [int(strip) for strip in stated.groups() if strip]
    cuts = []
    for length in image.height, image.width:
        count, rest = divmod(length, sum(strips))
        if not count or rest != sum(strips[:-1]):
            return None
        cuts.append(np.cumsum([0.0, *strips * count, *strips[:-1]]))
    return GridFit(cuts[0], cuts[1], thin=len(strips) == 2)


def _sniff_grid(pixels: IndexedImage, wall: str | None, dialect: Dialect) -> tuple[FoundGrid, str]:
    found: FoundGrid | None
    if width := dialect.cell_width.value:
        found, shade = find_blocks(pixels, wall or "dark", width), wall or "dark"
    else:
        found, shade = find_grid(pixels, wall, as_pixels=dialect.format.value == "pixels")
    if not found:
        raise MazeError(NOT_A_GRID)
    if not found.fit.thin and pixels.indexes[found.box].shape != pixels.indexes.shape:
        found = _sniff_margin(found, pixels.indexes.shape, dialect)
    dialect.picture_grid.usual(_described(found))
    return found, shade


def _sniff_margin(found: FoundGrid, shape: tuple[int, ...], dialect: Dialect) -> FoundGrid:
    """A blank margin is an outer corridor if it is whole cells wide and no border shuts it out."""
    margin = dialect.margin
    whole = with_margin(found, shape, must_fit=not margin.is_given)
    if not is_open_sided(found, shape):
        margin.usual("cropped")
    elif whole:
        margin.infer("kept", "since no border shuts it out")
    else:
        margin.infer("cropped", "since it is not a whole number of cells wide")
    return whole if whole and margin.value == "kept" else found


def _described(found: FoundGrid) -> str:
    thin, across = found.fit.thin, found.fit.across
    rows, columns = (side // 2 if thin else side for side in found.walls.shape)
    pitch = f"{(across[-1] - across[1 if thin else 0]) / columns:.3g}"
    unit = "rooms with thin walls" if thin else "cells"
    return f"{rows} x {columns} {unit}, {pitch} {'pixel' if pitch == '1' else 'pixels'} apart"
