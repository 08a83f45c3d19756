"""The numbers of the rows and columns, beside and above a drawn maze."""

from itertools import count

import numpy as np

from mazescope.maze import NOWHERE, Maze
from mazescope.render.camera import Camera
from mazescope.render.cell_styles import Ink
from mazescope.render.characters import ON, Characters, spelt_out
from mazescope.render.scale import Axis

_LIT, _FAINT = Ink.TEXT, Ink.OUTSIDE + ON


def ruler_room(maze: Maze) -> tuple[int, int]:
    """The columns and rows of text that the rulers take."""
    return len(str(maze.rows - 1)) + 1, 1


def add_rulers(characters: Characters, camera: Camera, focus: int) -> None:
    """Enlarge `characters` by the rulers' room. The numbers of the cell `focus` are always there, and lit."""
    width, height = ruler_room(camera.maze)
    for name, blank in ("codes", ord(" ")), ("fronts", _FAINT), ("backs", Ink.OUTSIDE):
        layer = getattr(characters, name)
        larger = np.full((layer.shape[0] + height, layer.shape[1] + width), blank, layer.dtype)
        larger[height:, width:] = layer
        setattr(characters, name, larger)
    lit_row, lit_column = (None, None) if focus == NOWHERE else camera.maze.position(focus)
    (rows, columns), (down, across) = camera.window, camera.zoom
    top, left = max(-camera.top, 0) // 2, max(-camera.left, 0)
    rows_shown = _numbered(rows, down, lit_row, pixels_apart=2)
    columns_shown = _numbered(columns, across, lit_column, pixels_apart=len(str(columns[-1])) + 1)
    ys, xs = camera.characters_of(np.array(rows_shown, np.intp), np.array(columns_shown, np.intp))
    texts = [
        (y + height, left, str(row).rjust(width - 1), row == lit_row)
        for row, y in zip(rows_shown, ys.tolist(), strict=True)
        if 0 <= y < camera.height // 2
    ]
    for column, middle in zip(columns_shown, xs.tolist(), strict=True):
        x = middle - (len(text := str(column)) - 1) // 2
        if 0 <= x <= camera.width - len(text):
            texts.append((top, x + width, text, column == lit_column))
    _write(characters, texts)


def _numbered(in_view: range, axis: Axis, lit: int | None, pixels_apart: int) -> list[int]:
    """Every one if there is room, and otherwise every 2nd, 5th, 10th and so on, but none beside `lit`."""
    pixels_each = axis.extent / len(axis.starts)
    least = pixels_apart if pixels_each % 1 == 0 else pixels_apart + 1  # uneven cells may be a pixel nearer
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * pixels_each >= least)
    regular = range(in_view.start + -in_view.start % step, in_view.stop, step)
    if lit not in in_view or lit is None:
        return list(regular)
    return [lit, *(number for number in regular if abs(number - lit) * pixels_each >= least)]


def _write(characters: Characters, texts: list[tuple[int, int, str, bool]]) -> None:
    ys, xs, codes, is_lit = spelt_out(texts)
    is_free = characters.backs[ys, xs] == Ink.OUTSIDE  # the minimap may be there
    at = ys[is_free], xs[is_free]
    characters.codes[at], characters.fronts[at] = codes[is_free], np.where(is_lit[is_free], _LIT, _FAINT)
