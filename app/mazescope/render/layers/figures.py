"""Fit a search's figures into its cells. They take only characters that lie wholly inside their cell."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mazescope.playback.figures import CellFigures
from mazescope.render.camera import Camera
from mazescope.render.layers.cells import Inks
from mazescope.render.scale import within
from mazescope.render.scene import Scene

LEAST_COLUMNS = 4


class Writing(NamedTuple):
    row: int
    column: int
    text: str
    is_main: bool


def figure_rows(camera: Camera) -> list[int]:
    """The rows of text, counted from a cell's middle one, that lie wholly inside every full-sized cell."""
    down = camera.zoom.down
    rows = np.flatnonzero(down.sizes >= int(down.room))[:64]
    tops, sizes = down.starts[rows] - camera.top, down.sizes[rows]
    middles = (tops + (sizes - 1) // 2) // 2
    return [
        row
        for row in (0, -1, 1)
        if ((tops <= 2 * (middles + row)) & (2 * (middles + row + 1) <= tops + sizes)).all()
    ]


def has_room_for_figures(camera: Camera) -> bool:
    return camera.zoom.across.room >= LEAST_COLUMNS and 0 in figure_rows(camera)


def placed_figures(scene: Scene, camera: Camera, lined: Inks) -> Iterator[Writing]:
    """`lined` is not 0 at the characters that a line crosses."""
    cells, (down, across) = np.fromiter(scene.figures, np.intp), camera.zoom
    rows, columns = np.divmod(cells, scene.maze.columns)
    ys, xs = camera.characters_of(rows, columns)
    is_full_sized = (down.sizes[rows] >= int(down.room)) & (across.sizes[columns] >= int(across.room))
    beside, width = figure_rows(camera)[1:], int(across.room)
    for cell, y, x in np.stack((cells, ys, xs), 1)[is_full_sized & within(lined.shape, ys, xs)].tolist():
        is_on_route = bool(lined[y, x]) and cell != scene.current
        lines = _lines(scene.figures[cell], width, [] if is_on_route else beside, is_on_route)
        for row, text in lines.items():
            if 0 < len(text) <= width:
                yield Writing(y + row, x - (len(text) - 1) // 2, text, is_main=row == 0)


def placed_texts(scene: Scene, camera: Camera) -> Iterator[Writing]:
    """A text that is too long for its cell ends in an ellipsis. The walker and the ends keep their glyphs."""
    maze = scene.maze
    taken = {scene.walker, maze.cell(maze.start), *map(maze.cell, maze.goals)}
    cells = np.fromiter(scene.texts.keys() - taken, np.intp)
    rows, columns = np.divmod(cells, maze.columns)
    ys, xs = camera.characters_of(rows, columns)
    for cell, y, x, width in np.stack((cells, ys, xs, camera.zoom.across.sizes[columns]), 1).tolist():
        text = scene.texts[cell]
        text = text if len(text) <= width else text[: width - 1] + "…"
        yield Writing(y, x - (len(text) - 1) // 2, text, is_main=True)


def _lines(figures: CellFigures, width: int, beside: list[int], is_on_route: bool) -> dict[int, str]:
    """By row. A route shows the parent itself, and its band has room for one figure."""
    *terms, total = figures.values
    lines, free = {0: _number(total, 3 if is_on_route else width - 1)}, list(beside)
    if terms and free:
        lines[free.pop(0)] = _sum(terms, width)
    if free:
        lines[free[-1]] = figures.arrow
    elif len(lines[0]) < width - 1 and not is_on_route:
        lines[0] += figures.arrow
    return lines


def _sum(terms: list[float], width: int) -> str:
    exact = "+".join(_number(term, width) for term in terms)
    return exact if len(exact) <= width else "+".join(f"{term:.0f}" for term in terms)


def _number(value: float, columns: int) -> str:
    text = f"{value:.1f}".removesuffix(".0")
    return text if len(text) <= columns else f"{value:.0f}"
