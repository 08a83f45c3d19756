"""Hold a grid against its picture: refuse what cannot be the maze, and doubt what leaves much out."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mazescope.formats.border import border_gaps, is_enclosed
from mazescope.formats.dialect import Origin
from mazescope.formats.draft import Draft
from mazescope.formats.image.colours import IndexedImage, Mask
from mazescope.formats.image.grid_fit import GridFit, has_specks
from mazescope.formats.image.marks import coloured_cells, is_blob, marked_ends
from mazescope.formats.image.search import FoundGrid, is_proper
from mazescope.formats.judging.ends import Ends, fill_in_ends
from mazescope.formats.judging.trial import are_joined, is_small

NOT_A_GRID = (
    "the picture is not a square grid: polar, hexagonal and hand-drawn mazes, photographs and screenshots "
    "of text cannot be read. Crop away anything round the maze. "
    "If it is made of square blocks, give their size in pixels with --cell-width"
)
_MOST_COLOURS = 300  # A picture with more is a screenshot or a photograph, not a pixel a cell.
_SMALL, _LARGE = 100, 10_000
_SAME_COLOUR, _CLEAR_CONTRAST = 60, 100


@dataclass(frozen=True)
class TrialPicture:
    """One reading of a picture."""

    pixels: IndexedImage
    found: FoundGrid
    shade: str
    """Whether the walls are `dark` or `light`."""
    is_lossy: bool = False

    @cached_property
    def draft(self) -> Draft:
        return self.found.draft()

    @cached_property
    def marks(self) -> Ends:
        return marked_ends(self.pixels, self.found)

    @cached_property
    def ends(self) -> Ends:
        return fill_in_ends(self.draft, deepcopy(self.marks))

    @cached_property
    def is_solvable(self) -> bool:
        return are_joined(self.draft, self.ends)

    @property
    def has_two_gaps(self) -> bool:
        return len(border_gaps(self.draft)) == 2

    @property
    def is_fully_marked(self) -> bool:
        return bool(self.marks.start.value and self.marks.goals.value)

    @property
    def is_pixels(self) -> bool:
        return not self.found.fit.thin and self.found.fit.pitch < 1.5

    @property
    def colours(self) -> int:
        return int(np.count_nonzero(self.pixels.counts))


def _is_photograph(trial: TrialPicture) -> bool:
    return trial.is_pixels and trial.colours > _MOST_COLOURS and not is_enclosed(trial.draft)


def _has_only_spots(trial: TrialPicture) -> bool:
    pixels, walls = trial.pixels, trial.found.walls
    is_spot = (
        not trial.found.fit.thin and walls.any() and is_blob(np.argwhere(walls[:2000, :2000]), walls.size)
    )
    return bool(is_spot and pixels.coloured().sum() > 1 and np.ptp(pixels.main_colours()[0]) > 60)


def _is_smeared(trial: TrialPicture) -> bool:
    """Whether a coloured JPEG is rooms between posts but for a few cells, or has its two gaps cut off."""
    pixels, walls = trial.pixels, trial.found.walls
    coloured = pixels.counts[pixels.coloured()].sum() / pixels.counts.sum()
    if not trial.is_lossy or coloured <= (0 if trial.is_pixels else 0.005):
        return False
    posts, rooms = walls[::2, ::2], walls[1::2, 1::2]
    is_nearly_rooms = 0.9 < min(posts.mean(), 1 - rooms.sum() / max(rooms.size, 1)) < 1
    return (is_nearly_rooms and not trial.found.fit.thin) or (trial.has_two_gaps and _lacks_route(trial))


def _lacks_route(trial: TrialPicture) -> bool:
    """Having no route is a sign of a misreading, unless the picture is too plain for that."""
    size = trial.found.walls.size
    is_plain = (trial.colours == 2 or trial.is_fully_marked) and (size <= _LARGE or is_proper(trial.found))
    return not is_plain and is_small(trial.draft) and not trial.is_solvable


def _passes_over_lines(trial: TrialPicture) -> bool:
    """Whether lines run between open cells. Round blocks, those of squared paper run between all of them."""
    if trial.found.fit.pitch < 4:
        return False
    found, indexes = trial.found, trial.pixels.indexes[trial.found.box]
    fit, turned = found.fit, GridFit(found.fit.across, found.fit.down, found.fit.thin)
    lined = np.concatenate(
        [_lined(trial, indexes, ~found.walls, fit), _lined(trial, indexes.T, ~found.walls.T, turned)]
    )
    return len(lined) > 20 and 0.15 < lined.mean() < (2 if fit.thin else 0.85)


def _lined(trial: TrialPicture, indexes: np.ndarray, floor: Mask, fit: GridFit) -> Mask:
    """For each two open cells side by side, whether a line that neither has runs down between them."""
    step = 2 if fit.thin else 1
    tops, lefts = fit.down[step - 1 : -1 : step], fit.across[step - 1 : -1 : step]
    height, width = np.diff(fit.down)[step - 1], np.diff(fit.across)[step - 1]
    cells = floor[step - 1 :: step, step - 1 :: step]
    are_open = cells[:, :-1] & cells[:, 1:] & (floor[1::2, 2:-1:2] if fit.thin else True)
    reach = int(min(width / 4, 4))
    between = ((lefts[:-1] + width + lefts[1:]) / 2).round().astype(int)[:, None] + np.arange(
        -reach, reach + 1
    )
    lined = are_open
    for depth in 0.2, 0.8:  # Off the middle of the cells, where a solution or a mark would be.
        levels = trial.pixels.palette[indexes.take((tops + height * depth).astype(int), axis=0, mode="clip")]
        middles = levels.take((lefts + width * 0.75).astype(int), axis=1, mode="clip")[:, :-1, None]
        beyond = levels.take((lefts + width * 0.25).astype(int), axis=1, mode="clip")[:, 1:, None]
        line = levels.take(between, axis=1, mode="clip")
        contrast = np.minimum(np.abs(line - middles).max(axis=3), np.abs(line - beyond).max(axis=3))
        lined = lined & (contrast.max(axis=2) > _CLEAR_CONTRAST)
    return np.asarray(lined[are_open])


def _passes_over_detail(trial: TrialPicture) -> bool:
    """Whether the picture changes from dark to light more often than its cells can."""
    found = trial.found
    rows = trial.pixels.indexes[found.box][:: max(1, int(found.fit.down[-1]) // 100) | 1]
    lightness = trial.pixels.lightness()[rows]
    changes = np.count_nonzero(np.abs(np.diff(lightness, axis=1)) > _CLEAR_CONTRAST) / len(rows)
    return bool(changes > 2.5 * trial.draft.columns + 2)


def _fills_rooms_with_colour(trial: TrialPicture) -> bool:
    """Whether a room that is taken for a wall is not of the outer wall's colour."""
    found = trial.found
    if not found.fit.thin or trial.colours <= 4:
        return False
    down, across = (((cuts[:-1] + cuts[1:]) / 2).astype(int) for cuts in (found.fit.down, found.fit.across))
    middles = trial.pixels.indexes[found.box].take(down, 0, mode="clip").take(across, 1, mode="clip")
    fills = trial.pixels.palette[middles[1::2, 1::2][found.walls[1::2, 1::2]]]
    outer = np.median(trial.pixels.palette[middles[0]], axis=0)
    return bool((np.abs(fills - outer) > _SAME_COLOUR).any())


