"""Reading and writing maze files."""

from mazescope.formats.loss import is_grave, losses
from mazescope.formats.names import READ_FORMATS
from mazescope.formats.opening import open_maze, parse_maze
from mazescope.formats.options import DoubtError, Problem, Progress, Reading, ReadOptions
from mazescope.formats.writing import WRITE_FORMATS, encoded, format_for, write_atomically

__all__ = [
    "READ_FORMATS",
    "WRITE_FORMATS",
    "DoubtError",
    "Problem",
    "Progress",
    "ReadOptions",
    "Reading",
    "encoded",
    "format_for",
    "is_grave",
    "losses",
    "open_maze",
    "parse_maze",
    "write_atomically",
]
