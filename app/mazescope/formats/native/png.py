"""Write a PNG that can be read back: black walls, a green start and red goals."""

import io

from mazescope.maze import Maze
from mazescope.maze.blocks import as_blocks
from mazescope.maze.tiles import WALL

# The PNG states the width of its strips in pixels, so that even a maze without a border reads back.
STRIPS_KEY = "Mazescope strips"

_PAPER, _INK, _START, _GOAL = range(4)
_PALETTE = (255, 255, 255, 0, 0, 0, 0, 200, 80, 255, 60, 60)
_COMFORTABLE_SIDE = 2400


def png_of(maze: Maze) -> bytes:
    import numpy as np
    from PIL import Image, PngImagePlugin

    blocks = as_blocks(maze)
    cells = (np.frombuffer(blocks.tiles, np.uint8) == WALL).astype(np.uint8).reshape(blocks.rows, -1)
    cells[tuple(zip(*blocks.goals, strict=True))] = _GOAL
    cells[blocks.start] = _START
    pitch = min(16, _COMFORTABLE_SIDE // max(maze.rows, maze.columns))
    strips = (max(pitch, 1),) if maze.walls is None else (2 if pitch > 9 else 1, max(pitch - 2, 2))
    for axis in 0, 1:
        cells = cells.repeat(np.resize(strips, cells.shape[axis]), axis)
    image, stated, file = Image.fromarray(cells), PngImagePlugin.PngInfo(), io.BytesIO()
    image.putpalette(_PALETTE)
    stated.add_text(STRIPS_KEY, f"{image.width}x{image.height} {' '.join(map(str, strips))}")
    image.save(file, "PNG", pnginfo=stated)
    return file.getvalue()