def _is_mostly_wall(trial: TrialPicture) -> bool:
    """Whether a dark page is taken for walls: it is round the open cells, or between lines of pixels."""
    walls = trial.found.walls
    rows, columns = (np.flatnonzero(~walls.all(axis)) for axis in (1, 0))
    is_page_round = walls.size > _SMALL and (np.ptp(rows) + 3) * (np.ptp(columns) + 3) * 3 < walls.size
    return bool(is_page_round or (trial.is_pixels and walls.size > _LARGE and walls.mean() > 0.75))


_REFUSALS: dict[str, Callable[[TrialPicture], bool]] = {
    "the picture is a ruled table, with no way through any of its lines": lambda trial: (
        trial.found.is_ruled()
    ),
    NOT_A_GRID: _is_photograph,
    "the picture has spots of colour, but no walls": _has_only_spots,
    "JPEG has smeared the colours into the walls: use a PNG, or a picture with no solution": _is_smeared,
}
_DOUBTS: dict[str, Callable[[TrialPicture], bool]] = {
    "lines between some of the open cells could be walls": _passes_over_lines,
    "much of what is drawn is finer than that": _passes_over_detail,
    "some rooms are walls that may be only a dark floor": _fills_rooms_with_colour,
    "it is nearly all wall (--wall light or --wall dark chooses the walls)": _is_mostly_wall,
}
_NO_ROUTE = "no route is left (--wall light or --wall dark chooses the walls)"


def refusal_of(trial: TrialPicture) -> str | None:
    """Why the grid cannot be the picture's maze, if it cannot."""
    return next((cause for cause, fails in _REFUSALS.items() if fails(trial)), None)


def doubt_of(trial: TrialPicture, has_own_ends: bool = True) -> str | None:
    """What speaks against the grid, if anything. Only the picture's own ends need a route."""
    signs = _DOUBTS | {_NO_ROUTE: _lacks_route} if has_own_ends else _DOUBTS
    return next((sign for sign, fails in signs.items() if fails(trial)), None)


def doubt_of_ends(trial: TrialPicture) -> str | None:
    """Why ends that are taken from the corners may not be the picture's, if they may not."""
    if trial.is_fully_marked or trial.has_two_gaps or Origin.DOUBTFUL in trial.ends.origins:
        return None
    walls = trial.found.walls
    if walls.size > max(_LARGE, trial.pixels.indexes.size / 2) and not has_specks(~walls):
        return "this is a drawing with no grid, read pixel by pixel, and nothing shows its ends"
    cells = set(coloured_cells(trial.pixels, trial.found))
    if cells and not trial.marks.cells and not cells.issuperset(trial.ends.cells):
        return "colour seems to show a solution or its ends, and misses those that would be assumed"
    return None
