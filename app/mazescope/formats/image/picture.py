"""Mazes in PNG, GIF, BMP and JPEG pictures."""

import io
import re
import warnings
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageOps

from mazescope.formats.draft import Draft, ReadContext, check_cells
from mazescope.formats.ends import border_gaps, border_of
from mazescope.formats.image.colours import Colours, IndexedImage, Mask, indexed
from mazescope.formats.image.cropping import Box, boxes_of, without_frame
from mazescope.formats.image.grid_fit import GridFit, could_be_cells, fits_of, pixel_fit
from mazescope.formats.lattice import rooms_of
from mazescope.formats.native.png import STRIPS_KEY
from mazescope.maze import MazeError, Position
from mazescope.maze.tiles import FLOOR, WALL

_WHOLE = slice(None), slice(None)
_RED, _GREEN = 0, 1
# How far from paper to ink a wall begins. Under a half, so that a hairline shared between two pixels counts;
# failing that, lower for fainter lines, and higher to leave out a grey solution.
_THRESHOLDS = 0.4, 0.22, 0.75


@dataclass(frozen=True)
class _FoundGrid:
    """A grid in part of the picture, and which of its cells are walls."""

    box: Box
    fit: GridFit
    walls: Mask

    def draft(self) -> Draft:
        tiles = np.where(self.walls, np.uint8(WALL), np.uint8(FLOOR))
        if self.fit.thin:
            return rooms_of([row.tobytes() for row in tiles])
        return Draft(len(tiles), tiles.shape[1], tiles.tobytes())


def read_picture(content: bytes, context: ReadContext) -> Draft:
    if context.options.wall not in (None, "dark", "light"):
        raise MazeError("for a picture, --wall takes dark or light")
    image = _decoded(content)
    context.report(0.3)
    pixels, stated = indexed(image), _stated_fit(image)
    del image
    context.report(0.5)
    if stated:
        black = pixels.where(pixels.palette.max(axis=1) < 128)
        found = _FoundGrid(_WHOLE, stated, stated.shares(black) > 0.5)
    else:
        found = _find_either_way(pixels, context)
        _describe(found, context)
    context.report(0.9)
    draft = found.draft()
    starts, goals = (_tinted_cells(pixels, channel, found) for channel in (_GREEN, _RED))
    if stated or (len(starts) == len(goals) == 1 and starts != goals):
        draft.starts, draft.goals = starts, goals
        if not stated:
            context.assume("reading the green mark as the start, and the red one as the goal")
    return draft


def _decoded(content: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=("PNG", "GIF", "BMP", "JPEG"))
            check_cells(image.height, image.width, "pixels")
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
    except Image.DecompressionBombError:
        raise MazeError("too big: the picture is past the limit of 30 million pixels") from None
    except (MazeError, MemoryError):
        raise
    except Exception:  # Pillow's decoders raise errors of a dozen kinds.
        raise MazeError("the picture is damaged or truncated, or is not PNG, GIF, BMP or JPEG") from None
    return image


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


def _find_either_way(pixels: IndexedImage, context: ReadContext) -> _FoundGrid:
    """Find the grid with dark walls, or with lighter ones if only those make a proper maze."""
    dark, light = pixels.main_colours()
    asked, forced = context.options.wall, context.options.format == "pixels"
    found = _find(pixels, light, dark, forced) if asked == "light" else _find(pixels, dark, light, forced)
    if not asked and not (found and _is_proper(found) and not _is_negative(found)):
        for ink in light, pixels.third_colour(dark, light):
            if ink is not None and (other := _find(pixels, ink, dark, forced)) and _is_proper(other):
                context.assume("reading the lighter lines as walls (--wall dark says otherwise)")
                return other
    if not found:
        raise MazeError(
            "the picture is not a square grid, and polar, hexagonal or hand-drawn mazes cannot be read: "
            "--format pixels takes every pixel as a cell"
        )
    return found


def _is_proper(found: _FoundGrid) -> bool:
    """Is it rooms between walls, inside a border with two gaps at most?"""
    walls, draft = found.walls, found.draft()
    border = draft.doors or border_of(draft.tiles, draft.columns)
    if min(walls.shape) < 5 or not (border_gaps(draft) or FLOOR not in border):
        return False
    return found.fit.thin or bool(walls[::2, ::2].mean() > 0.9 and walls[1::2, 1::2].mean() < 0.1)


def _is_negative(found: _FoundGrid) -> bool:
    """Thick walls round thin passages are also what light walls on a dark page look like."""
    wall, passage = np.diff(found.fit.across[:3])
    return bool(wall > 1.5 * passage)


def _find(pixels: IndexedImage, ink_colour: Colours, paper: Colours, as_pixels: bool) -> _FoundGrid | None:
    ink_shares = pixels.ink_shares(ink_colour, paper)
    ink = pixels.where(ink_shares > _THRESHOLDS[0])
    if not ink.any():
        return None
    if not as_pixels and (found := _find_scaled(ink)):
        return found if found.fit.thin or could_be_cells(found.walls) else None
    blurred = pixels.counts[(ink_shares > _THRESHOLDS[1]) & (ink_shares < _THRESHOLDS[2])].sum()
    if blurred and not as_pixels:
        for threshold in _THRESHOLDS[1:]:
            if (found := _find_scaled(pixels.where(ink_shares > threshold))) and _is_proper(found):
                return found
    box = next(boxes_of(ink))
    if as_pixels or (blurred * 10 < np.count_nonzero(ink) and could_be_cells(ink[box])):
        return _FoundGrid(box, pixel_fit(ink[box]), ink[box])
    return None


def _find_scaled(ink: Mask) -> _FoundGrid | None:
    unframed = without_frame(ink)
    framed = None if unframed is None else _find_fit(unframed)
    return framed if framed and framed.fit.thin and _is_proper(framed) else _find_fit(ink)


def _find_fit(ink: Mask) -> _FoundGrid | None:
    for trimmed, box in enumerate(boxes_of(ink)):
        for fit in fits_of(ink[box]):
            walls = None if trimmed and np.diff(fit.down).max() <= 3 else fit.walls(ink[box])
            if walls is not None:
                return _without_ruling(_FoundGrid(box, fit, walls))
    return None


def _without_ruling(found: _FoundGrid) -> _FoundGrid:
    """If every cell has lines round it, this is squared paper, and the filled cells are the walls."""
    cells = found.walls[1::2, 1::2]
    if not (found.fit.thin and found.walls[::2].all() and found.walls[:, ::2].all() and cells.any()):
        return found
    return _FoundGrid(found.box, GridFit(found.fit.down[::2], found.fit.across[::2]), cells)


def _describe(found: _FoundGrid, context: ReadContext) -> None:
    rows, columns = (side // 2 if found.fit.thin else side for side in found.walls.shape)
    pitch = f"{(found.fit.across[-1] - found.fit.across[1 if found.fit.thin else 0]) / columns:.3g}"
    unit = "rooms with thin walls" if found.fit.thin else "cells"
    pixels = "pixel" if pitch == "1" else "pixels"
    context.assume(f"reading the picture as {rows} x {columns} {unit}, {pitch} {pixels} apart")


def _tinted_cells(pixels: IndexedImage, channel: int, found: _FoundGrid) -> list[Position]:
    """The open cells with a red or green mark in their middle."""
    colours = pixels.tinted(channel)
    if not colours.any():
        return []
    marked = (found.fit.shares(pixels.where(colours)[found.box]) > 0.1) & ~found.walls
    cells = np.argwhere(marked[1::2, 1::2] if found.fit.thin else marked)
    return [(row, column) for row, column in cells[: 1 << 16].tolist()]
