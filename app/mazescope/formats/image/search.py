"""Search a picture for the wall colour, the box and the grid that make it a maze."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from mazescope.formats.border import border_gaps, is_enclosed, outer_wall
from mazescope.formats.draft import Draft
from mazescope.formats.image.colours import Colours, IndexedImage, Mask
from mazescope.formats.image.cropping import Box, boxes_of, stands_clear, without_frame
from mazescope.formats.image.grid_fit import GridFit, could_be_cells, fits_of, pixel_fit
from mazescope.formats.lattice import rooms_of
from mazescope.formats.strings import rows_of
from mazescope.maze.tiles import FLOOR, WALL

_TILES = bytes.maketrans(b"\0\1", bytes([FLOOR, WALL]))
WHOLE = slice(None), slice(None)
# How far from paper to ink a wall begins. Under a half, so that a hairline shared between two pixels counts;
# failing that, lower for fainter lines, and higher to leave out a grey solution.
_THRESHOLDS = 0.4, 0.22, 0.75
_NEARLY_BLACK = 90


@dataclass(frozen=True)
class FoundGrid:
    """A grid in part of the picture, and which of its cells are walls."""

    box: Box
    fit: GridFit
    walls: Mask

    def is_ruled(self) -> bool:
        """Whether several thin lines run unbroken from side to side, both ways."""
        across, down = self.walls[2:-1:2].all(axis=1), self.walls[:, 2:-1:2].all(axis=0)
        return self.fit.thin and bool(min(np.count_nonzero(across), np.count_nonzero(down)) > 1)

    def draft(self) -> Draft:
        tiles, (rows, columns) = self.walls.tobytes().translate(_TILES), self.walls.shape
        return rooms_of(rows_of(tiles, columns)) if self.fit.thin else Draft(rows, columns, tiles)


def find_grid(
    pixels: IndexedImage, wall: str | None, as_pixels: bool = False
) -> tuple[FoundGrid, str] | None:
    """The grid, and its walls' shade: `dark`, unless only `light` ones make a maze."""
    dark, light = pixels.main_colours()
    found = (
        _find(pixels, light, dark, as_pixels) if wall == "light" else _find(pixels, dark, light, as_pixels)
    )
    if not (wall or (found and is_proper(found) and not _is_negative(found))):
        has_grid = bool(found and found.fit.pitch > 1)
        if other := next(_light_walls(pixels, as_pixels, has_grid), None):
            return other, "light"
    return (found, wall or "dark") if found and (wall or not found.walls.all()) else None


def _light_walls(pixels: IndexedImage, as_pixels: bool, has_dark_grid: bool) -> Iterator[FoundGrid]:
    """The mazes whose walls are the lighter main colour, a third colour, or many colours."""
    dark, light = pixels.main_colours()
    for ink in light, pixels.third_colour(dark, light):
        found = None if ink is None else _find(pixels, ink, dark, as_pixels)
        if found and is_proper(found) and _has_corners(found) and _has_open_rooms(found):
            yield found
    # Walls in many colours have only this in common, that they are not the dark page.
    unlike_page = np.abs(pixels.palette - dark).max(axis=1) > 60
    like_light = np.abs(pixels.palette - light).max(axis=1) <= 60
    if not as_pixels and pixels.counts[like_light].sum() < 0.8 * pixels.counts[unlike_page].sum():
        found = _find_scaled(pixels.where(unlike_page))
        if found and (is_proper(found) or (found.fit.thin and not has_dark_grid)):
            yield found


def find_black_walls(pixels: IndexedImage) -> FoundGrid | None:
    """The grid whose walls are all that is nearly black, however many colours its floor has."""
    ink = pixels.where(pixels.palette.max(axis=1) < _NEARLY_BLACK)
    return _find_scaled(ink) if ink.any() else None


def find_blocks(pixels: IndexedImage, wall: str, width: int) -> FoundGrid:
    """Blocks of about this many pixels a side, across all that is not margin."""
    dark, light = pixels.main_colours()
    shares = pixels.ink_shares(light, dark) if wall == "light" else pixels.ink_shares(dark, light)
    ink = pixels.where(shares > _THRESHOLDS[0])
    box = next(boxes_of(ink))
    down, across = (np.linspace(0, side, max(round(side / width), 1) + 1) for side in ink[box].shape)
    fit = GridFit(down, across)
    return FoundGrid(box, fit, fit.shares(ink[box]) > 0.5)


def is_proper(found: FoundGrid) -> bool:
    """Whether it is rooms between walls, inside a border with two gaps at most."""
    walls, draft = found.walls, found.draft()
    border = outer_wall(draft)
    if min(walls.shape) < 5 or not (border_gaps(draft) or FLOOR not in border):
        return False
    return found.fit.thin or (bool(walls[::2, ::2].mean() > 0.9) and _has_open_rooms(found))


def _has_open_rooms(found: FoundGrid) -> bool:
    """A narrow margin round dark blocks looks like a thin light wall, but then many rooms are wall too."""
    return bool(found.walls[1::2, 1::2].mean() < 0.1)


def _has_corners(found: FoundGrid) -> bool:
    """An outer corridor looks like a light border, but may have a mark in its corner."""
    return bool(found.walls[[0, 0, -1, -1], [0, -1, 0, -1]].all())


