"""Draw a scene's lines as solid bands of colour: the look of a route at every scale."""

from functools import partial
from typing import NamedTuple

import numpy as np

from mazescope.render.camera import Camera
from mazescope.render.cell_styles import DASHED, RETURNING
from mazescope.render.layers.cells import Inks
from mazescope.render.scale import Indexes, Walls, within
from mazescope.render.scene import Line

_MOST_MOVES_DRAWN_SINGLY = 20_000


class Moves(NamedTuple):
    """Row 0 of each array is where a move starts, and row 1 where it ends."""

    rows: Indexes
    columns: Indexes


def moves_in_view(line: Line, camera: Camera) -> Moves:
    (rows, columns), stride = camera.window, line.maze.columns
    sources, targets = line.sources, line.targets
    run = camera.shrink // 2 if len(sources) > _MOST_MOVES_DRAWN_SINGLY else 0
    if run > 1:
        sources, targets = _joined(sources, targets, run)
    if not camera.shows_all:
        reach = max(run, 1)
        low, high = (rows.start - reach) * stride, (rows.stop + reach) * stride
        near = np.flatnonzero((sources >= low) & (sources < high))
        across = sources[near] % stride
        near = near[(across >= columns.start - reach) & (across < columns.stop + reach)]
        sources, targets = sources[near], targets[near]
    cells = np.stack((sources, targets))
    down = cells // stride
    return Moves(down, cells - down * stride)


def _joined(sources: Indexes, targets: Indexes, run: int) -> tuple[Indexes, Indexes]:
    """Replace up to `run` consecutive moves by one, for an overview in which they span under a pixel."""
    is_first = np.ones(len(sources) + 1, bool)
    np.not_equal(sources[1:], targets[:-1], out=is_first[1:-1])
    is_first[::run] = True
    firsts = np.flatnonzero(is_first)
    return sources[firsts[:-1]], targets[firsts[1:] - 1]


def points_along(ys: Indexes, xs: Indexes) -> tuple[Indexes, Indexes]:
    """Unbroken runs of points from `(ys[0], xs[0])` to `(ys[1], xs[1])`, with a column for each move."""
    down, across = ys[1] - ys[0], xs[1] - xs[0]
    steps = max(np.abs(down).max(initial=1), np.abs(across).max(initial=1))
    if steps == 1:
        return ys, xs
    along = np.arange(steps + 1)[:, None]
    return ys[0] + (down * along + steps // 2) // steps, xs[0] + (across * along + steps // 2) // steps


def bands(lines: list[Line], camera: Camera, thickness: int, split: int = 1) -> Inks:
    """The lines' ink at each pixel in view, or 0. Each pixel is `split` values wide, for finer centring."""
    inks = np.zeros((camera.height, camera.width * split), np.uint8)
    for line in lines:
        if len(line.sources):
            band = line.drawing(
                (camera.view, thickness, split), partial(_band, line, camera, thickness, split)
            )
            np.maximum(inks, band, out=inks)
    return inks


def bands_under_text(lines: list[Line], camera: Camera) -> Inks:
    """The lines' ink at each character in view. A band is whole characters, so text on it changes no edge."""
    inks = np.zeros((camera.height // 2, camera.width), np.uint8)
    beside = (-1, 0, 1) if int(camera.zoom.across.room) % 2 else (0, 1)
    for line in sorted(lines, key=lambda line: line.ink):
        ys, xs = points_along(*camera.characters_of(*moves_in_view(line, camera)))
        for across in beside:
            in_view = within(inks.shape, ys, xs + across)
            inks[ys[in_view], xs[in_view] + across] = line.ink
    return inks


def _band(line: Line, camera: Camera, thickness: int, split: int) -> Inks:
    """Mark where the bottom right corner of a square pen passes, then spread each mark over the pen."""
    (down, across), moves = camera.zoom, moves_in_view(line, camera)
    bottoms = down.starts + (down.sizes + thickness) // 2 - 1 - camera.top
    rights = (across.starts - camera.left) * split + (across.sizes + thickness) * split // 2 - 1
    ys, xs = points_along(bottoms[moves.rows], rights[moves.columns])
    height, width = camera.height, camera.width * split
    marks = np.zeros((height + thickness - 1, width + thickness * split - 1), np.uint8)
    in_view = within(marks.shape, ys, xs)
    ys, xs = ys[in_view], xs[in_view]
    marks[ys, xs] = line.ink
    if line.ink in DASHED and camera.side > 1:
        is_gap = (ys + camera.top + xs // split + camera.left) % (3 * thickness) > thickness
        marks[ys[is_gap], xs[is_gap]] = DASHED[line.ink]
    if line.ink in RETURNING and _has_no_gaps(camera):
        _shade_returns(marks, line, bottoms[moves.rows], rights[moves.columns])
    tall = np.maximum.reduce([marks[shift : shift + height] for shift in range(thickness)])
    band: Inks = np.maximum.reduce([tall[:, shift : shift + width] for shift in range(thickness * split)])
    return band


def _has_no_gaps(camera: Camera) -> bool:
    """Would a band that runs beside itself merge into a blob?"""
    return (
        camera.side == 1 and not camera.is_overview and camera.zoom.down.walls in (Walls.NONE, Walls.BORDER)
    )


def _shade_returns(marks: Inks, line: Line, ys: Indexes, xs: Indexes) -> None:
    """Darken the moves up and left wherever the line touches itself."""
    lined = np.pad(marks != 0, 1).view(np.uint8)
    is_crowded = lined[:-2, 1:-1] + lined[2:, 1:-1] + lined[1:-1, :-2] + lined[1:-1, 2:] > 2
    back = within(marks.shape, ys[0], xs[0]) & ((ys[1] < ys[0]) | (xs[1] < xs[0]))
    at = ys[0, back], xs[0, back]
    marks[at] = np.where(is_crowded[at], RETURNING[line.ink], line.ink)
