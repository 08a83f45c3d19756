"""Check the grid that was found against the picture: refuse it, or put it in doubt."""

from dataclasses import replace

import numpy as np

from mazescope.formats.border import border_gaps, is_enclosed
from mazescope.formats.dialect import Dialect, Origin
from mazescope.formats.draft import Draft
from mazescope.formats.image.colours import IndexedImage
from mazescope.formats.image.grid_fit import has_specks
from mazescope.formats.image.marks import coloured_cells, is_blob
from mazescope.formats.image.search import FoundGrid, is_proper
from mazescope.formats.judging.ends import settle_ends
from mazescope.maze import NOWHERE, Maze, MazeError, Position
from mazescope.solvers.flood import flood

NOT_A_GRID = (
    "the picture is not a square grid: polar, hexagonal and hand-drawn mazes, photographs and screenshots "
    "of text cannot be read. Crop away anything round the maze. "
    "If it is made of square blocks, give their size in pixels with --cell-width"
)
_MOST_COLOURS = 300  # A picture with more is a screenshot or a photograph, not a pixel a cell.
_LARGE = 10_000
_MOST_CELLS_TO_SEARCH = 1_000_000


def check_is_legible(pixels: IndexedImage, found: FoundGrid, is_lossy: bool) -> None:
    """Refuse a grid that fits the picture, but cannot be its maze."""
    walls, is_coloured = found.walls, pixels.coloured()
    if found.is_ruled():
        raise MazeError("the picture is a ruled table, with no way through any of its lines")
    is_pixels = not found.fit.thin and found.fit.pitch < 1.5
    if is_pixels and np.count_nonzero(pixels.counts) > _MOST_COLOURS and not is_enclosed(found.draft()):
        raise MazeError(NOT_A_GRID)
    is_spot = not found.fit.thin and walls.any() and is_blob(np.argwhere(walls[:2000, :2000]), walls.size)
    if is_spot and is_coloured.sum() > 1 and np.ptp(pixels.main_colours()[0]) > 60:
        raise MazeError("the picture has spots of colour, but no walls")
    is_colourful = pixels.counts[is_coloured].sum() * 200 > pixels.counts.sum()
    if is_lossy and (is_colourful or (is_pixels and is_coloured.any())) and _is_damaged(found):
        raise MazeError(
            "JPEG has smeared the colours into the walls: use a PNG, or a picture with no solution"
        )


def _is_damaged(found: FoundGrid) -> bool:
    """Is it rooms between posts but for a few cells, or are its two gaps cut off from each other?"""
    walls, draft = found.walls, found.draft()
    posts, rooms = walls[::2, ::2], walls[1::2, 1::2]
    if not found.fit.thin and 0.9 < min(posts.mean(), 1 - rooms.sum() / max(rooms.size, 1)) < 1:
        return True
    gaps = border_gaps(draft)
    return len(gaps) == 2 and not _has_route(draft, gaps[0][0], (gaps[1][0],))


def _has_route(draft: Draft, start: Position, goals: tuple[Position, ...]) -> bool:
    maze = Maze(draft.rows, draft.columns, draft.tiles, start, goals, walls=draft.walls)
    return flood(maze.grid).goal != NOWHERE


def sniff_ends_of_drawing(pixels: IndexedImage, found: FoundGrid, draft: Draft, dialect: Dialect) -> None:
    """A large picture with wide spaces at a pixel a cell is a drawing, whose corners are hardly its ends."""
    is_large = found.walls.size > _LARGE and found.walls.size * 2 > pixels.indexes.size
    if not is_large or has_specks(~found.walls) or len(border_gaps(draft)) == 2:
        return
    is_start_marked, is_goal_marked = dialect.start.value, dialect.goals.value
    settle_ends(draft, dialect)
    reason = "this is a drawing with no grid, read pixel by pixel, and nothing shows its ends"
    if not is_start_marked:
        dialect.start.doubt(dialect.start.value, reason)
    if not is_goal_marked:
        dialect.goals.doubt(dialect.goals.value, reason)


