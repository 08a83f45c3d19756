"""One maze on a PDF page, in little ink: thin walls, and an opening at each end that is on the outline."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from reportlab.pdfgen.canvas import Canvas

from mazescope.maze import Maze, Position
from mazescope.maze.blocks import as_blocks, block_position
from mazescope.maze.text import standard_symbols
from mazescope.maze.tiles import DELTAS, WALL
from mazescope.render.cell_styles import Ink
from mazescope.render.pictures.layout import COLOURS

FONT = "Helvetica"
Walls = NDArray[np.bool_]

_LARGEST_CELL, _THICKEST_WALL = 30, 2.2  # points


class Area(NamedTuple):
    """In points, from the bottom left of the page."""

    left: float
    bottom: float
    width: float
    height: float


def draw_maze(canvas: Canvas, maze: Maze, route: Sequence[int], area: Area) -> float:
    """As large as fits, in the middle of the area. Returns the height of its top edge."""
    blocks = as_blocks(maze)
    walls, is_thin = _walls_of(blocks), maze.walls is not None or is_drawn_as_rooms(maze)
    cell = min(area.width / blocks.columns, area.height / blocks.rows, _LARGEST_CELL)
    top = area.bottom + (area.height + cell * blocks.rows) / 2
    canvas.saveState()
    # From here on a unit is one cell of `blocks`, and x, y is the middle of column x in row y.
    canvas.translate(area.left + (area.width - cell * (blocks.columns - 1)) / 2, top - cell / 2)
    canvas.scale(cell, -cell)
    if is_thin:
        _draw_lines(canvas, _with_openings(walls, blocks), min(_THICKEST_WALL / cell, 0.3))
    else:
        _draw_blocks(canvas, walls)
    places = [
        block_position(place) if maze.walls is not None else place for place in map(maze.position, route)
    ]
    jumps = (maze.grid.portals.get(cell) == onto for cell, onto in pairwise(route))
    moves = [move for move, is_jump in zip(pairwise(places), jumps, strict=True) if not is_jump]
    _draw_route(canvas, moves, 0.6 if is_thin else 0.3)
    _draw_symbols(canvas, blocks, 1.2 if is_thin else 0.7)
    canvas.restoreState()
    return top


def _walls_of(maze: Maze) -> Walls:
    walls: Walls = np.frombuffer(maze.tiles, np.uint8).reshape(maze.shape) == WALL
    return walls


def is_drawn_as_rooms(maze: Maze) -> bool:
    """Has this block maze a room at every odd row and column, and a post at each end of every wall?"""
    walls = _walls_of(maze)
    if maze.walls is not None or maze.diagonal or maze.rules:
        return False
    if walls.shape[0] % 2 == 0 or walls.shape[1] % 2 == 0 or min(walls.shape) < 3 or walls[1::2, 1::2].any():
        return False
    posts = walls[::2, ::2]
    is_loose_across = walls[::2, 1::2] & ~(posts[:, :-1] & posts[:, 1:])
    return not (is_loose_across.any() or (walls[1::2, ::2] & ~(posts[:-1] & posts[1:])).any())


def _opening(walls: Walls, end: Position) -> Position | None:
    """The wall beside an end that has nothing but blank paper beyond it."""
    if not (end[0] % 2 and end[1] % 2):
        return None  # it is in a gap already
    padded = np.pad(walls, 3)
    for down, across in DELTAS[:4]:
        row, column = end[0] + 3 + 2 * down, end[1] + 3 + 2 * across
        has_all_posts = padded[row - 1 : row + 2 : 2, column - 1 : column + 2 : 2].all()
        if padded[row - down, column - across] and not has_all_posts:
            return end[0] + down, end[1] + across
    return None


def _with_openings(walls: Walls, maze: Maze) -> Walls:
    opened = walls.copy()
    for opening in filter(None, (_opening(walls, end) for end in (maze.start, *maze.goals))):
        opened[opening] = False
    return opened


def _runs(line: Walls) -> Iterator[tuple[int, int]]:
    """The first and the last of each run of walls."""
    turns = np.flatnonzero(np.diff(line, prepend=False, append=False)).tolist()
    return zip(turns[::2], (turn - 1 for turn in turns[1::2]), strict=True)


def _draw_lines(canvas: Canvas, walls: Walls, width: float) -> None:
    across = [(a, y, b, y) for y in range(0, len(walls), 2) for a, b in _runs(walls[y]) if a < b]
    down = [(x, a, x, b) for x in range(0, len(walls.T), 2) for a, b in _runs(walls.T[x]) if a < b]
    canvas.setLineCap(2)
    canvas.setLineWidth(width)
    canvas.setStrokeColor(COLOURS[Ink.WALL])
    canvas.lines(across + down)


def _draw_blocks(canvas: Canvas, walls: Walls) -> None:
    path = canvas.beginPath()
    for y, row in enumerate(walls):
        for first, last in _runs(row):
            path.rect(first - 0.5, y - 0.5, last - first + 1, 1)
    canvas.setFillColor(COLOURS[Ink.WALL])
    canvas.drawPath(path, stroke=0, fill=1)
    canvas.setLineWidth(0.05)
    canvas.rect(-0.5, -0.5, walls.shape[1], walls.shape[0])


def _draw_route(canvas: Canvas, moves: list[tuple[Position, Position]], width: float) -> None:
    canvas.setLineCap(1)
    canvas.setLineWidth(width)
    canvas.setStrokeColor(COLOURS[Ink.SOLUTION])
    canvas.lines([(a[1], a[0], b[1], b[0]) for a, b in moves])


def _draw_symbols(canvas: Canvas, maze: Maze, size: float) -> None:
    """The start is a disc and a goal a square, so that they differ without colour."""
    canvas.setFillColor(COLOURS[Ink.START])
    canvas.circle(maze.start[1], maze.start[0], size * 0.45, stroke=0, fill=1)
    canvas.setFillColor(COLOURS[Ink.GOAL])
    for y, x in maze.goals:
        canvas.rect(x - size * 0.4, y - size * 0.4, size * 0.8, size * 0.8, stroke=0, fill=1)
    canvas.scale(1, -1)
    canvas.setFillColor(COLOURS[Ink.WALL])
    canvas.setFont(FONT, size)
    for found in re.finditer("[^#.]", standard_symbols(maze)):
        y, x = maze.position(found.start())
        if (y, x) == maze.start or (y, x) in maze.goals:
            continue
        cost = maze.costs[found.start()] if maze.costs and found[0].isdigit() else None
        canvas.drawCentredString(x, -y - size * 0.36, str(cost or found[0]))
