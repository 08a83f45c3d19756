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


def _strips(maze: Maze) -> tuple[int, ...]:
    """The pixels across a cell, or across a thin wall and then a room."""
    pitch = min(16, _COMFORTABLE_SIDE // max(maze.rows, maze.columns))
    if maze.walls is None:
        return (max(pitch, 1),)
    return 2 if pitch > 9 else 1, max(pitch - 2, 2)


def pixel_count(maze: Maze) -> int:
    strips = _strips(maze)
    last_wall = 0 if maze.walls is None else strips[0]
    return (maze.rows * sum(strips) + last_wall) * (maze.columns * sum(strips) + last_wall)


def png_of(maze: Maze) -> bytes:
    import numpy as np
    from PIL import Image, PngImagePlugin

    blocks = as_blocks(maze)
    cells = (np.frombuffer(blocks.tiles, np.uint8) == WALL).astype(np.uint8).reshape(blocks.rows, -1)
    cells[tuple(zip(*blocks.goals, strict=True))] = _GOAL
    cells[blocks.start] = _START
    strips = _strips(maze)
    for axis in 0, 1:
        cells = cells.repeat(np.resize(strips, cells.shape[axis]), axis)
    image, stated, file = Image.fromarray(cells), PngImagePlugin.PngInfo(), io.BytesIO()
    image.putpalette(_PALETTE)
    stated.add_text(STRIPS_KEY, f"{image.width}x{image.height} {' '.join(map(str, strips))}")
    image.save(file, "PNG", pnginfo=stated)
    return file.getvalue()
