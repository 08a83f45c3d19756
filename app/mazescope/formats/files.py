"""Take in the bytes of a file or of standard input, unless there are too many."""

import os
import re
import sys
from pathlib import Path
from typing import BinaryIO

from mazescope.formats.decoding import encoding_of
from mazescope.formats.limits import MOST_BYTES, check_bytes
from mazescope.maze import MazeError
from mazescope.maze.maze import MOST_CELLS

_SAMPLE = 1 << 18


def content_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return _all_of(file, os.fstat(file.fileno()).st_size)
    except IsADirectoryError:
        raise MazeError("this is a folder, not a maze file") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise MazeError(f"cannot read it: {cause.lower()}") from None


def standard_input() -> bytes:
    try:
        return _all_of(sys.stdin.buffer, 0)
    except (AttributeError, OSError, ValueError):
        raise MazeError("it is closed or cannot be read") from None


def _all_of(file: BinaryIO, size: int) -> bytes:
    check_bytes(size)
    if size > MOST_CELLS:
        check_estimate(file.read(_SAMPLE), size)
        file.seek(0)
    # A pipe or a device has no size, and may have no end.
    pieces, total = [], 0
    while piece := file.read(max(size, _SAMPLE)):
        pieces.append(piece)
        check_bytes(total := total + len(piece))
        size = min(size, MOST_BYTES - total, _SAMPLE)
    return b"".join(pieces)


def check_estimate(head: bytes, size: int) -> None:
    """Refuse a text that is clearly past the limit from its first part, without decoding the rest."""
    head = head[:_SAMPLE]
    text = head.decode(encoding_of(head), "replace").replace("\r", "")
    rows = text[len(text) // 2 :].split("\n")
    rows = [row.strip() for row in rows[1:-1] or rows]
    if re.search("[\0|│┃║]|\\(\\d|[\ufffd].*[\ufffd].*[\ufffd]", "".join(rows)[:9999]):
        return  # Pictures and thin walls take many bytes a cell, and are measured by their readers.
    cells = sum(map(_least_cells, rows)) / max(sum(len(row) + 1 for row in rows), 1) * len(text)
    if (estimate := cells * size / max(len(head), 1)) > MOST_CELLS * 1.02:
        raise MazeError(f"too big: about {estimate / 1e6:,.0f} million cells is past the limit of 30 million")


def _least_cells(row: str) -> int:
    if separators := max(map(row.count, ",;\t")):
        return separators
    if re.fullmatch(r"(?:\d++ ++)++\d*+", row):
        return len(row.split())
    halved = not row[1::2].strip() or (row[::2] == row[1::2] and len(set(row)) > 1) or "██  ██" in row
    return len(row) // 2 if halved else len(row)