def _is_negative(found: FoundGrid) -> bool:
    """Thick walls round thin passages are also what light walls on a dark page look like."""
    wall, passage = np.diff(found.fit.across[:3])
    return bool(wall > 1.5 * passage) or _is_framed_negative(found.walls)


def _is_framed_negative(walls: Mask) -> bool:
    """Whether a clear ring lies inside the border, round walls that join up as a maze's passages do."""
    if min(walls.shape) < 11 or walls[[1, -2], 1:-1].any() or walls[1:-1, [1, -2]].any():
        return False
    inner = walls[2:-2, 2:-2]
    return bool(np.count_nonzero(inner) >= 2 * inner[::2, ::2].size - 4)


def _find(pixels: IndexedImage, ink_colour: Colours, paper: Colours, as_pixels: bool) -> FoundGrid | None:
    ink_shares = pixels.ink_shares(ink_colour, paper)
    ink = pixels.where(ink_shares > _THRESHOLDS[0])
    if not ink.any():
        return None
    if not as_pixels and (found := _find_scaled(ink)):
        return found if found.fit.thin or _could_be_maze(found.walls) else None
    blurred = pixels.counts[(ink_shares > _THRESHOLDS[1]) & (ink_shares < _THRESHOLDS[2])].sum()
    if blurred and not as_pixels:
        for threshold in _THRESHOLDS[1:]:
            if (found := _find_scaled(pixels.where(ink_shares > threshold))) and is_proper(found):
                return found
    box = next(boxes_of(ink))
    is_sharp = blurred * 10 < np.count_nonzero(ink)
    if as_pixels or (is_sharp and _could_be_maze(ink[box])):
        return FoundGrid(box, pixel_fit(ink[box]), ink[box])
    return None


def _could_be_maze(cells: Mask) -> bool:
    return could_be_cells(cells) and not _has_lines_of_text(cells)


def _has_lines_of_text(ink: Mask) -> bool:
    """Whether thick bands of one colour run right across it, as between lines of text."""
    if max(ink.shape) <= 40:
        return False
    for lines in ink, ink.T:
        is_plain = np.asarray(lines.all(axis=1) | ~lines.any(axis=1))
        in_band = is_plain[:-2] & is_plain[1:-1] & is_plain[2:]
        inner = in_band[np.argmin(is_plain) : len(in_band) - np.argmin(is_plain[::-1])]
        if np.count_nonzero(inner[1:] & ~inner[:-1]) > 1:
            return True
    return False


def _find_scaled(ink: Mask) -> FoundGrid | None:
    unframed = without_frame(ink)
    framed = None if unframed is None else _find_fit(unframed)
    return framed if framed and framed.fit.thin and is_proper(framed) else _find_fit(ink)


def _find_fit(ink: Mask) -> FoundGrid | None:
    """The grid in all of the ink, unless only leaving out the captions gives rooms inside a border."""
    fits = (_fit_in(ink, box, is_trimmed=number > 0) for number, box in enumerate(boxes_of(ink)))
    found = next(fits)
    if found and is_enclosed(found.draft()):
        return found
    trimmed = next(fits, None)
    if not (found and trimmed):
        return found or trimmed
    if found.fit.thin:
        is_better = is_enclosed(trimmed.draft())
    else:  # round blocks there may be a corridor, with walls that reach into it
        is_better = is_proper(trimmed) and stands_clear(ink, trimmed.box)
    return trimmed if is_better else found


def _fit_in(ink: Mask, box: Box, is_trimmed: bool) -> FoundGrid | None:
    for fit in fits_of(ink[box]):
        walls = None if is_trimmed and np.diff(fit.down).max() <= 3 else fit.walls(ink[box])
        if walls is not None:
            return _without_ruling(_with_whole_rooms(FoundGrid(box, fit, walls)))
    return None


def _with_whole_rooms(found: FoundGrid) -> FoundGrid:
    """Labels in the rooms can pass for posts, and halve the pitch. Then every other line has no walls."""
    walls, fit = found.walls, found.fit
    if not (fit.thin and all(side % 4 == 1 and side > 9 for side in walls.shape)):
        return found
    if walls[2::4, 1::2].any() or walls[1::2, 2::4].any() or not walls[4:-1:4, 1::2].any():
        return found
    rows, columns = (np.arange(side + 1) % 4 < 2 for side in walls.shape)
    whole = GridFit(fit.down[rows], fit.across[columns], thin=True)
    return FoundGrid(found.box, whole, walls[rows[:-1]][:, columns[:-1]])


def _without_ruling(found: FoundGrid) -> FoundGrid:
    """If every cell has lines round it, this is squared paper, and the filled cells are the walls."""
    cells, inner = found.walls[1::2, 1::2], found.walls[1:-1, 1:-1]
    lines = inner[1::2], inner[:, 1::2].T  # The outer ones may be off the picture.
    is_ruled = all(len(each) and each.all() for each in lines)
    if not (found.fit.thin and is_ruled and cells.any()):
        return found
    return FoundGrid(found.box, GridFit(found.fit.down[::2], found.fit.across[::2]), cells)
