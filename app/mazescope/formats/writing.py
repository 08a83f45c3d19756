"""Encode a maze in a format, and write a file atomically."""

import errno
import os
import stat
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mazescope.formats.draft import rows_of
from mazescope.formats.lattice import as_rooms
from mazescope.formats.native.json import json_text
from mazescope.formats.native.png import png_of
from mazescope.formats.native.text import saved_text
from mazescope.formats.opening import parse_maze
from mazescope.maze import Maze, MazeError
from mazescope.maze.blocks import as_blocks
from mazescope.maze.text import standard_symbols
from mazescope.maze.tiles import WALL, WATER

_TEXT_EXTENSIONS = ("", ".txt", ".text", ".maze", ".maz", ".lay")
_BY_EXTENSION = {".csv": "csv", ".json": "json", ".map": "movingai", ".png": "png"}
_OTHER_NAMES = {"block": "text", "blocks": "text", "thinwall": "thin", "thin-wall": "thin", "map": "movingai"}


def _reads_back(text: str, maze: Maze) -> bool:
    """Does `text` read back as the same maze, with no assumptions?"""
    try:
        reading = parse_maze(text)
    except MazeError:
        return False
    return reading.maze == maze and not reading.notes


def _text(maze: Maze) -> bytes:
    picture = f"{replace(maze, symbols=None)}\n"
    return (picture if _reads_back(picture, maze) else saved_text(maze)).encode()


def _csv(maze: Maze) -> bytes:
    """The numbers 0 to 3 if they can hold the maze, and otherwise its symbols."""
    maze = replace(as_blocks(maze), diagonal=False, two_way=False)
    rows = rows_of(standard_symbols(maze).replace("W", "."), maze.columns)
    # Quoted, a lone digit cannot pass for a size header.
    symbols = "".join(f'"{row}"\n' if maze.columns == 1 else ",".join(row) + "\n" for row in rows)
    numbers = symbols.translate(str.maketrans(".#SE", "0123"))
    try:
        plain = not maze.costs and not maze.tiles.translate(None, b".#") and parse_maze(numbers).maze == maze
    except MazeError:
        plain = False
    return (numbers if plain else symbols).encode()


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
    extension = Path(path).suffix.lower() if to is None else "." + to.lower().removeprefix(".")
    if to is not None and (name := _OTHER_NAMES.get(extension[1:], extension[1:])) in _WRITERS:
        return name
    if extension in _TEXT_EXTENSIONS:
        return "text" if maze.walls is None else "thin"
    if to is not None:
        raise MazeError(f"there is no format '{to}': --to takes {choices}")
    if extension not in _BY_EXTENSION:
        known = ", ".join([".txt", *_BY_EXTENSION])
        raise MazeError(f"no maze format ends in {extension}: use {known}, or --to {choices}", str(path))
    return _BY_EXTENSION[extension]


def encoded(maze: Maze, format: str) -> bytes:
    """The file's content. `losses` tells what it leaves out."""
    return _WRITERS[format](maze)


def write_atomically(path: Path, content: bytes) -> None:
    """Write `content` to `path`, keeping its permissions and following a link. A failure changes nothing."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # Never replace a pipe or a device.
        else:
            _replace(Path(os.path.realpath(path)), content)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise MazeError(f"cannot write it: {cause.lower()}", str(path)) from None


def _replace(target: Path, content: bytes) -> None:
    try:
        permissions = stat.S_IMODE(target.stat().st_mode)
    except FileNotFoundError:
        permissions = None
    if permissions is not None and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    temporary = target.with_name(f".mazescope-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if permissions is not None:
                temporary.chmod(permissions)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()
