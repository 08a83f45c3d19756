"""The numbers of the rows and columns, beside and above a drawn maze."""

from itertools import count

import numpy as np

from mazescope.maze import NOWHERE, Maze
from mazescope.render.camera import Camera
from mazescope.render.cell_styles import Ink
from mazescope.render.characters import ON, Characters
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
    for row in _numbered(rows, down, lit_row, pixels_apart=2):
        y = camera.character_of(camera.maze.cell((row, 0)))[0]
        if 0 <= y < camera.height // 2:
            _write(characters, y + height, left, str(row).rjust(width - 1), row == lit_row)
    for column in _numbered(columns, across, lit_column, pixels_apart=len(str(columns[-1])) + 1):
        text = str(column)
        x = camera.character_of(column)[1] - (len(text) - 1) // 2
        if 0 <= x <= camera.width - len(text):
            _write(characters, top, x + width, text, column == lit_column)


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


def _write(characters: Characters, y: int, x: int, text: str, is_lit: bool) -> None:
    at = np.s_[y, x : x + len(text)]
    if (characters.backs[at] == Ink.OUTSIDE).all():  # the minimap may be there
        characters.codes[at], characters.fronts[at] = list(map(ord, text)), _LIT if is_lit else _FAINT
