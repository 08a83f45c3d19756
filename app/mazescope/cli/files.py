"""Read the maze that a command names, and write its output file. Neither guesses nor loses in silence."""

import os
import shutil
import sys
from filecmp import cmp as are_equal_files
from itertools import count
from pathlib import Path

from mazescope.cli.console import progress_bar, remark
from mazescope.formats import Reading, ReadOptions, open_maze, write_atomically
from mazescope.maze import MazeError


def read(name: str, options: ReadOptions, allow_doubts: bool = False) -> Reading:
    """Open a maze, and state on standard error what had to be assumed."""
    with progress_bar("Reading") as progress:
        reading = open_maze(name, options, progress, allow_doubts=allow_doubts)
    for note in reading.notes:
        remark(note)
    return reading


def write(out: str | Path, content: bytes, *sources: Reading) -> None:
    """Say so if a file is replaced. If one of `sources` was read from it, keep a copy beside it."""
    path, is_replaced = Path(out), os.path.isfile(out)
    if is_replaced and any(_is_input(path, source) for source in sources) and os.access(path, os.W_OK):
        copy = _copy_beside(path)
        write_atomically(path, content)
        remark(f"replaced {out}; the original is kept as {copy}")
        return
    write_atomically(path, content)
    if is_replaced:
        remark(f"replaced {out}")


def _is_input(path: Path, source: Reading) -> bool:
    if source.problem and path.suffix.lower() == ".map":
        return True  # it may well be the scenario's own map
    try:
        if source.path:
            return path.samefile(source.path)
        return source.name == "standard input" and os.path.samestat(path.stat(), os.fstat(sys.stdin.fileno()))
    except (OSError, ValueError):
        return False


def _copy_beside(path: Path) -> Path:
    """Copy `maze.txt` to `maze.original.txt`, or `maze.original-2.txt` if another file has that name."""
    try:
        for number in count(1):
            mark = "original" if number == 1 else f"original-{number}"
            copy = path.with_name(f"{path.stem}.{mark}{path.suffix}")
            if not os.path.lexists(copy):
                write_atomically(copy, path.read_bytes())
                shutil.copystat(path, copy)
                break
            if copy.is_file() and not copy.is_symlink() and are_equal_files(path, copy, shallow=False):
                break
    except OSError as error:
        raise MazeError(f"cannot keep a copy of it: {error.strerror}", str(path)) from None
    return copy