def sniff_ends_of_solution(pixels: IndexedImage, found: FoundGrid, draft: Draft, dialect: Dialect) -> None:
    """A solution drawn from border to border shows that corners which it misses are not the ends."""
    if len(border_gaps(draft)) == 2:
        return
    cells, bottom, right = coloured_cells(pixels, found), draft.rows - 1, draft.columns - 1
    outer = [(row, column) for row, column in cells if row in (0, bottom) or column in (0, right)]
    if len(outer) < 2 or len(cells) <= min(bottom, right):
        return
    settle_ends(draft, dialect)
    if dialect.start.value not in cells and dialect.goals.value[0] not in cells:
        reason = "a solution seems to be drawn, but its ends are not marked"
        dialect.start.doubt(outer[0], reason)
        dialect.goals.doubt((outer[-1],), reason)


def sniff_misreading(pixels: IndexedImage, found: FoundGrid, draft: Draft, dialect: Dialect) -> None:
    """Put the format in doubt if the grid leaves out lines that could be walls, or leaves no route."""
    if not found.fit.thin and found.fit.pitch >= 4 and 0.15 < _share_of_floor_lined(pixels, found) < 0.85:
        sign = "lines between some of the open cells could be walls"
    elif _lacks_route(pixels, found, draft, dialect):
        sign = "no route is left (--wall light or --wall dark chooses the walls)"
    else:
        return
    dialect.format.doubt("picture", f"the picture may be misread: as {dialect.picture_grid.value}, {sign}")


def _share_of_floor_lined(pixels: IndexedImage, found: FoundGrid) -> float:
    """How many pairs of open cells have a grey line between them. On squared paper all do."""
    indexes, fit = pixels.indexes[found.box], found.fit
    lined = pairs = 0
    for picture, floor, rows, columns in (
        (indexes, ~found.walls, fit.down, fit.across),
        (indexes.T, ~found.walls.T, fit.across, fit.down),
    ):
        # Off the middle of the cells, where a solution or a mark would be.
        levels = picture.take((rows[:-1] + np.diff(rows) / 4).astype(int), axis=0, mode="clip")
        reach = int(fit.pitch / 4)
        across = columns[1:-1, None].round().astype(int) + np.arange(-reach, reach + 1)
        colours = levels.take(across, axis=1, mode="clip")[floor[:, :-1] & floor[:, 1:]]
        if len(colours):
            paper = pixels.palette[np.bincount(colours.ravel()).argmax()]
            is_line = (np.abs(pixels.palette - paper).max(axis=1) > 100) & ~pixels.coloured()
            lined, pairs = lined + int(is_line[colours].any(axis=1).sum()), pairs + len(colours)
    return lined / pairs if pairs > 20 else 0


def _lacks_route(pixels: IndexedImage, found: FoundGrid, draft: Draft, dialect: Dialect) -> bool:
    """Having no route is a sign of a misreading, unless the picture is too plain for that."""
    start, goals, size = dialect.start, dialect.goals, found.walls.size
    is_plain = np.count_nonzero(pixels.counts) == 2 or (start.value and goals.value)
    is_chosen = {start.origin, goals.origin} & {Origin.OPTION, Origin.DOUBTFUL}
    if is_chosen or size > _MOST_CELLS_TO_SEARCH or (is_plain and (size <= _LARGE or is_proper(found))):
        return False
    settle_ends(draft, dialect)
    return start.value is not None and not _has_route(draft, start.value, goals.value)


def as_dark_tracks(found: FoundGrid, dialect: Dialect) -> FoundGrid | None:
    """The blocks with light for wall, if dark lines on a clear page lead from mark to mark."""
    start, goals, walls = dialect.start.value, dialect.goals.value, found.walls
    if found.fit.thin or not (start and goals) or walls.size > _LARGE:
        return None
    if dialect.start.is_given or dialect.goals.is_given or walls[[0, -1]].any() or walls[:, [0, -1]].any():
        return None
    tracks = replace(found, walls=~walls)
    tracks.walls[tuple(zip(start, *goals, strict=True))] = False
    return tracks if _has_route(tracks.draft(), start, goals) else None
