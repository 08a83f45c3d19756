"""NumPy's .npy files. The header is checked before the data is touched, and nothing is ever unpickled."""

import io
import warnings
from tokenize import TokenError

import numpy as np
from numpy.lib import format as npy

from mazescope.formats.draft import Declarations, Draft, ReadContext, check_cells
from mazescope.formats.matrix.cells import NOT_A_CELL, CellCodes, draft_of_cells
from mazescope.formats.strings import rows_of
from mazescope.maze import MazeError


def draft_of_npy(content: bytes, context: ReadContext) -> Draft:
    file = io.BytesIO(content)
    try:
        with warnings.catch_warnings(action="ignore"):
            read_header = (
                npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
            )
            shape, is_by_column, dtype = read_header(file)
    except (ValueError, TypeError, SyntaxError, TokenError, RecursionError):
        raise MazeError("this is not a .npy file, or its header is damaged") from None
    if dtype.kind not in "biufUS" or not dtype.itemsize:
        raise MazeError("the array holds objects or records, which are not read: save an array of numbers")
    sides = shape if len(shape) == 2 else [side for side in shape if side != 1]
    if len(sides) != 2 or min(sides) < 1:
        raise MazeError(
            f"the array has the shape {shape}, and a maze has rows and columns: save one 2-D slice"
        )
    rows, columns = sides
    check_cells(rows, columns)
    if len(content) - file.tell() < rows * columns * dtype.itemsize:
        raise MazeError("the array is cut short")
    array = np.frombuffer(content, dtype, rows * columns, file.tell()).reshape(
        sides, order="F" if is_by_column else "C"
    )
    values, codes = np.unique(array), CellCodes()
    try:
        symbols = "".join(codes[cell] for cell in values[: 1 << 20].astype(str).tolist())
    except (ValueError, SystemError):
        symbols = NOT_A_CELL
    if NOT_A_CELL in symbols or len(symbols) < len(values):
        raise MazeError("the array has values that cannot be cells: expected whole numbers or single symbols")
    table = np.array([ord(symbol) for symbol in symbols], "<u4")
    cells = table[np.searchsorted(values, array)].tobytes().decode("utf-32-le", "replace")
    return draft_of_cells(rows_of(cells, columns), codes, Declarations(), None, context)
