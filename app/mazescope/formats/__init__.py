"""Reading and writing maze files."""

from mazescope.formats.atomic import write_atomically
from mazescope.formats.opening import READ_FORMATS, open_maze, parse_maze
from mazescope.formats.reading import Problem, Progress, Reading, ReadOptions

__all__ = [
    "READ_FORMATS",
    "Problem",
    "Progress",
    "ReadOptions",
    "Reading",
    "open_maze",
    "parse_maze",
    "write_atomically",
]
