"""Read the maze that a command names, and write its output file. Neither guesses nor loses in silence."""

import os
from collections.abc import Iterator
from glob import glob
from pathlib import Path

from mazescope.cli.console import progress_bar, remark
from mazescope.formats import Reading, ReadOptions, open_maze
from mazescope.maze import MazeError

_LEFT_OUT = {"__init__.py", "__pycache__", "venv", "site-packages"}


def read(name: str, options: ReadOptions, allow_doubts: bool = False) -> Reading:
    """Open a maze, and state on standard error what had to be assumed."""
    with progress_bar("Reading") as progress:
        reading = open_maze(name, options, progress, allow_doubts=allow_doubts)
    for note in reading.notes:
        remark(note)
    return reading


def write(out: str | Path, content: bytes) -> None:
    """Write a file. If that replaces something, say where it is kept."""
    from mazescope.storage import write_keeping_the_old

    if copy := write_keeping_the_old(Path(out), content):
        remark(f"replaced {out}; what it held is kept as {copy}")


def files_named(names: list[str], pattern: str) -> Iterator[str]:
    """The names, with each folder replaced by the files under it."""
    for name in _expanded(names):
        if not (name and Path(name).is_dir()):
            yield name
            continue
        found = [
            str(path)
            for path in sorted(Path(name).rglob(pattern))
            if path.is_file()
            if not any(part.startswith(".") or part in _LEFT_OUT for part in path.relative_to(name).parts)
        ]
        if not found:
            raise MazeError(f"the folder has no {pattern} files", name)
        yield from found


def _expanded(names: list[str]) -> Iterator[str]:
    """Expand a pattern such as `*.py`, which the shells of Windows pass on as it is."""
    for name in names:
        matches = [] if os.path.lexists(name) else sorted(glob(name))  # noqa: PTH207
        yield from matches or [name]
