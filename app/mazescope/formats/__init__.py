"""Reading and writing maze files."""

from mazescope.formats.loss import losses, losses_that_change_routes
from mazescope.formats.names import READ_FORMATS
from mazescope.formats.opening import open_maze, parse_maze
from mazescope.formats.options import DoubtError, Problem, Progress, Reading, ReadOptions
from mazescope.formats.writing import WRITE_FORMATS, encoded, format_for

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
    "losses",
    "losses_that_change_routes",
    "open_maze",
    "parse_maze",
]
