"""Encode a maze in a format."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from mazescope.formats.border import border_of
from mazescope.formats.files import MOST_BYTES
from mazescope.formats.lattice import as_rooms, is_lattice
from mazescope.formats.loss import holds_rules
from mazescope.formats.native.json import json_text
from mazescope.formats.native.png import pixel_count, png_of
from mazescope.formats.native.text import is_plain, saved_text
from mazescope.formats.strings import rows_of
from mazescope.maze import Maze, MazeError
from mazescope.maze.blocks import as_blocks
from mazescope.maze.maze import MOST_CELLS
from mazescope.maze.rules.statement import NO_RULES
from mazescope.maze.text import standard_symbols
from mazescope.maze.tiles import FLOOR, LETTER, WALL, WATER

_TEXT_EXTENSIONS = ("", ".txt", ".text", ".maze")
_BY_EXTENSION = {".csv": "csv", ".json": "json", ".map": "movingai", ".png": "png"}


def _picture_holds(maze: Maze) -> bool:
    """Can a picture with one symbol a cell show all of this maze?"""
    ends = [maze.cell(end) for end in (maze.start, *maze.goals)]
    if maze.rules or maze.diagonal or maze.two_way or maze.start in maze.goals or WATER in maze.tiles:
        return False
    if any(maze.tiles[end] != FLOOR or (maze.costs and maze.costs[end] > 1) for end in ends):
        return False
    if maze.walls is not None:
        # In rooms, digits and arrows are read as labels, and a run of # as a trail.
        return not (
            maze.costs or maze.tiles.translate(None, bytes([FLOOR, LETTER, WALL])) or b"##" in maze.tiles
        )
    return all(
        cost <= (9 if tile == FLOOR else 1) for cost, tile in zip(maze.costs or (), maze.tiles, strict=False)
    )


def _text(maze: Maze) -> bytes:
    """The bare picture if that is enough, and otherwise the saved text with its header."""
    if _picture_holds(maze):
        picture = str(replace(maze, symbols=None))
        if maze.walls is not None or is_plain(picture.split("\n")):
            return f"{picture}\n".encode()
    return saved_text(maze).encode()


def _numbers_hold(maze: Maze) -> bool:
    """Can 0 for floor, 1 for wall, 2 for the start and 3 for the goal be read in only one way?"""
    if maze.costs or maze.tiles.translate(None, b".#") or len(maze.goals) > 1 or maze.start in maze.goals:
        return False
    if maze.tiles.count(FLOOR) < 3 and WALL in maze.tiles:
        return False
    if (maze.start, maze.goals[0]) in (((0, 2), (0, 3)), ((2, 0), (3, 0))) and 4 in maze.shape:
        return False  # 0,1,2,3 would be taken for labels.
    border, walls = border_of(maze.tiles, maze.columns), maze.tiles.count(WALL)
    corners = {
        maze.tiles[maze.cell((row, column))] for row in (0, maze.rows - 1) for column in (0, maze.columns - 1)
    }
    ends_in_corners = any(
        row in (0, maze.rows - 1) and column in (0, maze.columns - 1)
        for row, column in (maze.start, *maze.goals)
    )
    if min(maze.shape) < 3 or ends_in_corners or WALL in corners or not walls:
        return True
    # A border of 0s, closed or with a few gaps, would be taken for the wall.
    inside, outer_walls = len(maze.tiles) - len(border), border.count(WALL)
    return outer_walls > 4 or (outer_walls > 0 and (inside < 9 or walls - outer_walls + 2 < 0.4 * inside))


def _csv(maze: Maze) -> bytes:
    """The numbers 0 to 3 if they can hold the maze, and otherwise its symbols."""
    maze = as_blocks(maze)
    symbols = standard_symbols(maze).replace("W", ".")
    if _numbers_hold(maze):
        symbols = symbols.translate(str.maketrans(".#SE", "0123"))
    # Quoted, a lone digit cannot pass for a size header.
    rows = rows_of(symbols, maze.columns)
    return "".join(f'"{row}"\n' if maze.columns == 1 else ",".join(row) + "\n" for row in rows).encode()


def _movingai(maze: Maze) -> bytes:
    maze = as_blocks(maze)
    letters = bytes({WALL: ord("@"), WATER: ord("W")}.get(tile, ord(".")) for tile in range(256))
    rows = rows_of(maze.tiles.translate(letters).decode(), maze.columns)
    header = f"type octile\nheight {maze.rows}\nwidth {maze.columns}\nmap"
    return "\n".join([header, *rows, ""]).encode()


_WRITERS: dict[str, Callable[[Maze], bytes]] = {
    "text": lambda maze: _text(as_blocks(maze)),
    "thin": lambda maze: _text(as_rooms(maze)),
    "csv": _csv,
    "json": lambda maze: json_text(maze).encode(),
    "movingai": _movingai,
    "png": png_of,
}
WRITE_FORMATS = tuple(_WRITERS)


def format_for(path: str | os.PathLike[str], maze: Maze, to: str | None = None) -> str:
    """The format that `to` names, or else the one for the path's extension. Text keeps its kind of wall."""
    choices = ", ".join(WRITE_FORMATS)
    if to is not None:
        if to.lower() not in WRITE_FORMATS:
            raise MazeError(f"there is no format '{to}': --to takes {choices}")
        return to.lower()
    extension = Path(path).suffix.lower()
    if extension in _TEXT_EXTENSIONS:
        return "text" if maze.walls is None else "thin"
    if extension not in _BY_EXTENSION:
        known = ", ".join([".txt", *_BY_EXTENSION])
        raise MazeError(f"mazes are not written as {extension}: use {known}, or --to {choices}", str(path))
    return _BY_EXTENSION[extension]


def encoded(maze: Maze, format: str) -> bytes:
    """The file's content. `losses` tells what it leaves out. Raises if it would be too big to open."""
    _check_size(maze, format)
    content = _WRITERS[format](maze if not maze.rules or holds_rules(maze, format) else _without_rules(maze))
    _check_bytes(len(content), format)
    return content


def _without_rules(maze: Maze) -> Maze:
    """A maze that ends on its last key has no goal, so the last key in the alphabet stands in for one."""
    letters = maze.letters or b""
    goals = maze.goals or (maze.position(letters.index(max(letters))),)
    return replace(maze, rules=NO_RULES, letters=None, goals=goals, symbols=None)


def _check_size(maze: Maze, format: str) -> None:
    """Refuse what is known to be too big before the work is done."""
    cells = len(maze.tiles)
    if maze.walls is not None and format in ("text", "csv", "movingai"):
        cells = (2 * maze.rows + 1) * (2 * maze.columns + 1)
    elif format == "png":
        cells = pixel_count(maze)
    elif format == "thin" and (maze.walls is not None or not is_lattice(maze)):
        _check_bytes((2 * maze.rows + 1) * (4 * maze.columns + 2), format)
    if cells > MOST_CELLS:
        unit = "pixels" if format == "png" else "cells"
        raise _too_big(f"{cells:,} {unit}", f"{MOST_CELLS:,}", format)


def _check_bytes(size: int, format: str) -> None:
    if size > MOST_BYTES:
        raise _too_big(f"{size / 2**20:,.1f} MB", f"{MOST_BYTES / 2**20:,.0f} MB", format)


def _too_big(size: str, limit: str, format: str) -> MazeError:
    return MazeError(
        f"as {format} this maze takes {size}, and only {limit} can be opened: use another format"
    )
