"""Read the maze that a command names, and write its output file. Neither guesses nor loses in silence."""

from pathlib import Path

from mazescope.cli.console import progress_bar, remark
from mazescope.formats import Reading, ReadOptions, open_maze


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
