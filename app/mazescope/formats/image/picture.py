"""Read a maze in a picture: propose grids, hold each against the picture, and choose one or doubt."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from PIL import Image

from mazescope.formats.border import is_enclosed
from mazescope.formats.dialect import Dialect, Origin, Setting, SymbolRole
from mazescope.formats.draft import Draft, ReadContext
from mazescope.formats.image.checks import NOT_A_GRID, TrialPicture, doubt_of, doubt_of_ends, refusal_of
from mazescope.formats.image.colours import IndexedImage, indexed
from mazescope.formats.image.decoding import decoded_picture
from mazescope.formats.image.grid_fit import GridFit, has_specks
from mazescope.formats.image.margin import with_margin_read
from mazescope.formats.image.marks import GREEN, RED, coloured_cells, tinted_cells
from mazescope.formats.image.panels import panels_of
from mazescope.formats.image.scans import straightened
from mazescope.formats.image.search import WHOLE, FoundGrid, find_black_walls, find_blocks, find_grid
from mazescope.formats.native.png import STRIPS_KEY
from mazescope.formats.options import ReadOptions
from mazescope.formats.symbols.legend import roles_in_legend
from mazescope.maze import MazeError

_OTHER_SHADE = {"dark": "light", "light": "dark"}
_MOST_TRACK_CELLS = 10_000


def draft_of_picture(content: bytes, context: ReadContext) -> Draft:
    dialect, wall = context.dialect, _wall_shade(context.options)
    image = decoded_picture(content, dialect)
    context.report(0.3)
    pixels, stated, is_lossy = indexed(image), _stated_fit(image), image.format == "JPEG"
    del image
    context.report(0.5)
    if dialect.format.value == "pixels" or dialect.cell_width.is_given:
        trial = _as_given(pixels, wall, dialect)
    elif stated and wall != "light":
        trial = _as_saved(pixels, stated)
    else:
        trial = _chosen(pixels, wall, is_lossy, dialect)
    context.report(0.9)
    _tell_dialect(trial, wall, dialect)
    if trial.pixels is not pixels or _has_more_than_walls(pixels, trial.found, is_ours=bool(stated)):
        context.extras.append("the picture's colours, and anything drawn on it")
    return trial.draft


def _as_saved(pixels: IndexedImage, fit: GridFit) -> TrialPicture:
    black = pixels.palette.max(axis=1) < 128
    trial = TrialPicture(pixels, FoundGrid(WHOLE, fit, fit.shares(pixels.where(black)) > 0.5), "dark")
    starts, goals = (tinted_cells(pixels, channel, trial.found) for channel in (GREEN, RED))
    trial.draft.starts, trial.draft.goals = starts, goals or starts  # A start is painted over its goal.
    return trial


def _as_given(pixels: IndexedImage, wall: str | None, dialect: Dialect) -> TrialPicture:
    """The reading with the cells that the options give, which is not tested."""
    if width := dialect.cell_width.value:
        found, shade = find_blocks(pixels, wall or "dark", width), wall or "dark"
    elif grid := find_grid(pixels, wall, as_pixels=True):
        found, shade = grid
    else:
        raise MazeError(NOT_A_GRID)
    trial = TrialPicture(pixels, with_margin_read(found, pixels.indexes.shape, dialect.margin), shade)
    _take_marks(trial, dialect)
    return trial


def _chosen(pixels: IndexedImage, wall: str | None, is_lossy: bool, dialect: Dialect) -> TrialPicture:
    """The likeliest reading if it passes every test, or else another that does and is clearly a maze."""
    first = None
    if grid := find_grid(pixels, wall):
        found = with_margin_read(grid[0], pixels.indexes.shape, dialect.margin)
        first = TrialPicture(pixels, found, grid[1], is_lossy)
    if not first or refusal_of(first) or doubt_of(first, _has_own_ends(dialect)):
        others = (trial for trial in _other_readings(pixels, wall, is_lossy) if _is_clearly_maze(trial))
        first = next(others, first)
    if not first:
        raise MazeError(NOT_A_GRID)
    trial = _with_tracks_doubted(first, dialect) if not wall else first
    if cause := refusal_of(trial):
        raise MazeError(cause)
    _take_marks(first, dialect)
    _doubt(trial, dialect)
    return trial


def _has_own_ends(dialect: Dialect) -> bool:
    return not (dialect.start.is_given or dialect.goals.is_given)


def _other_readings(pixels: IndexedImage, wall: str | None, is_lossy: bool) -> Iterator[TrialPicture]:
    """Readings with only black for the walls, of a part of the picture, and of it as a scan."""
    if wall != "light" and (found := find_black_walls(pixels)):
        yield TrialPicture(pixels, found, "dark", is_lossy)
    for part in filter(IndexedImage.has_contrast, _parts(pixels, wall)):
        if grid := find_grid(part, wall):
            yield TrialPicture(part, *grid, is_lossy)
        if wall != "light" and (found := find_black_walls(part)):
            yield TrialPicture(part, found, "dark", is_lossy)


def _parts(pixels: IndexedImage, wall: str | None) -> Iterator[IndexedImage]:
    yield from map(pixels.cropped, panels_of(pixels))
    if wall != "light":
        yield (scan := straightened(pixels))
        yield from map(scan.cropped, panels_of(scan))


def _is_clearly_maze(trial: TrialPicture) -> bool:
    """Whether it has passages a cell wide, a border or both marks, a route, and nothing against it."""
    is_bounded = trial.is_fully_marked or is_enclosed(trial.draft)
    has_passages = trial.found.fit.thin or (not trial.is_pixels and has_specks(~trial.found.walls))
    is_grid = has_passages and min(trial.draft.rows, trial.draft.columns) > 3 and not trial.found.walls.all()
    return is_grid and is_bounded and trial.is_solvable and not (refusal_of(trial) or doubt_of(trial))


def _with_tracks_doubted(trial: TrialPicture, dialect: Dialect) -> TrialPicture:
    """The reading with light for wall, in doubt, if dark lines on a clear page lead from mark to mark."""
    walls = trial.found.walls
    could_be_tracks = trial.shade == "dark" and not trial.found.fit.thin and walls.size <= _MOST_TRACK_CELLS
    if not (could_be_tracks and trial.is_fully_marked) or walls[[0, -1]].any() or walls[:, [0, -1]].any():
        return trial
    tracks = replace(trial, found=replace(trial.found, walls=~walls), shade="light")
    tracks.found.walls[tuple(zip(*trial.marks.cells, strict=True))] = False
    if not tracks.is_solvable:
        return trial
    dialect.roles["light"] = Setting(
        SymbolRole.WALL, Origin.DOUBTFUL, "dark lines join the marks, so the page could be the wall"
    )
    return tracks


def _take_marks(trial: TrialPicture, dialect: Dialect) -> None:
    dialect.start.infer(trial.marks.start.value, trial.marks.start.reason)
    dialect.goals.infer(trial.marks.goals.value, trial.marks.goals.reason)


def _doubt(trial: TrialPicture, dialect: Dialect) -> None:
    """Put the ends or the whole reading in doubt, if anything speaks against them."""
    if reason := doubt_of_ends(trial):
        cells = coloured_cells(trial.pixels, trial.found)
        start, *_, goal = cells if len(cells) > 1 and not trial.marks.cells else trial.ends.cells
        if not dialect.start.value:
            dialect.start.doubt(start, reason)
        if not dialect.goals.value:
            dialect.goals.doubt((goal,), reason)
    if sign := doubt_of(trial, _has_own_ends(dialect) and not reason):
        dialect.format.doubt("picture", f"the picture may be misread: as {_described(trial.found)}, {sign}")


def _tell_dialect(trial: TrialPicture, wall: str | None, dialect: Dialect) -> None:
    """Give the dialect the grid, and the roles of the two shades."""
    dialect.picture_grid.usual(_described(trial.found))
    origin, shade, other = Origin.OPTION if wall else Origin.USUAL, trial.shade, _OTHER_SHADE[trial.shade]
    role = Setting(SymbolRole.WALL, origin)
    if shade == "light":
        role.infer(SymbolRole.WALL, "since only that makes a maze")
    dialect.roles = {shade: dialect.roles.get(shade, role), other: Setting(SymbolRole.FLOOR, origin)}
    walls = int(np.count_nonzero(trial.found.walls))
    dialect.counts = {shade: walls, other: trial.found.walls.size - walls}


def _has_more_than_walls(pixels: IndexedImage, found: FoundGrid, is_ours: bool) -> bool:
    """Whether it has a third colour, a caption or a frame. Our own PNG has two more colours, for the ends."""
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
    if len(shades) > 1 or not shades <= set(_OTHER_SHADE) or (options.legend and not shades):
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


def _described(found: FoundGrid) -> str:
    thin, across = found.fit.thin, found.fit.across
    rows, columns = (side // 2 if thin else side for side in found.walls.shape)
    pitch = f"{(across[-1] - across[1 if thin else 0]) / columns:.3g}"
    unit = "rooms with thin walls" if thin else "cells"
    return f"{rows} x {columns} {unit}, {pitch} {'pixel' if pitch == '1' else 'pixels'} apart"
