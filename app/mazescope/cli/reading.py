"""Opening the maze that a command names."""

from mazescope.cli.console import progress_bar, remark
from mazescope.formats import Reading, ReadOptions, open_maze


def read(name: str, options: ReadOptions, allow_doubts: bool = False) -> Reading:
    """Open a maze, and state on standard error what had to be assumed."""
    with progress_bar("Reading") as progress:
        reading = open_maze(name, options, progress, allow_doubts=allow_doubts)
    for note in reading.notes:
        remark(note)
    return reading
