"""How big a maze may be."""

from mazescope.maze import MazeError
from mazescope.maze.maze import MOST_CELLS

MOST_BYTES = 128 * 2**20


def check_cells(rows: int, columns: int, unit: str = "cells") -> None:
    if rows * columns > MOST_CELLS:
        raise MazeError(f"too big: {rows:,} x {columns:,} is past the limit of 30 million {unit}")


def check_bytes(size: int) -> None:
    if size > MOST_BYTES:
        raise MazeError("too big: it is past the limit of 128 MB a file")
